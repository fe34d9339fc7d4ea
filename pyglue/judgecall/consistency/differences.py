"""Plays scenarios before and after a change, and compares the outcomes."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from judgecall.batch.apart import once
from judgecall.batch.jobs import Check, Record
from judgecall.batch.local import records_of, run_locally
from judgecall.consistency.changes import CardText, RevisedNames
from judgecall.errors import Untranslatable
from judgecall.own_rules import checked
from judgecall.report.board import Describer, Printed
from judgecall.report.text import shared_length
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.family import boards_of
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.search.account import account
from judgecall.search.illegality import standing
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.solver.engine import Awaiting, Settings
from judgecall.solver.limits import Limits
from judgecall.verify.claims import Judge, Undecidable

UNTOUCHED = "no card in it changes"
_Ending = tuple[str, ...]
_DECIDED = ("solved", "illegal")
_card_text = cache(CardText)


@dataclass(frozen=True)
class Change:
    old_cards: Path | None = None
    new_cards: Path | None = None
    rules: tuple[Path, ...] = ()


def _read(document: Document, cards: Path | None) -> Scenario:
    return read_scenario(document, RevisedNames(_card_text(cards)))


@dataclass(frozen=True)
class _Play(Check):
    cards: Path | None

    def _result(self, document: Document) -> Record:
        solving = Solving(_read(document, self.cards), self.limits, self.settings, unfolding=True).run()
        verdict, message = standing(solving)
        if verdict != "solved":
            return self._refusal(verdict, message)
        # The first line of play to each ending is the one that is kept.
        endings = {_ending(solving, outcome): outcome for outcome in reversed(solving.final_positions)}
        lines = {ending: list(map(str, account(solving, outcome.node))) for ending, outcome in endings.items()}
        return {"verdict": "solved", "message": "", "endings": lines}


def _ending(solving: Solving, outcome: Outcome) -> _Ending:
    """The position in words, and the answer to each claim. A card's new wording is in itself no difference."""
    printed = Printed(solving.engine.fixed)
    sentences = [
        statement.sentence for statement in Describer(outcome, solving.namer(outcome.node), printed).statements()
    ]
    for claim in solving.scenario.claims:
        with suppress(Undecidable, Awaiting):
            sentences.append(f"{claim.written} is {str(Judge(solving.scenario, outcome).holds(claim)).lower()}")
    return tuple(sorted(sentences))


def differences(
    documents: Sequence[Document],
    change: Change,
    limits: Limits,
    workers: int,
    settings: Settings | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> Iterator[Record]:
    """One record for each scenario, or board of a family. Raises DataError if the change can't be read."""
    settings = settings or Settings()
    # Both sides are played alike, so that their accounts can be compared step by step.
    job = changed_job = _Play(
        limits, change.new_cards, settings=settings.without_shortcuts() if change.rules else settings
    )
    try:
        rules = checked(change.rules, job.settings.solver)
    except Untranslatable as error:
        rules, changed_job = (
            checked(change.rules, "clingo"),
            replace(job, settings=replace(job.settings, solver="clingo")),
        )
        warn(f"{error}. Going on with clingo.")
    _card_text(change.old_cards), _card_text(change.new_cards)
    boards = [board for document in documents for board in boards_of(document)]
    touched = [bool(change.rules) or _is_touched(board, change) for _, board in boards]
    wanted = [board for (_, board), needed in zip(boards, touched, strict=True) if needed]
    after = iter(once(rules, records_of, changed_job, wanted, workers) if rules else records_of(job, wanted, workers))
    before = run_locally(replace(job, cards=change.old_cards), wanted, workers)
    for (words, board), needed in zip(boards, touched, strict=True):
        found = _compared(next(before), next(after)) if needed else _status("same", UNTOUCHED)
        yield {"file": board.file, "line": board.content.line, "title": board.title, "board": words, **found}


def _is_touched(board: Document, change: Change) -> bool:
    try:
        old, new = (_read(board, cards) for cards in (change.old_cards, change.new_cards))
    except InvalidScenario:
        return True
    # Two texts that aren't understood may differ and yet compile alike.
    texts = map(_card_text, (change.old_cards, change.new_cards))
    return old != new or any(text.find(card.name) for text in texts for card in old.cards if not card.supported)


def _status(status: str, message: str = "", **details: object) -> Record:
    return {"status": status, "message": message, "first_difference": None, "was": [], "now": [], **details}


def _compared(before: Record, after: Record) -> Record:
    verdicts = {before["verdict"], after["verdict"]}
    summary = f"before: {_summary(before)}; after: {_summary(after)}"
    if not verdicts.issubset(_DECIDED):
        return _status(next((name for name in ("fault", "invalid") if name in verdicts), "undecided"), summary)
    old, new = before.get("endings", {}), after.get("endings", {})
    if old.keys() == new.keys():
        return _status("same")
    if "illegal" in verdicts:
        return _status(
            "changed", summary, first_difference={"step": None, "before": _summary(before), "after": _summary(after)}
        )
    gone, come = ([ending for ending in ours if ending not in theirs] for ours, theirs in ((old, new), (new, old)))
    # An outcome that only one side has, beside the other side's line of play that stays with it longest.
    pairs = [(ending, come[0]) for ending in gone or old] if come else [(gone[0], ending) for ending in new]
    was, now = max(pairs, key=lambda pair: shared_length(old[pair[0]], new[pair[1]]))
    shared = shared_length(old[was], new[now])
    steps = [" ".join(line[shared].split()) if shared < len(line) else None for line in (old[was], new[now])]
    return _status(
        "changed",
        f"{summary} ({len(gone)} gone, {len(come)} new)",
        first_difference={"step": shared + 1, "before": steps[0], "after": steps[1]} if any(steps) else None,
        was=[sentence for sentence in was if sentence not in now],
        now=[sentence for sentence in now if sentence not in was],
    )


def _summary(record: Record) -> str:
    if record["verdict"] != "solved":
        return str(record["message"] if record["verdict"] == "illegal" else f"{record['verdict']}, {record['message']}")
    return f"{len(record['endings'])} outcome{'s' * (len(record['endings']) != 1)}"
