"""Breaks one rule at a time, and sees whether a scenario notices."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from judgecall.batch.jobs import Check, Record
from judgecall.batch.local import run_locally
from judgecall.consistency.usage import Place, numbers_of, verdict_under, written_rules
from judgecall.rulebook.rules import Aggregate, Atom, Comparison, Literal, Rule
from judgecall.rulebook.slicing import Slice
from judgecall.scenario.documents import Node
from judgecall.scenario.files import Document
from judgecall.solver.limits import Limits

_LONGER_SEARCH = 10
"""A search that a mutant makes this many times as long is taken to be endless."""


@dataclass(frozen=True)
class Mutant:
    """An instrument that runs other text for one rule.

    Each change leaves the rule needing at least the atoms that it needed, so the rulebook's index still serves.
    """

    place: Place
    change: str
    texts: dict[str, str]
    _slices: dict[Slice, Slice] = field(default_factory=dict, compare=False)

    def rules(self, part: Slice) -> Slice:
        if part not in self._slices:
            # A slice without the rule stays the same object, so the answers that are cached for it still count.
            flows = (
                replace(flow, text=self.texts[flow.text]) if flow.text in self.texts else flow for flow in part.flows
            )
            touched = any(flow.text in self.texts for flow in part.flows)
            self._slices[part] = replace(part, flows=tuple(flow for flow in flows if flow.text)) if touched else part
        return self._slices[part]

    def atoms(self, atoms: Sequence[str]) -> tuple[str, ...]:
        return tuple(atoms)


def sample(size: int, seed: int) -> list[Mutant]:
    """Each rule is as likely as any other. Where a condition can be negated, that is as likely as deletion."""
    chance = random.Random(seed)
    places = chance.sample(list(written_rules()), min(size, len(written_rules())))
    return [_mutant(place, chance) for place in sorted(places)]


def deletion(place: Place) -> Mutant:
    return Mutant(place, "deleted", {rule.text: "" for rule in written_rules()[place]})


def _mutant(place: Place, chance: random.Random) -> Mutant:
    rules = written_rules()[place]
    literals = (pair for rule in rules for pair in zip(rule.body, rule.body_texts, strict=True))
    negatable = sorted({text for literal, text in literals if _binds_nothing(literal)})
    if not negatable or chance.random() < 0.5:
        return deletion(place)
    chosen = chance.choice(negatable)
    texts = {rule.text: _negating(rule, chosen) for rule in rules if chosen in rule.body_texts}
    return Mutant(place, f"negated {chosen}", texts)


def _binds_nothing(literal: Literal) -> bool:
    match literal:
        case Atom(negations=negations):
            return negations > 0
        case Comparison(operators=operators):
            return "=" not in operators
        case Aggregate(guards=guards):
            return "=" not in dict(guards)
    return False


def _negating(rule: Rule, literal: str) -> str:
    opposite = literal.removeprefix("not ") if literal.startswith("not ") else f"not {literal}"
    return replace(rule, body_texts=tuple(opposite if text == literal else text for text in rule.body_texts)).text


@dataclass(frozen=True)
class _MutantCheck(Check):
    """Its documents stand for mutants: each is the place of a rule."""

    plans: dict[Place, tuple[Mutant, list[tuple[Document, int]]]]

    def _result(self, document: Document) -> Record:
        mutant, scenarios = self.plans[Place(document.file, document.content.line)]
        for scenario, calls in scenarios:
            limits = replace(self.limits, positions=_LONGER_SEARCH * calls)
            try:
                verdict = verdict_under(mutant, scenario, limits)
                noticed, timed_out = verdict.verdict != "holds", "ran out of its" in verdict.message
            except MemoryError:
                raise
            except Exception:
                # The scenario held before, so any fault is the mutant's, and would fail the suite.
                noticed, timed_out = True, False
            if noticed:
                return self._refusal("limit" if timed_out else "caught", f"{scenario.file}:{scenario.content.line}")
        return self._refusal("survived" if scenarios else "unexercised", "")


def _distance(scenario_file: str, rule_file: str) -> tuple[bool, bool]:
    """A scenario in a file or folder that is named like the rule's was probably written to test it."""
    scenario, rule = PurePath(scenario_file), PurePath(rule_file)
    names = (scenario.parent.name, scenario.stem)
    return rule.parent.name not in names, rule.stem not in names


def run_mutants(
    mutants: list[Mutant], recorded: list[tuple[Document, Record]], tries: int, limits: Limits, workers: int
) -> Iterator[Record]:
    """Runs each mutant on up to `tries` scenarios that use its rule, the likeliest first, until one notices."""
    holding = sorted((pair for pair in recorded if pair[1]["verdict"] == "holds"), key=lambda pair: pair[1]["cost"])
    plans = {}
    for mutant in mutants:
        numbers = numbers_of(mutant.place)
        # A negated rule may fire where the real one didn't.
        keys = ("fired",) if mutant.change == "deleted" else ("fired", "loaded")
        users = {
            id(record): (document, record["calls"])
            for key in keys
            for document, record in holding
            if numbers & record[key]
        }
        likeliest = sorted(users.values(), key=lambda user: _distance(user[0].file, mutant.place.file))
        plans[mutant.place] = (mutant, likeliest[:tries])
    documents = [Document(mutant.place.file, Node(mutant.place.line)) for mutant in mutants]
    for mutant, record in zip(mutants, run_locally(_MutantCheck(limits, plans), documents, workers), strict=True):
        rule = written_rules()[mutant.place][0].text
        yield {"place": str(mutant.place), "rule": rule, "change": mutant.change} | {
            key: record[key] for key in ("verdict", "message")
        }
