"""One call to clingo: a slice of the rulebook and some facts in, the shown atoms of each model out."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import clingo

from judgecall.rulebook import worlds
from judgecall.rulebook.slicing import Slice
from judgecall.solver.position import NO_FACTS, Facts

MAX_MODELS = 20_000
_OPTIONS = [str(MAX_MODELS + 1), "--project=show", "--warn=no-atom-undefined"]
_SEPARATOR = clingo.String("\n\n")
"""No term holds this string, as the text in a scenario is stripped."""


class RulebookError(Exception):
    """The rulebook misbehaved, so no answer can be trusted."""


@dataclass(frozen=True)
class Answer:
    models: list[list[str]]
    refusals: list[str]
    """Why there is no model, if there is none."""


class _TermFunctions:
    """The @functions of the `cards` part, which takes abilities apart."""

    @staticmethod
    def parts(term: clingo.Symbol) -> list[clingo.Symbol]:
        return term.arguments if term.type == clingo.SymbolType.Function else []

    @staticmethod
    def name(term: clingo.Symbol) -> clingo.Symbol:
        return clingo.String(term.name if term.type == clingo.SymbolType.Function else "")

    @staticmethod
    def spaced(first: clingo.Symbol, second: clingo.Symbol) -> clingo.Symbol:
        return clingo.String(f"{first.string} {second.string}")

    @staticmethod
    def handle(term: clingo.Symbol) -> clingo.Symbol:
        text = str(term).encode()
        return clingo.Function("h", [clingo.Number(zlib.crc32(text) >> 1), clingo.Number(zlib.adler32(text) >> 1)])


@lru_cache(maxsize=1 << 11)
def _program(part: Slice, varying: frozenset[str] | None) -> tuple[str, bool]:
    """The text of the rules, for one position or for worlds that differ in `varying`, and whether it has tallies."""
    staged = any(flow.stage == "tally" for flow in part.flows)
    texts = defaultdict(list)
    for flow in part.flows:
        texts[flow.stage if staged else "early"].append(
            flow.text if varying is None else worlds.rule_text(flow, varying)
        )
    shows = "".join(f"#show {output}." for output in sorted(part.outputs))
    if varying is not None:
        guard = "the_focus" if part.decides else "a_world"
        texts["late" if staged else "early"] += [
            worlds.output_rule(output, varying, guard) for output in sorted(part.outputs)
        ]
        shows = "#show output/2." + "#show the_focus/1.{the_focus(W):a_world(W)}=1." * part.decides
    text = "#show." + shows + "\n".join(texts["early"])
    if staged:
        for stage, header in (("match", "match"), ("tally", "tally(round)"), ("late", "late")):
            text += f"#program {header}." + "\n".join(texts[stage])
    return text, staged


@lru_cache(maxsize=1 << 11)
def _written(group: frozenset[str]) -> str:
    return ".".join(group) + "."


def call(part: Slice, groups: Sequence[frozenset[str]], audit: bool = False) -> Answer:
    control = _grounded("".join(map(_written, groups)), *_program(part, None))
    if audit and not part.decides and any(not atom.is_fact for atom in control.symbolic_atoms):
        undecided = next(atom.symbol for atom in control.symbolic_atoms if not atom.is_fact)
        raise RulebookError(f"{undecided} is undecided in a call that has no choice")
    # Solving may forget atoms, so the refusals are read first.
    refusals = control.symbolic_atoms.by_signature("refusal", 2) if "refusal/2" in part.outputs else ()
    reasons = [str(atom.symbol) for atom in refusals if atom.is_fact]
    return Answer(_models(control), reasons)


def call_for_worlds(part: Slice, inputs: Sequence[Facts]) -> list[list[list[str]]] | None:
    """The models for each of several sets of facts, or None if there are too many to list in one call."""
    first = inputs[0]
    names = {name for facts in inputs for name in facts}
    differing = frozenset(name for name in names if any(facts.get(name) != first.get(name) for facts in inputs))
    text = [f"a_world(0..{len(inputs) - 1}).", *(_written(first[name]) for name in names - differing)]
    for name in differing:
        # Most facts of a predicate that differs are still the same everywhere.
        groups = [facts.get(name, NO_FACTS) for facts in inputs]
        shared = frozenset.intersection(*set(groups))
        text += [worlds.in_world(fact, f"0..{len(inputs) - 1}") + "." for fact in shared]
        text += [worlds.in_world(fact, world) + "." for world, group in enumerate(groups) for fact in group - shared]
    models = _models(_grounded("".join(text), *_program(part, worlds.varying_predicates(part, differing))))
    if len(models) > MAX_MODELS:
        return None
    found: list[list[list[str]]] = [[] for _ in inputs]
    for model in models:
        by_world: dict[int, list[str]] = {} if part.decides else {world: [] for world in range(len(inputs))}
        for atom in model:
            world, _, output = atom[atom.index("(") + 1 : -1].partition(",")
            by_world.setdefault(int(world), []).extend([output] if output else [])
        for number, atoms in by_world.items():
            found[number].append(atoms)
    return found


def _grounded(facts: str, program: str, staged: bool) -> clingo.Control:
    messages: list[str] = []
    control = clingo.Control(_OPTIONS, logger=lambda _, message: messages.append(message))
    try:
        control.add(facts + program)
        _ground(control, staged)
    except RuntimeError as error:
        if "bad_alloc" in str(error):
            raise MemoryError from error
        raise RulebookError(" ".join(messages) or str(error)) from error
    if messages:
        raise RulebookError(_explain(messages[0], program))
    return control


def _ground(control: clingo.Control, staged: bool) -> None:
    if not staged:
        control.ground([("base", [])], _TermFunctions)
        return
    control.ground([("base", []), ("match", [])])
    atoms = control.symbolic_atoms
    due = [*atoms.by_signature("due", 2), *atoms.by_signature(f"{worlds.PREFIX}due", 3)]
    for number in sorted({atom.symbol.arguments[-1] for atom in due}):
        control.ground([("tally", [number])])
        control.ground([("match", [])])
    control.ground([("late", [])])


def _models(control: clingo.Control) -> list[list[str]]:
    models: list[list[str]] = []

    def keep(model: clingo.Model) -> None:
        # One long term prints far faster than many short ones.
        spaced = [item for symbol in model.symbols(shown=True) for item in (_SEPARATOR, symbol)]
        models.append(str(clingo.Function("m", [clingo.Number(0), *spaced]))[:-1].split(',"\\n\\n",')[1:])

    control.solve(on_model=keep)
    return models


def _explain(message: str, program: str) -> str:
    """clingo's message, with the rule that it points at."""
    line = message.split(":")[1]
    lines = program.split("\n")
    rule = lines[int(line) - 1] if line.isdigit() and int(line) <= len(lines) else ""
    return f"{' '.join(message.split())} in {rule[-300:]}"
