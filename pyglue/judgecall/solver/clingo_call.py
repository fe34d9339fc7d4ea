"""One call to clingo: a slice of the rulebook and some facts in, the shown atoms of each model out."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import clingo

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.slicing import Slice

MAX_MODELS = 20_000
_OPTIONS = [str(MAX_MODELS + 1), "--project=show", "--warn=no-atom-undefined"]


class RulebookError(Exception):
    """The rulebook misbehaved, so no answer can be trusted."""


@dataclass(frozen=True)
class Answer:
    models: list[list[clingo.Symbol]]
    refusals: list[clingo.Symbol]
    """Why there is no model, if there is none."""
    rules_used: int
    undecided: int
    """How many atoms grounding left open in a call that has no choice rule. Counted only on request."""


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


@lru_cache(maxsize=1 << 10)
def _program(part: Slice) -> tuple[str, bool]:
    stages = rulebook().stages
    staged = any(stages[rule] == "tally" for rule in part.rules)
    texts = defaultdict(list)
    for rule in part.rules:
        texts[stages[rule] if staged else "early"].append(rule.text)
    text = "#show." + "".join(f"#show {output}." for output in sorted(part.outputs)) + "\n".join(texts["early"])
    if staged:
        for stage, header in (("match", "match"), ("tally", "tally(round)"), ("late", "late")):
            text += f"#program {header}." + "\n".join(texts[stage])
    return text, staged


def call(part: Slice, facts: Iterable[str], audit: bool = False) -> Answer:
    messages: list[str] = []
    control = clingo.Control(_OPTIONS, logger=lambda _, message: messages.append(message))
    text, staged = _program(part)
    models: list[list[clingo.Symbol]] = []
    try:
        control.add("".join([fact + "." for fact in facts]) + text)
        _ground(control, staged)
    except RuntimeError as error:
        raise RulebookError(" ".join(messages) or str(error)) from error
    if messages:
        raise RulebookError(_explain(messages[0], text))
    undecided = 0
    if audit and not any(rule.decides for rule in part.rules):
        undecided = sum(not atom.is_fact for atom in control.symbolic_atoms)
    refusals = []
    if "refusal/2" in part.outputs:
        refusals = [atom.symbol for atom in control.symbolic_atoms.by_signature("refusal", 2) if atom.is_fact]
    control.solve(on_model=lambda model: models.append(list(model.symbols(shown=True))))
    return Answer(models, refusals, len(part.rules), undecided)


def _ground(control: clingo.Control, staged: bool) -> None:
    if not staged:
        control.ground([("base", [])], _TermFunctions)
        return
    control.ground([("base", []), ("match", [])])
    for number in sorted({atom.symbol.arguments[1] for atom in control.symbolic_atoms.by_signature("due", 2)}):
        control.ground([("tally", [number])])
        control.ground([("match", [])])
    control.ground([("late", [])])


def _explain(message: str, program: str) -> str:
    """clingo's message, with the rule that it points at."""
    line = message.split(":")[1]
    lines = program.split("\n")
    rule = lines[int(line) - 1] if line.isdigit() and int(line) <= len(lines) else ""
    return f"{' '.join(message.split())} in {rule[-300:]}"
