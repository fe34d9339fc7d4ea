"""Records which rules of the rulebook fire in a scenario."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, lru_cache
from typing import NamedTuple

from judgecall.batch.jobs import Check, Record
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.flows import Flow
from judgecall.rulebook.rules import Rule
from judgecall.rulebook.slicing import Slice
from judgecall.scenario.files import Document
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.solver.reference import Instrument
from judgecall.verify.checking import AS_EXPECTED, Verdict
from judgecall.verify.families import check_document

_MARK = "assumed(rule_fired("
_MARKS = "assumed/1"
"""A mark travels as a note of its step, so it survives the cache."""


class Place(NamedTuple):
    """Where a rule is written."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"asp/{self.file}:{self.line}"


@cache
def written_rules() -> dict[Place, list[Rule]]:
    """Each rule as it is written, with one alternative for each way to read its pools."""
    found = defaultdict(list)
    for rule in rulebook().rules:
        found[Place(rule.file, rule.line)].append(rule)
    return dict(found)


@cache
def _texts() -> dict[str, int]:
    """For each text, the number of a rule that has it."""
    return {rule.text: number for number, rule in enumerate(rulebook().rules)}


def numbers_of(place: Place) -> frozenset[int]:
    return frozenset(_texts()[rule.text] for rule in written_rules()[place])


def _leaves_no_trace(flow: Flow) -> bool:
    """A constraint or a refusal does its work where there is no model to carry a mark."""
    return not flow.heads or "refusal/2" in flow.heads


@cache
def _marker(flow: Flow) -> Flow:
    number = _texts()[flow.text]
    marker = replace(rulebook().rules[number], head_text=f"{_MARK}{number}))")
    return replace(flow, text=marker.text, heads=(_MARKS,), decides=False)


@lru_cache(maxsize=1 << 12)
def _numbers_in(part: Slice) -> tuple[frozenset[int], frozenset[int]]:
    """Its rules that can be marked, and those that can't."""
    unmarked = frozenset(_texts()[flow.text] for flow in part.flows if _leaves_no_trace(flow))
    return frozenset(_texts()[flow.text] for flow in part.flows) - unmarked, unmarked


@lru_cache(maxsize=1 << 12)
def _marked(part: Slice, watched: frozenset[int]) -> Slice:
    markers = [_marker(flow) for flow in part.flows if _texts()[flow.text] in watched]
    return replace(part, flows=(*part.flows, *markers), outputs=part.outputs | {_MARKS}) if markers else part


class Recorder:
    """An instrument that notes which rules had a true body in some model."""

    def __init__(self, ignored: set[int] | frozenset[int] = frozenset()) -> None:
        self.fired: set[int] = set()
        self.loaded: set[int] = set()
        self.calls = 0
        self.cost = 0
        """The rules given to clingo, over all calls: a measure of time that is the same on every run."""
        self._ignored = ignored

    def rules(self, part: Slice) -> Slice:
        markable, unmarked = _numbers_in(part)
        self.loaded |= markable
        self.fired |= unmarked
        self.calls += 1
        self.cost += len(part.flows)
        return _marked(part, markable - self._ignored)

    def atoms(self, atoms: Sequence[str]) -> tuple[str, ...]:
        self.fired |= {int(atom[len(_MARK) : -2]) for atom in atoms if atom.startswith(_MARK)}
        return tuple(atom for atom in atoms if not atom.startswith(_MARK))


class Refusal(Document):
    """A scenario that holds if it is refused as unsupported, which is how a rule that refuses gets exercised."""


def verdict_under(instrument: Instrument, document: Document, limits: Limits) -> Verdict:
    found = check_document(document, limits, Settings(instrument=instrument))
    if found.message.startswith(AS_EXPECTED):
        return found
    if isinstance(document, Refusal) and found.verdict in ("holds", "unchecked", "unsupported"):
        return Verdict("holds") if found.verdict == "unsupported" else Verdict("fails", "expected unsupported")
    return found


@dataclass(frozen=True)
class Recording(Check):
    """A mark costs as much as its rule. So once a rule has fired, it is marked no more, unless it is `followed`."""

    followed: frozenset[int] = frozenset()
    _settled: set[int] = field(default_factory=set)

    def _result(self, document: Document) -> Record:
        recorder = Recorder(self._settled)
        verdict = verdict_under(recorder, document, self.limits)
        if verdict.verdict == "holds":
            self._settled.update(recorder.fired - self.followed)
        usage = {"fired": recorder.fired, "loaded": recorder.loaded & self.followed}
        return asdict(verdict) | usage | {"calls": recorder.calls, "cost": recorder.cost}


def unexercised(records: Iterable[Record]) -> list[Place]:
    """The rules that fired in no scenario that holds."""
    fired = {number for record in records if record["verdict"] == "holds" for number in record["fired"]}
    return [place for place in written_rules() if fired.isdisjoint(numbers_of(place))]
