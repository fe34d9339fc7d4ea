"""Builds the loops that "each" stands for."""

from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, Value, chain, make, subterms, unchain

_PREPARATIONS = ("pick", "note", "let")


def the(role: str, number: Value) -> Term:
    return make("the", make(role, number))


def for_players(number: int, players: Term, body: Term) -> Term:
    """One instruction to all the players, if it can take several, and otherwise a loop."""
    each = the("each", number)
    declaration = rulebook().terms.get(body.signature)
    takes_several = declaration and declaration.shape.args[:1] == (Term("Players"),)
    per_player = any(term.name in ("picked", "noted", "succeeded") for term in subterms(body))
    if takes_several and not per_player and body.args[0] == each and list(subterms(body)).count(each) == 1:
        return make(body.name, players, *body.args[1:])
    return looped(number, players, body)


def looped(number: int, members: Term, body: Term) -> Term:
    """The events of a loop are simultaneous if each turn of it only chooses and then does one thing."""
    loop = make("for_each", number, members, body)
    return make("together", loop) if _is_one_deed(body) else loop


def _is_one_deed(instruction: Term) -> bool:
    if instruction.signature in ("may/2", "may_pay/2", "if/2", "attempt/1"):
        return _is_one_deed(instruction.term(-1))
    if instruction.signature in ("if/3", "one_of/3"):
        return _is_one_deed(instruction.term(1)) and _is_one_deed(instruction.term(2))
    if instruction.signature == "and/2":
        deeds = [step for step in unchain("and", instruction) if step.name not in _PREPARATIONS]
        return len(deeds) == 1 and _is_one_deed(deeds[0])
    return instruction.name not in ("repeat", "for_each", "nothing", *_PREPARATIONS)


def defined_before_use(definition: Term, use: Term, body: Term) -> Term:
    """`body`, with `definition` just before the first step that has `use`."""
    steps = unchain("and", body)
    users = [index for index, step in enumerate(steps) if use in subterms(step)]
    if not users:
        return body
    step = steps[users[0]]
    if len(users) == 1 and step.signature in ("may/2", "may_pay/2") and step.term(1).signature == "and/2":
        steps[users[0]] = make(step.name, step.args[0], defined_before_use(definition, use, step.term(1)))
    else:
        steps.insert(users[0], definition)
    return chain("and", steps)
