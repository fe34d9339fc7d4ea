"""A model of the rulebook, decoded: one legal next step."""

import re
from collections import defaultdict
from dataclasses import dataclass

import clingo

from judgecall.solver.position import Position, changed
from judgecall.terms import STRING

MAX_NUMBER = 1_000_000
"""clingo's integers wrap silently at 32 bits. Sums of numbers this small stay clear of that."""

_LONG_NUMBER = re.compile(rf"{STRING}|\bh\(\d+,\d+\)|(\d{{7,}})")
_NEW_OR_BRACKET = re.compile(rf"{STRING}|\bnew\(|[()]")


@dataclass(frozen=True, slots=True)
class Step:
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    halts: bool = False
    notes: tuple[str, ...] = ()
    """`chose`, `did` and `assumed` atoms, for the account of what happened."""
    stops: tuple[str, ...] = ()
    """`illegal`, `unsupported` and `incomplete` atoms. A step that has any leads nowhere."""
    probes: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()

    def taken_from(self, position: Position) -> tuple[Position, "Step"]:
        """The next position, and this step with each `new(...)` replaced by an unused identity."""
        fresh: dict[str, str] = {}

        def identified(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple([_identify(text, fresh, position.next_identity) if "new(" in text else text for text in texts])

        added, tasks, notes, probes = map(identified, (self.added, self.tasks, self.notes, self.probes))
        step = Step(added, self.removed, tasks, self.halts, notes, self.stops, probes, self.reports)
        facts = changed(position.facts, added, self.removed) if added or self.removed else position.facts
        agenda = tasks if self.halts else tasks + position.agenda[1:]
        return Position(facts, agenda, position.next_identity + len(fresh)), step


def decode(model: list[clingo.Symbol]) -> Step:
    atoms = defaultdict(list)
    ordered = []
    for symbol in model:
        text = str(symbol)
        name = text.partition("(")[0]
        if name == "then":
            ordered.append(symbol)
        else:
            atoms[name].append(text)
    for texts in atoms.values():
        texts.sort()
    tasks = tuple(str(symbol.arguments[1]) for symbol in sorted(ordered))
    stops = atoms["unsupported"] or atoms["illegal"] or atoms["incomplete"]
    if not stops and any(int(n or 0) > MAX_NUMBER for n in _LONG_NUMBER.findall(" ".join([*atoms["add"], *tasks]))):
        stops = [f"incomplete(number_past({MAX_NUMBER}))"]
    return Step(
        added=tuple(text[4:-1] for text in atoms["add"]),
        removed=tuple(text[4:-1] for text in atoms["del"]),
        tasks=tasks,
        halts=bool(atoms["halt"]),
        notes=(*atoms["assumed"], *atoms["chose"], *atoms["did"]),
        stops=tuple(stops),
        probes=(*atoms["probe_all"], *atoms["probe_any"]),
        reports=tuple(text[7:-1] for text in atoms["report"]),
    )


def _identify(text: str, fresh: dict[str, str], first_unused: int) -> str:
    pieces = []
    copied = depth = 0
    for match in _NEW_OR_BRACKET.finditer(text):
        if match[0] == "new(" and not depth:
            pieces.append(text[copied : match.start()])
            copied, depth = match.start(), 1
        elif depth and match[0][0] != '"':
            depth += -1 if match[0] == ")" else 1
            if not depth:
                pieces.append(fresh.setdefault(text[copied : match.end()], f"id({first_unused + len(fresh)})"))
                copied = match.end()
    return "".join(pieces) + text[copied:]
