"""What `judgecall asp` answers."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from judgecall.batch.jobs import Job, Record
from judgecall.errors import InvalidInput, Unsupported
from judgecall.logic.lines import Line, Numbered
from judgecall.logic.paragraphs import cited_in
from judgecall.logic.program import program
from judgecall.logic.wording import MOST_LISTED, answer_words, line_words, task_words
from judgecall.scenario.fields import shown
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.search.solving import Solving
from judgecall.solver.clingo_call import call
from judgecall.solver.limits import LimitReached

_STEP_NUMBER = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9})*")


@dataclass(frozen=True)
class Export(Job):
    step: str | None = None
    listing: bool = False
    """Whether to list the steps of the line, or those inside `step`, rather than give a program."""
    taking: Mapping[int, int] = field(default_factory=dict)

    def _result(self, document: Document) -> Record:
        return self.answer(read_scenario(document))

    def answer(self, scenario: Scenario) -> Record:
        if self.step is not None and not _STEP_NUMBER.fullmatch(self.step):
            return self._refusal("invalid", f"{shown(self.step)} isn't the number of a step, such as 12 or 12.3")
        try:
            return self._exported(Line(Solving(scenario, self.limits, self.settings, explaining=True), self.taking))
        except (InvalidInput, Unsupported, LimitReached) as error:
            verdicts = {InvalidInput: "invalid", Unsupported: "unsupported", LimitReached: "limit"}
            return self._refusal(verdicts[type(error)], str(error))

    def _exported(self, line: Line) -> Record:
        record = self._refusal("exported", line.why) | {"numbering": line_words(line), "step": self.step}
        if self.listing:
            steps = line.step(self.step).inner if self.step else map(line.step, map(str, range(1, len(line) + 1)))
            return record | {"steps": [_summary(line, step) for step in steps]}
        if self.step is None and line.verdict in ("unsupported", "limit"):
            return self._refusal(line.verdict, line.why)
        step = line.step(self.step) if self.step else line.usual_step()
        return record | {"step": step.number, "program": program(line, step)}

    def _refusal(self, verdict: str, message: str) -> Record:
        return {"verdict": verdict, "message": message, "numbering": "", "step": None, "program": None, "steps": []}


def _summary(line: Line, step: Numbered) -> dict[str, Any]:
    part, _, groups = line.reference.request(step.call.position, step.call.view)
    task = task_words(step)
    told = [atom for each in step.call.steps for atom in (*each.notes, *each.stops)]
    return {
        "number": step.number,
        "task": task,
        "within": step.call.within,
        "answer_sets": len(call(part, groups).models) if step.call.steps else None,
        "followed": step.followed,
        "choices": answer_words(step) if len(step.call.moves) > 1 else [],
        "rules": sorted(cited_in(" ".join([task, *told]))),
        "inside": dict(Counter(inner.within for inner in step.call.inner)),
    }


def steps_text(record: Record) -> str:
    if record["step"] and not record["steps"]:
        return f"No step is taken inside step {record['step']}."
    lines = [record["numbering"], "", f"{'step':<10}{'answer sets':<13}task"]
    for step in record["steps"]:
        remarks = [f"({step['within']})"] * bool(record["step"]) + [step["task"]]
        remarks += [f"[rules {', '.join(step['rules'])}]"] * bool(step["rules"])
        inside = ", ".join(f"{count} {kind}" for kind, count in step["inside"].items())
        remarks += [f"[inside: {inside}]"] * bool(inside)
        lines.append(
            f"{step['number']:<9} {'-' if step['answer_sets'] is None else step['answer_sets']:<13}{' '.join(remarks)}"
        )
        for number, words in enumerate(step["choices"][:MOST_LISTED], 1):
            lines.append(f"{'*' * (number == step['followed']):>24} {number}. {words}")
    hints = [
        "--step N prints a step's program. --step N --list lists the steps inside it: those that derive its view,",
        "those of its probes, and attempts that were put off. The line goes on with *; --take N:K follows another.",
    ]
    return "\n".join([*lines, "", *hints])
