"""Gives a family its verdict, and shrinks a failure to a small counterexample."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from judgecall.scenario.documents import InvalidScenario, dump, typed, well_formed
from judgecall.scenario.family import Point, read_family
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.search.assumptions import assuming
from judgecall.search.unread import stating
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Deadline, Limits
from judgecall.verify.checking import Verdict, bare_verdict, check

_TRIED_IN_TURN = 32
"""Shrinking tries each of a variable's first values, and approaches the later ones by halves."""
_WITHOUT_ANSWER = ("unsupported", "unchecked", "illegal")
_ALWAYS_TOLD = ("unsupported", "illegal")
_COUNTED = {
    "holds": "held",
    "unchecked": "unchecked",
    "unsupported": "unsupported",
    "illegal": "illegal",
    "fails": "failed",
    "limit": "cut short",
}


@dataclass(frozen=True)
class FamilyVerdict(Verdict):
    """Its counterexample is the lines of a scenario file."""

    boards: dict[str, int] = field(default_factory=dict)
    """How many there are in all, how many were tried, and how many of those got each verdict."""


def check_document(document: Document, limits: Limits, settings: Settings | None = None) -> Verdict:
    """The verdict on a scenario or a family. A family's boards share the limit on time."""
    try:
        if document.is_family:
            return _Trial(document, limits, settings).verdict()
        return check(read_scenario(document), limits, settings)
    except InvalidScenario as error:
        return Verdict("invalid", document.located(error))


class _Trial:
    def __init__(self, document: Document, limits: Limits, settings: Settings | None) -> None:
        self._limits, self._settings, self._deadline = limits, settings, Deadline(limits)
        self._family = read_family(document)
        self._points = dict.fromkeys(self._family.points())
        self._tried: dict[Point, Verdict] = {}

    def verdict(self) -> Verdict:
        if not self._points:
            raise InvalidScenario((self._family.where or self._family.template).line, "where leaves no board")
        for point in self._points:
            if self._fails(point):
                return self._failure(self._shrunk(point))
        found = {verdict.verdict for verdict in self._tried.values()}
        if (overrun := self._deadline.overrun) and ("limit" in found or len(self._tried) < len(self._points)):
            return self._counted("limit", overrun)
        verdict = next(name for name in ("limit", "holds", *_WITHOUT_ANSWER) if name in found)
        # Whatever went unchecked gets an example.
        examples = [self._example(name) for name in ("limit", *_WITHOUT_ANSWER) if name in found]
        return self._counted(verdict, *["Nothing was checked"] * (verdict in _WITHOUT_ANSWER), *examples)

    def _fails(self, point: Point) -> bool:
        if point not in self._tried:
            if point not in self._points or self._deadline.overrun:
                return False
            limits = replace(self._limits, seconds=self._deadline.seconds_left)
            self._tried[point] = bare_verdict(self._scenario(point), limits, self._settings)
        return self._tried[point].verdict == "fails"

    def _scenario(self, point: Point) -> Scenario:
        board = self._family.board(point)
        try:
            return read_scenario(board)
        except InvalidScenario as error:
            raise InvalidScenario(error.line, f"with {self._family.describe(point)}: {error.problem}") from None

    def _shrunk(self, point: Point) -> Point:
        while smaller := next(filter(self._fails, _smaller(point)), None):
            point = smaller
        return point

    def _example(self, verdict: str) -> str:
        point = min(point for point, found in self._tried.items() if found.verdict == verdict)
        return f"With {self._family.describe(point)}: {self._tried[point].message}"

    def _failure(self, point: Point) -> Verdict:
        found, board = self._tried[point], well_formed(self._family.board(point).content)
        steps = [f"# {line}" for step in found.counterexample for line in step.splitlines()]
        late = ["Time ran out, so a smaller board may fail too"] * bool(self._deadline.overrun)
        verdict = self._counted("fails", f"With {self._family.describe(point)}: {found.message}", *late)
        return replace(verdict, counterexample=[*dump(typed(board.plain())).splitlines(), *steps])

    def _counted(self, verdict: str, *sentences: str) -> FamilyVerdict:
        counts = Counter(found.verdict for found in self._tried.values())
        tally = ", ".join(
            f"{counts[name]:,} {word}" for name, word in _COUNTED.items() if counts[name] or name in _ALWAYS_TOLD
        )
        opening = f"tried {len(self._tried):,} of {len(self._points):,} boards: {tally}"
        boards = {"all": len(self._points), "tried": len(self._tried)} | {name: counts[name] for name in _COUNTED}
        unread = list(dict.fromkeys(line for found in self._tried.values() for line in found.unread))
        ignored = list(dict.fromkeys(line for found in self._tried.values() for line in found.ignored))
        assumed = list(dict.fromkeys(words for found in self._tried.values() for words in found.assumptions))
        message = assuming(stating(". ".join([opening, *sentences]), ignored), assumed)
        return FamilyVerdict(verdict, message, unread=unread, ignored=ignored, assumptions=assumed, boards=boards)


def _smaller(point: Point) -> Iterator[Point]:
    for place, at in enumerate(point):
        nearer = (at - (at >> halvings) for halvings in range(1, at.bit_length()))
        for lower in (*range(min(at, _TRIED_IN_TURN)), *nearer):
            yield (*point[:place], lower, *point[place + 1 :])
