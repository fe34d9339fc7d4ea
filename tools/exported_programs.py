"""Has plain clingo solve the programs that `judgecall asp` prints, and compares the answer sets with the engine's."""

import json
import random
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click
from judgecall.datalog.symbols import signature_of
from judgecall.errors import Unsupported
from judgecall.garbage import collect_rarely
from judgecall.logic.lines import Line
from judgecall.logic.program import program
from judgecall.rulebook.book import rulebook
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.family import boards_of
from judgecall.scenario.files import documents_in
from judgecall.scenario.reader import read_scenario
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits
from judgecall.solver.step import model_of, steps_of

CLINGO_MODULE = (sys.executable, "-m", "clingo")
LIMITS = Limits(seconds=300)


def answer_sets(text, command=CLINGO_MODULE):
    """As a user would run it, with no option but the form of the output. Any message is an error."""
    done = subprocess.run([*command, "0", "--outf=2"], input=text.encode(), capture_output=True, timeout=120)
    assert not done.stderr, done.stderr.decode()
    result = json.loads(done.stdout, strict=False)
    assert result["Models"]["More"] == "no"
    return [witness["Value"] for witness in result["Call"][0].get("Witnesses", ())]


def assert_same(step, models):
    steps = step.call.steps
    assert len(set(map(frozenset, models))) == len(models), "an answer set is repeated"
    if models:
        assert steps_of(list(map(model_of, models))) == steps, "the answer sets differ"
    else:
        assert len(steps) == 1 and steps[0].stops, "there is no answer set"


def every_step(line):
    pending = [line.step(str(number)) for number in range(len(line), 0, -1)]
    while pending:
        step = pending.pop()
        pending += reversed(step.inner)
        if step.call.steps:
            yield step


def kind_of(task, steps):
    first, *others = steps
    return signature_of(task), "choice" if others else "awaits" if first.awaited else "stops" if first.stops else "one"


def solving_of(scenario):
    """Its first line goes on until no part of the outcome is open, which takes tasks of its own."""
    return Solving(scenario, LIMITS, explaining=True, unfolding=True)


class Kinds:
    """Finds the kinds of step in a scenario, far more cheaply than tracing it."""

    def __init__(self, scenario):
        solving = solving_of(scenario)
        self.found, self._evaluator, solving.engine.evaluator = set(), solving.engine.evaluator, self
        self.view = self._evaluator.view
        next(solving.endings(), None)

    def steps(self, position, view):
        steps = self._evaluator.steps(position, view)
        self.found.add(kind_of(position.agenda[0], steps))
        return steps


def scenarios_in(paths, seed):
    documents = list(documents_in(paths))
    random.Random(seed).shuffle(documents)
    for document in documents:
        for _, board in islice(boards_of(document), 1):
            with suppress(InvalidScenario):
                yield read_scenario(board)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--each", default=1, show_default=True, help="Programs for each task and kind of result.")
@click.option("--seed", default=0)
def main(paths, each, seed):
    """Uses the `clingo` program if there is one on PATH, and else `python -m clingo`."""
    command = [found] if (found := shutil.which("clingo")) else CLINGO_MODULE
    counts, faults = Counter(), 0
    collect_rarely()
    for scenario in scenarios_in(paths, seed):
        if all(counts[kind] >= each for kind in Kinds(scenario).found):
            continue
        line = Line(solving_of(scenario), {})
        for kind, step in {kind_of(step.call.task, step.call.steps): step for step in every_step(line)}.items():
            if counts[kind] < each:
                counts[kind] += 1
                try:
                    assert_same(step, answer_sets(program(line, step), command))
                except (AssertionError, Unsupported) as error:
                    faults += 1
                    click.echo(f"{scenario.file}:{scenario.line}, step {step.number}: {error}")
    tasks, results = {task for task, _ in counts}, Counter(result for _, result in counts.elements())
    click.echo(
        f"{counts.total():,} programs for {len(tasks)} tasks under {command[-1]}, {faults} wrong: {dict(results)}"
    )
    click.echo(f"No line of play had these tasks: {', '.join(sorted(rulebook().marked('task') - tasks))}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
