"""Allows for a user's rules where the rulebook leaves out whatever no loaded card would notice."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import PurePath

from judgecall.rulebook.rules import Aggregate, Atom, Comparison, Literal, Rule, nested, operations, terms_of, variables
from judgecall.terms import Term, Value, fits, make, rewrite, subterms, to_asp

FILE = "(what judgecall adds for your rules)"
ALWAYS = "format(_)"
"""The compiled evaluator takes no plain fact of a recursive predicate."""
ON_DEMAND = {
    "describes/4": "watched",
    "matchable/4": "watched",
    "seen_by_triggers/4": "watched",
    "logged/5": "history_kept",
}
"""These have only the verbs, in their second argument, that the predicate beside them asks for."""
_OF_EVENTS = {"event/4": "watched", **ON_DEMAND}
_OF_CARDS = ("has/2", "card/2", "shows/2", "depth/2", "top_card/2")
OF_REPLACING = ("replacing/1", "amount/2", "applied/2", "detail/2")
"""Only a rule that depends on one of these can see an event between one replacement effect and the next."""
_PILE_SIZES = ("copies/2", "number_of_things/2")


def is_ground(value: Value) -> bool:
    return not any(term.is_variable for term in subterms(value))


def terms_named(rule: Rule) -> Iterator[str]:
    """For the cards part: what the rule names counts as if a loaded card named it."""
    outermost = rule.terms
    inner = (part for value in outermost for term in subterms(value) for part in term.args)
    for value in (*outermost, *inner):
        if not isinstance(value, int) and is_ground(value):
            yield f"term({to_asp(value)}) :- {ALWAYS}."
    for atom in rule.reads:
        if atom.signature in _OF_EVENTS and is_ground(atom.args[1]):
            yield f"{_OF_EVENTS[atom.signature]}({to_asp(atom.args[1])}) :- {ALWAYS}."


def guards(rule: Rule, exempt: Collection[Term]) -> Iterator[str]:
    """Rules that derive `unsupported` wherever this one could read a hidden card, or count a pile as one card."""
    head = make("unsupported", make("reads_hidden_card", PurePath(rule.file).name, rule.line))
    counts_piles = any(atom.signature in _PILE_SIZES for atom in rule.reads)
    for outer in rule.literals:
        is_counted = isinstance(outer, Aggregate) and not counts_piles
        for part in outer.elements if isinstance(outer, Aggregate) else [outer]:
            conditions = () if isinstance(part, Atom | Comparison) else part.condition
            for atom in (each.term for each in nested([part]) if isinstance(each, Atom) and each.term not in exempt):
                if _reads_card(atom) or (is_counted and atom.signature == "zone/2"):
                    hidden = make("cant_be_read", Term(atom.name), atom.args[0])
                    own = [Atom(atom.signature, atom)] * (not _reads_card(atom))
                    body = _certain([*rule.body, *conditions, *own, Atom(hidden.signature, hidden)])
                    yield f"{head} :- {', '.join(body)}."


def _reads_card(atom: Term) -> bool:
    """Who controls an object is never hidden."""
    return atom.signature in _OF_CARDS and not fits(make("controller", Term("_")), atom.args[1])


def _certain(literals: Iterable[Literal]) -> Iterator[str]:
    """Those of the literals that are simple and read no card. To leave out the others only makes a guard stricter."""
    simple = [
        each
        for each in literals
        if isinstance(each, Comparison) or (isinstance(each, Atom) and not _reads_card(each.term))
        if not any(operations(*terms_of([each])))
    ]
    bound = set(variables(*terms_of(each for each in simple if isinstance(each, Atom) and not each.negations)))
    for each in simple:
        if all(variable in bound or variable.name == "_" for variable in variables(*terms_of([each]))):
            if isinstance(each, Atom):
                yield "not " * each.negations + str(each.term)
            elif len(each.operators) == 1:
                yield "not " * each.negations + f" {each.operators[0]} ".join(map(to_asp, each.terms))


def is_foreseen(rule: Rule, grounds: Collection[Term]) -> bool:
    """Whether it only makes a player lose, on grounds that every shortcut allows for."""
    if rule.decides or [head.signature for head in rule.heads] != ["would_lose/3"]:
        return False
    anything = [
        rewrite(ground, lambda term: Term("_") if term.name in ("any", "loser") else term) for ground in grounds
    ]
    of_loser = {ground.signature for ground in grounds if Term("loser") in ground.args}
    return Term("checking") in rule.requires and all(
        any(fits(pattern, atom) for pattern in anything)
        and (atom.signature not in of_loser or atom.args[0] == rule.heads[0].args[0])
        for atom in rule.reads
    )
