"""Judges a set of rulings: each against the rules, and all against each other."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from judgecall.batch.jobs import Record
from judgecall.consistency.conflicts import Question
from judgecall.consistency.situations import situation_key
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.family import boards_of
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.solver.limits import LimitReached

_STANDINGS = {
    "fails": "contradicts the rules",
    **dict.fromkeys(("illegal", "unchecked"), "vacuous"),
    **dict.fromkeys(("unsupported", "limit"), "undecided"),
}


class Review:
    def __init__(self, seconds: float) -> None:
        self.rulings: list[Record] = []
        self._seconds = seconds
        self._situations: dict[bytes, list[tuple[int, Scenario, str]]] = defaultdict(list)

    def add(self, document: Document, checked: Record) -> Record:
        """The record from `check`, with the ruling's `standing`."""
        record = checked | {"standing": _STANDINGS.get(checked["verdict"], checked["verdict"])}
        boards = []
        for words, board in boards_of(document) if record["verdict"] != "invalid" else ():
            with suppress(InvalidScenario):
                boards.append((words, read_scenario(board)))
        for words, scenario in boards:
            self._situations[situation_key(scenario)].append((len(self.rulings), scenario, words))
        if (
            boards
            and record["standing"] in ("holds", "undecided")
            and not any(self._says_something(scenario) for _, scenario in boards)
        ):
            record |= {"standing": "vacuous", "message": "it expects nothing that any outcome could make false"}
        self.rulings.append(record)
        return record

    def conflicts(self) -> Iterator[Record]:
        """Each set of rulings once, for the first situation in which they can't all hold."""
        reported = set()
        for about in self._situations.values():
            for conflict in self._conflicts_among(about):
                if (key := tuple(conflict["rulings"])) not in reported:
                    reported.add(key)
                    yield conflict | {"rulings": [self._cited(number, about) for number in key]}

    def _conflicts_among(self, about: list[tuple[int, Scenario, str]]) -> Iterator[Record]:
        numbers = sorted({number for number, _, _ in about})
        # The real outcomes show that rulings which hold can hold together.
        if all(holds_everywhere(self.rulings[number]) for number in numbers):
            return
        try:
            for conflict in Question([(number, scenario) for number, scenario, _ in about], self._seconds).conflicts():
                if not all(holds_everywhere(self.rulings[number]) for number in conflict.rulings):
                    proviso = "unless something copies a card" * conflict.assumes_no_copies
                    yield {"certain": not proviso, "rulings": conflict.rulings, "message": proviso, "decided": True}
        except LimitReached as limit:
            yield {"certain": False, "rulings": numbers, "message": str(limit), "decided": False}

    def _says_something(self, scenario: Scenario) -> bool:
        if any(expectation.kind == "cites" for expectation in scenario.expectations):
            return True
        try:
            return bool(scenario.expectations) and Question([(0, scenario)], self._seconds).could_be_false(0)
        except LimitReached:
            return True

    def _cited(self, number: int, about: list[tuple[int, Scenario, str]]) -> Record:
        board = next(words for other, _, words in about if other == number)
        return {key: self.rulings[number][key] for key in ("file", "line", "title")} | {"board": board}


def holds_everywhere(record: Record) -> bool:
    boards = record.get("boards")
    return record["verdict"] == "holds" and (not boards or boards["holds"] == boards["all"])
