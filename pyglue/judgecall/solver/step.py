"""A model of the rulebook, decoded: one legal next step."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from judgecall.scenario.fields import MAX_NUMBER
from judgecall.solver.position import Position, changed
from judgecall.terms import STRING, Term, Value, parse

_LONG_NUMBER = re.compile(rf"{STRING}|\bh\(\d+,\d+\)|(\d{{7,}})")
_NEW_OR_BRACKET = re.compile(rf"{STRING}|\bnew\(|[()]")


@dataclass(frozen=True, slots=True)
class Step:
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    halts: bool = False
    notes: tuple[str, ...] = ()
    """`chose`, `did`, `missed` and like atoms, for the account of what happened."""
    stops: tuple[str, ...] = ()
    """`illegal`, `unsupported` and `incomplete` atoms. A step that has any leads nowhere."""
    probes: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()
    makes_identities: bool = False

    def taken_from(self, position: Position) -> tuple[Position, "Step"]:
        """The next position, and this step with each `new(...)` replaced by an unused identity."""
        fresh: dict[str, str] = {}

        def identified(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple([_identify(text, fresh, position.next_identity) if "new(" in text else text for text in texts])

        step = self
        if self.makes_identities:
            added, tasks, notes, probes = map(identified, (self.added, self.tasks, self.notes, self.probes))
            step = Step(added, self.removed, tasks, self.halts, notes, self.stops, probes, self.reports)
        agenda = step.tasks if step.halts else step.tasks + position.agenda[1:]
        if not (step.added or step.removed or fresh):
            return position.doing(*agenda), step
        return Position(
            changed(position.facts, step.added, step.removed), agenda, position.next_identity + len(fresh)
        ), step


class _Output(NamedTuple):
    predicate: str
    text: str
    """The fact or task that it carries, or else the atom itself."""
    is_too_large: bool


@lru_cache(maxsize=1 << 16)
def _output(atom: str) -> _Output:
    predicate, _, inside = atom[:-1].partition("(") if atom[-1] == ")" else (atom, "", "")
    if predicate == "then":
        inside = _task(atom)[1]
    is_too_large = predicate in ("add", "then") and any(
        int(digits or 0) > MAX_NUMBER for digits in _LONG_NUMBER.findall(inside)
    )
    return _Output(predicate, inside if predicate in ("add", "del", "report") else atom, is_too_large)


@lru_cache(maxsize=1 << 13)
def _task(atom: str) -> tuple[tuple[object, ...], str]:
    return _precedence(parse(atom)), str(parse(atom).args[1])


def decode(model: list[str]) -> Step:
    atoms = defaultdict(list)
    too_large: tuple[str, ...] = ()
    for predicate, text, is_too_large in map(_output, sorted(model)):
        atoms[predicate].append(text)
        if is_too_large:
            too_large = (f"incomplete(number_past({MAX_NUMBER}))",)
    return Step(
        added=tuple(atoms["add"]),
        removed=tuple(atoms["del"]),
        tasks=tuple([task for _, task in sorted(map(_task, atoms["then"]))]),
        halts=bool(atoms["halt"]),
        notes=(*atoms["assumed"], *atoms["chose"], *atoms["did"], *atoms["missed"], *atoms["layered"]),
        stops=tuple(atoms["unsupported"] or atoms["illegal"] or atoms["incomplete"] or too_large),
        probes=(*atoms["probe_all"], *atoms["probe_any"]),
        reports=tuple(atoms["report"]),
        makes_identities="new(" in " ".join(model),
    )


def _precedence(value: Value) -> tuple[object, ...]:
    """Sorts as clingo does: numbers, constants, strings, and then functions by size, name and arguments."""
    if isinstance(value, Term):
        return (3, len(value.args), value.name, *map(_precedence, value.args)) if value.args else (1, value.name)
    return (0 if isinstance(value, int) else 2, value)


def _identify(text: str, fresh: dict[str, str], first_unused: int) -> str:
    pieces = list(_split_at_new(text))
    for place in range(1, len(pieces), 2):
        pieces[place] = fresh.setdefault(pieces[place], f"id({first_unused + len(fresh)})")
    return "".join(pieces)


@lru_cache(maxsize=1 << 14)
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
