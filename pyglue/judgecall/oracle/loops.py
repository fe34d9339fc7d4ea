"""Builds the loops that "each" stands for."""

from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, Value, chain, found_in, make, rewrite, subterms, unchain

_PREPARATIONS = ("pick", "note", "let")
_AMOUNT_AT = {
    **dict.fromkeys(("gain_life/2", "lose_life/2", "add_mana/3", "draw/2", "mill/2", "deal/3", "create/4"), 1),
    "put_counters/3": 2,
}
_AROUND_A_SEARCH = ("search", "reveal", "shuffle")
_OF_A_PLAYER = ("draw", "gain_life", "lose_life", "mill")
_SEPARABLE = (*_OF_A_PLAYER, "create", "move", "discard", "sacrifice", "shuffle", "scry")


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
    if body.signature in ("may/2", "may_pay/2") and not _is_one_deed(body):
        return _step_by_step(number, players, body)
    return looped(number, players, body)


def _step_by_step(number: int, players: Term, offer: Term) -> Term:
    """Every player takes up the offer or not, and those who do take each of its steps at once (608.2e)."""
    steps: list[list[Term]] = [[]]
    for part in unchain("and", offer.term(1)):
        steps[-1].append(part)
        if part.name not in _PREPARATIONS:
            steps.append([])
    if steps.pop() or not all(step[-1].name in _SEPARABLE for step in steps[1:]):
        return looped(number, players, offer)
    first, *rest = (chain("and", step) for step in steps)
    takers = make("takers", number)
    taking_up = make(offer.name, offer.args[0], make("and", first, make("note", takers, the("each", number))))
    loops = [for_players(number, takers, step) for step in rest]
    return chain("and", [looped(number, players, taking_up), *loops])


def looped(number: int, members: Term, body: Term) -> Term:
    """The events of a loop are simultaneous if each turn of it only chooses and then does one thing."""
    steps = unchain("and", body)
    if _is_unless_paid(steps):
        # Every payment is made or declined before anything happens to the others (608.2f).
        payments = make("for_each", number, members, steps[0])
        if steps[0].term(1).name not in ("pay_life", "pay_mana"):
            payments = looped(number, members, steps[0])
        return make("and", payments, looped(number, members, steps[1]))
    if len(steps) > 1 and all(step.name in _OF_A_PLAYER for step in steps) and Term("doers") in subterms(members):
        # No step changes who they are, so each is taken for all of them at once (608.2e).
        return chain("and", [looped(number, members, step) for step in steps])
    if not _is_one_deed(body):
        return make("for_each", number, members, body)
    return make("together", make("for_each", number, members, _attaching_each_once(body)))


def _attaching_each_once(body: Term) -> Term:
    """Nothing is attached until the loop ends, so what one turn picks to attach is lost to the others."""
    attached = [term.args[0] for term in found_in(body, "attach/2")]

    def fresh(term: Term) -> Term:
        if term.signature != "pick/4" or the("picked", term.args[1]) not in attached:
            return term
        return make("pick", *term.args[:3], make("and", term.args[3], make("unpicked", term.args[1])))

    return rewrite(body, fresh)


def multiplied(number: int, members: Term, body: Term) -> Term | None:
    """ "For each Elf, you gain 1 life" is one event. An offer that players take up is repeated for each of them."""
    steps = unchain("and", body)
    if the("each", number) in subterms(body) or Term("doers") in unchain("and", members):
        return None
    if not all(step.signature in _AMOUNT_AT and (step.name != "add_mana" or _is_fixed(step.term(2))) for step in steps):
        return None
    return chain("and", [_times(step, make("count", members)) for step in steps])


def _is_fixed(mana: Term) -> bool:
    return all(symbols.name == "pips" for symbols in unchain("and", mana))


def _times(instruction: Term, times: Term) -> Term:
    args, index = instruction.args, _AMOUNT_AT[instruction.signature]
    return make(instruction.name, *args[:index], make("times", args[index], times), *args[index + 1 :])


def _is_unless_paid(steps: list[Term]) -> bool:
    match steps:
        case [Term("may_pay"), Term("if", (test, Term() as penalty))] if test == make("untrue", Term("succeeded")):
            deed = unchain("and", penalty)[-1].name
            return _is_one_deed(penalty) and deed in ("sacrifice", "discard", "destroy", "move", "deal")
    return False


def _is_one_deed(instruction: Term) -> bool:
    if instruction.signature in ("may/2", "may_pay/2", "if/2", "attempt/1"):
        return _is_one_deed(instruction.term(-1))
    if instruction.signature in ("if/3", "one_of/3"):
        return _is_one_deed(instruction.term(1)) and _is_one_deed(instruction.term(2))
    if instruction.signature == "and/2":
        deeds = [step for step in unchain("and", instruction) if step.name not in _PREPARATIONS]
        if deeds and deeds[0].name == "search":
            deeds = [deed for deed in deeds if deed.name not in _AROUND_A_SEARCH] or deeds[:1]
        return len(deeds) == 1 and _is_one_deed(deeds[0])
    return instruction.name not in ("repeat", "for_each", "cast_now", "play_now", "nothing", *_PREPARATIONS)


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
