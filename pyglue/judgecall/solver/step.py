"""A model of the rulebook, decoded: one legal next step."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from judgecall.datalog.running import Model
from judgecall.datalog.symbols import Row, built, parts, rank, signature_of
from judgecall.rulebook.order import stage_place
from judgecall.solver.position import NO_FACTS, Position, changed
from judgecall.solver.vocabulary import Output, Word
from judgecall.terms import MAX_NUMBER, STRING, Term

_LONG_NUMBER = re.compile(rf"{STRING}|\bh\(\d+,\d+\)|(\d{{7,}})")
_NEW_OR_BRACKET = re.compile(rf"{STRING}|\bnew\(|[()]")
_FIRST, _SECOND = itemgetter(0), itemgetter(1)
_NOTES = (Output.ASSUMED, Output.CHOSE, Output.DID, Output.MISSED, Output.LAYERED)
_PROBES = (Output.PROBE_ALL, Output.PROBE_ANY)
_STOPS = (Output.UNSUPPORTED, Output.ILLEGAL, Output.INCOMPLETE)
"""Only the first kind that a step has is kept."""
_RARE = frozenset([*_PROBES, *_STOPS, Output.REPORT])
_NONE: tuple[str, ...] = ()


class Step(NamedTuple):
    added: frozenset[str] = NO_FACTS
    removed: frozenset[str] = NO_FACTS
    tasks: tuple[str, ...] = ()
    halts: bool = False
    notes: tuple[str, ...] = ()
    """`chose`, `did`, `missed` and like atoms, for the account of what happened."""
    stops: tuple[str, ...] = ()
    """`illegal`, `unsupported` and `incomplete` atoms. A step that has any leads nowhere."""
    probes: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()
    makes_identities: bool = False
    awaited: str = ""
    """The task that has to settle an open choice first. A step that has one has nothing else."""

    @property
    def choices(self) -> list[Term]:
        """Its `chose(Player, What)` atoms."""
        return Output.CHOSE.among(self.notes)

    def taken_from(self, position: Position) -> tuple["Step", Position]:
        """This step with each `new(...)` replaced by an unused identity, and the next position."""
        step, fresh = _identified(self, position.next_identity) if self.makes_identities else (self, 0)
        agenda = step.tasks if step.halts else step.tasks + position.agenda[1:]
        if not (step.added or step.removed or fresh):
            return step, position.doing(*agenda)
        return step, Position(changed(position.facts, step.added, step.removed), agenda, position.next_identity + fresh)


@lru_cache(maxsize=1 << 9)
def _identified(step: Step, first_unused: int) -> tuple[Step, int]:
    fresh: dict[str, str] = {}
    added, tasks, notes, probes = (
        tuple([_identify(text, fresh, first_unused) if "new(" in text else text for text in texts])
        for texts in (sorted(step.added), step.tasks, step.notes, step.probes)
    )
    return Step(frozenset(added), step.removed, tasks, step.halts, notes, step.stops, probes, step.reports), len(fresh)


@lru_cache(maxsize=1 << 13)
def _is_too_large(text: str) -> bool:
    numbers = _LONG_NUMBER.findall(text)
    return any(numbers) and any(int(digits or 0) > MAX_NUMBER for digits in numbers)


def steps_of(models: Collection[Model]) -> list[Step]:
    if awaited := [row[0] for model in models for row in model.get(Output.AWAITS, ())]:
        return [Step(awaited=min(awaited, key=rank))]
    return in_order(list(map(_decoded, models)))


def in_order(steps: list[Step]) -> list[Step]:
    return steps if len(steps) == 1 else sorted(set(steps), key=_place_among_steps)


def _place_among_steps(step: Step) -> Row:
    return step.notes, sorted(step.added), step.tasks, sorted(step.removed), step.stops, step.probes, step.reports


def model_of(atoms: Iterable[str]) -> Model:
    rows = defaultdict(list)
    for atom in atoms:
        rows[signature_of(atom)].append(parts[atom][1:])
    return dict(rows)


def _decoded(model: Model) -> Step:
    added, removed = _carried(model.get(Output.ADD)), _carried(model.get(Output.DEL))
    tasks = _tasks(model.get(Output.THEN))
    notes = _atoms(model, _NOTES)
    probes = stops = reports = _NONE
    if not _RARE.isdisjoint(model):
        probes, stops = _atoms(model, _PROBES), _atoms(model, [kind for kind in _STOPS if kind in model][:1])
        reports = tuple(sorted(_carried(model.get(Output.REPORT))))
    if not stops and any(map(_is_too_large, (*added, *tasks))):
        stops = (Output.INCOMPLETE(Word.NUMBER_PAST.term(MAX_NUMBER)),)
    makes_identities = "new(" in " ".join((*added, *tasks, *notes, *probes))
    return Step(added, removed, tasks, Output.HALT in model, notes, stops, probes, reports, makes_identities)


def _carried(rows: Collection[Row] | None) -> frozenset[str]:
    return frozenset(map(_FIRST, rows)) if rows else NO_FACTS


def _tasks(rows: Collection[Row] | None) -> tuple[str, ...]:
    return tuple(map(_SECOND, sorted(rows, key=_place_on_agenda) if len(rows) > 1 else rows)) if rows else ()


def _place_on_agenda(row: Row) -> Row:
    stage, task = row
    return stage_place(stage.partition("(")[0]), rank(stage), rank(task)


def _atoms(model: Model, signatures: Iterable[str]) -> tuple[str, ...]:
    found: list[str] = []
    for signature in signatures:
        if signature in model:
            found += sorted([built[signature, *row] for row in model[signature]])
    return tuple(found)


def _identify(text: str, fresh: dict[str, str], first_unused: int) -> str:
    pieces = list(_split_at_new(text))
    for place in range(1, len(pieces), 2):
        pieces[place] = fresh.setdefault(pieces[place], f"id({first_unused + len(fresh)})")
    return "".join(pieces)


@lru_cache(maxsize=1 << 12)
def _split_at_new(text: str) -> tuple[str, ...]:
    """Every second piece is an outermost `new(...)`."""
    pieces = []
    copied = depth = 0
    for match in _NEW_OR_BRACKET.finditer(text):
        if match[0] == "new(" and not depth:
            pieces.append(text[copied : match.start()])
            copied, depth = match.start(), 1
        elif depth and match[0][0] != '"':
            depth += -1 if match[0] == ")" else 1
            if not depth:
                pieces.append(text[copied : match.end()])
                copied = match.end()
    return (*pieces, text[copied:])
