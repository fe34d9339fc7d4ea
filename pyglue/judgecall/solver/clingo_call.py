"""One call to clingo: a slice of the rulebook and some facts in, the shown atoms of each model out."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import clingo

from judgecall.datalog.symbols import FUNCTIONS
from judgecall.errors import RulebookError
from judgecall.rulebook.slicing import Slice
from judgecall.solver.vocabulary import Fact, Output

MAX_MODELS = 20_000
_OPTIONS = [str(MAX_MODELS + 1), "--project=show", "--warn=no-atom-undefined"]
_SEPARATOR = clingo.String("\n\n")
"""No term holds this string, as the text in a scenario is stripped."""


@dataclass(frozen=True)
class Answer:
    models: list[list[str]]
    reasons: list[str]
    """Why there is no model, if there is none. A doubt outranks a refusal, which may rest on what is in doubt."""


class Functions:
    """The @functions, on clingo's symbols."""

    def __getattr__(self, name: str) -> Callable[..., list[clingo.Symbol]]:
        return partial(_applied, name)


@lru_cache(maxsize=1 << 13)
def _applied(name: str, *symbols: clingo.Symbol) -> list[clingo.Symbol]:
    arguments = [symbol.number if symbol.type == clingo.SymbolType.Number else str(symbol) for symbol in symbols]
    return [clingo.parse_term(str(value)) for value in FUNCTIONS[name](*arguments)]


@lru_cache(maxsize=1 << 8)
def _program(part: Slice) -> tuple[str, bool]:
    """The text of the rules, and whether it has tallies."""
    staged = any(flow.stage == "tally" for flow in part.flows)
    texts = defaultdict(list)
    for flow in part.flows:
        texts[flow.stage if staged else "early"].append(flow.text)
    shows = "".join(f"#show {output}." for output in sorted(part.outputs))
    texts["late" if staged else "early"].append(shows)
    text = "#show." + "\n".join(texts["early"])
    if staged:
        for stage, header in (("match", "match"), ("tally", "tally(round)"), ("late", "late")):
            text += f"#program {header}." + "\n".join(texts[stage])
    return text, staged


@lru_cache(maxsize=1 << 9)
def _written(group: frozenset[str]) -> str:
    return ".".join(group) + "."


def call(part: Slice, groups: Sequence[frozenset[str]], audit: bool = False) -> Answer:
    control = _grounded("".join(map(_written, groups)), *_program(part))
    if audit and not part.decides and any(not atom.is_fact for atom in control.symbolic_atoms):
        undecided = next(atom.symbol for atom in control.symbolic_atoms if not atom.is_fact)
        raise RulebookError(f"{undecided} is undecided in a call that has no choice")
    if awaited := _facts(control, Output.AWAITS):
        return Answer([awaited], [])
    # Solving may forget atoms, so these are read first.
    refusals = [Output.ILLEGAL(*why.args) for why in Output.REFUSAL.among(_facts(control, Output.REFUSAL))]
    reasons = _facts(control, Output.UNSUPPORTED) or refusals
    return Answer(_models_of(control), reasons)


def _facts(control: clingo.Control, output: Output) -> list[str]:
    return sorted(str(atom.symbol) for atom in control.symbolic_atoms.by_signature(*output.split_up) if atom.is_fact)


def _grounded(facts: str, rules: str, staged: bool) -> clingo.Control:
    messages: list[str] = []
    control = clingo.Control(_OPTIONS, logger=lambda _, message: messages.append(message))
    try:
        control.add(facts + rules)
        _ground(control, staged)
    except RuntimeError as error:
        if "bad_alloc" in str(error):
            raise MemoryError from error
        raise RulebookError(" ".join(messages) or str(error)) from error
    if messages:
        raise RulebookError(_explain(messages[0], rules))
    return control


def _ground(control: clingo.Control, staged: bool) -> None:
    if not staged:
        control.ground([("base", [])], Functions())
        return
    control.ground([("base", []), ("match", [])], Functions())
    due = control.symbolic_atoms.by_signature(*Fact.TALLIED_IN_ROUND.split_up)
    for number in sorted({atom.symbol.arguments[-1] for atom in due}):
        control.ground([("tally", [number])], Functions())
        control.ground([("match", [])], Functions())
    control.ground([("late", [])], Functions())


def _models_of(control: clingo.Control) -> list[list[str]]:
    models: list[list[str]] = []

    def keep(model: clingo.Model) -> None:
        # One long term prints far faster than many short ones.
        spaced = [item for symbol in model.symbols(shown=True) for item in (_SEPARATOR, symbol)]
        models.append(str(clingo.Function("m", [clingo.Number(0), *spaced]))[:-1].split(',"\\n\\n",')[1:])

    control.solve(on_model=keep)
    return models


def _explain(message: str, rules: str) -> str:
    """clingo's message, with the rule that it points at."""
    line = message.split(":")[1]
    lines = rules.split("\n")
    rule = lines[int(line) - 1] if line.isdigit() and int(line) <= len(lines) else ""
    return f"{' '.join(message.split())} in {rule[-300:]}"
