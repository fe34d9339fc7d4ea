"""Joins sentences that lean on the one before: "if you do", "otherwise", "instead"."""

from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, chain, make, rewrite, subterms, unchain

_WRAPPERS = {"by/2", "clause/2", "if/2", "where_x/2"}
_SUCCEEDED = Term("succeeded")


class Unresolved(Exception):
    """The words fit the grammar, but what they refer to isn't certain."""


def link_sentences(ability: Term) -> Term:
    """`sentences(...)` chains become plain instructions."""
    return rewrite(ability, lambda term: _linked(term.term(0)) if term.signature == "sentences/1" else term)


def _linked(sequence: Term) -> Term:
    done: list[Term] = []
    for sentence in unchain("then", sequence):
        link = _LINKS.get(sentence.signature)
        if link and not done:
            raise Unresolved("no sentence before it")
        done += link(done.pop(), sentence) if link else [sentence]
    return chain("and", done)


def _if_you_do(previous: Term, sentence: Term) -> list[Term]:
    condition = _SUCCEEDED if sentence.name == "if_you_do" else make("untrue", _SUCCEEDED)
    already_tested = previous.signature == "if/2" and _SUCCEEDED in subterms(previous.args[0])
    if previous.signature == "if/2" and not already_tested:
        # The test means nothing unless the earlier condition held.
        return [make("if", previous.args[0], chain("and", _if_you_do(previous.term(1), sentence)))]
    return [previous if already_tested else _as_cost(previous), make("if", condition, sentence.args[0])]


def _as_cost(instruction: Term) -> Term:
    return _optional_cost(instruction) or make("attempt", instruction)


def _optional_cost(instruction: Term) -> Term | None:
    if instruction.signature in ("may/2", "may_pay/2"):
        return make("may_pay", *instruction.args)
    if instruction.signature in (*_WRAPPERS, "and/2") and (inner := _optional_cost(instruction.term(1))):
        return make(instruction.name, instruction.args[0], inner)
    return None


def _otherwise(previous: Term, sentence: Term) -> list[Term]:
    if previous.signature != "if/2":
        raise Unresolved("otherwise")
    return [make("if", *previous.args, sentence.args[0])]


def _instead_if(previous: Term, sentence: Term) -> list[Term]:
    condition, replacement = sentence.args[0], sentence.term(1)
    if _clauses(previous) != _clauses(replacement) or previous.name in ("if", "where_x"):
        raise Unresolved("instead")
    return [make("if", condition, replacement, previous)]


def _clauses(instruction: Term) -> int:
    """How many simple things it says to do."""
    return sum(
        term.signature == "clause/2" and not any(inner.signature == "clause/2" for inner in subterms(term.args[1]))
        for term in subterms(instruction)
    )


def _no_regeneration(previous: Term, _: Term) -> list[Term]:
    changed = rewrite(
        previous,
        lambda term: make("destroy", *term.args, Term("no_regeneration")) if term.signature == "destroy/1" else term,
    )
    if changed == previous:
        raise Unresolved("can't be regenerated")
    return [changed]


_LINKS = {
    "if_you_do/1": _if_you_do,
    "if_you_dont/1": _if_you_do,
    "otherwise/1": _otherwise,
    "instead_if/2": _instead_if,
    "cant_be_regenerated/0": _no_regeneration,
}


def check_attempts(ability: Term) -> None:
    """An "if you do" after a required action needs an action that the rulebook can tell has failed."""
    for term in subterms(ability):
        if term.signature == "attempt/1":
            for step in unchain("and", term.term(0)):
                declaration = rulebook().terms.get(step.signature)
                if not declaration or "payable" not in declaration.marks:
                    raise Unresolved("if you do")
