"""Refuses resolved abilities that the rulebook would follow to the letter and get wrong."""

from judgecall.oracle.bindings import check_bindings
from judgecall.oracle.nouns import Unresolved, has_word
from judgecall.oracle.references import AFFECTED
from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, found_in, make, subterms, unchain

_INSTRUCTIONS_FOR = {
    "created": {"create"},
    "drawn": {"draw"},
    "damage": {"deal"},
    "lose_life": {"lose_life", "pay_life"},
}
_SHOWN = make("the", Term("shown"))
_THE_EXILED = Term("the_exiled")


def check(ability: Term) -> None:
    for term in subterms(ability):
        if term.signature == "attempt/1":
            _check_attempt(term.term(0))
        if term.signature == "may_pay/2" and any(map(_turns_all, unchain("and", term.term(1)))):
            raise Unresolved("if you do")
        if term.signature == "may_pay/2" and has_word(term.term(1), "learn"):
            raise Unresolved("if you do")  # Its own "if you do" would be taken for this one.
        if term.signature == "and/2" and _returns_to_a_declined_target(term):
            raise Unresolved("a pronoun for what may not have moved")
        if term.signature == "and/2" and _follows_one_branch(term):
            raise Unresolved("a pronoun for either of two things")
        if term.signature == "target/3" and any(slot > term.number(0) for slot in _slots(term.term(2))):
            raise Unresolved("a target that depends on a later one")
        if term.signature == "watches/1" and any(map(_watches_this_turn, subterms(term))):
            raise Unresolved("where a delayed ability ends")
        if term.name == "if" and _tests_a_later_pick(term):
            raise Unresolved("a condition on what isn't chosen yet")
        if _uses_what_is_gone(term):
            raise Unresolved("a pronoun for nothing")
        if _relates_a_thing_to_itself(term):
            raise Unresolved("one thing named twice")
    verbs = {term.term(0) for term in found_in(ability, "this_way/1", "amount_this_way/1")}
    for verb in verbs:
        done = _times_done(ability, verb, 0)
        if not done and ability.name == "triggered" and verb.name in ("sacrifice", "discard"):
            raise Unresolved("this way")
    check_bindings(ability)
    _check_what_targets(ability)
    _check_affected(ability)
    _check_x(ability)
    _check_exiled(ability)
    if Term("doers") in subterms(ability):
        _check_doers(ability)


def _relates_a_thing_to_itself(term: Term) -> bool:
    """No card says so, so a pronoun has been misread."""
    match term:
        case Term("fight", (Term("target", (slot, _, _)), second)):
            return second == make("the", make("target", slot))
        case Term("attach" | "fight" | "compare", (first, *_, last)):
            return first == last
        case Term("and", (first, Term("sharing", (_, last)))):
            return first == last
    return False


def _slots(description: Term) -> list[int]:
    return [term.number(0) for term in found_in(description, "target/1", "target/3")]


def _watches_this_turn(term: Term) -> bool:
    return term.args[:1] == (Term("end_of_turn"),) and term.name == "until" and term.term(1).name == "watches"


def _follows_one_branch(steps: Term) -> bool:
    """After "A. If ..., B instead", what comes next can't use what just one of them picked."""
    if steps.term(0).signature != "if/3":
        return False
    first, second = ({t.args[1] for t in found_in(side, "pick/4")} for side in steps.term(0).args[1:])
    used = {term.args[0] for term in found_in(steps.term(1), "picked/1")}
    return bool(first and second) and first.isdisjoint(used) != second.isdisjoint(used)


def _tests_a_later_pick(choice: Term) -> bool:
    """As in "put one of them onto the battlefield if it is ...", where the condition would come first."""
    tested = {term.args[0] for term in found_in(choice.args[0], "picked/1")}
    return any(term.signature == "pick/4" and term.args[1] in tested for term in subterms(choice))


def _uses_what_is_gone(term: Term) -> bool:
    """Nothing is left of a group after "the rest", and "otherwise" can't act on what the "if" didn't find."""
    match term:
        case Term("if", (Term("exists", (Term("and") as found,)), _, otherwise)):
            return found in subterms(otherwise)
        case Term("and", (Term("if", (Term("exists", (Term("and") as found,)), _)), later)) if _SHOWN in found.args:
            # After "if a land card is revealed this way, ...", a later "that card" needn't be a land.
            return found in subterms(later)
        case Term("and", (first, later)):
            moved = (part.term(0) for part in subterms(first) if part.name == "move" and len(part.args) > 1)
            return any(rest.name == "remaining" and rest in subterms(later) for rest in moved)
    return False


def _turns_all(instruction: Term) -> bool:
    """As a cost, this would fail if just one of them were that way already."""
    return instruction.signature in ("tap/1", "untap/1") and instruction.term(0).name == "permanents"


def _returns_to_a_declined_target(steps: Term) -> bool:
    """After "you may return target card to the battlefield", a later "exile it" must not find it in the graveyard."""
    match steps.term(0):
        case Term("may", (_, Term("move", (Term("target", (slot, _, _)), Term("battlefield"), *_)))):
            return make("the", make("target", slot)) in subterms(steps.term(1))
    return False


def _check_what_targets(ability: Term) -> None:
    """A permanent targets nothing, so the "it" of "if it targets" isn't one."""
    parts = list(subterms(ability))
    slots = [part.args[0] for part in parts if part.signature == "target/3" and part.term(2).name == "permanents"]
    aimers = (part.args[0] for part in parts if part.signature == "and/2" and part.term(1).name == "aiming_at")
    if not {make("the", make("target", slot)) for slot in slots}.isdisjoint(aimers):
        raise Unresolved("a pronoun for the ability itself")


def _check_exiled(ability: Term) -> None:
    parts = list(subterms(ability))
    if _THE_EXILED not in parts:
        return
    if make("controller_of", _THE_EXILED) in parts:
        raise Unresolved("its controller")
    # A token's ability isn't linked to the one that made the token.
    granted = any(part.name == "gains" and _THE_EXILED in subterms(part) for part in parts)
    if granted and any(part.name == "create" for part in parts):
        raise Unresolved("the exiled card")
    # After "one of the exiled cards", "the rest" would be taken from an earlier group.
    picks = [index for index, part in enumerate(parts) if part.name == "pick" and part.args[-1] == _THE_EXILED]
    if picks and any(part.name == "remaining" for part in parts[picks[0] :]):
        raise Unresolved("the rest")


def _check_attempt(instruction: Term) -> None:
    """An "if you do" after a required action needs an action that the rulebook can tell has failed, or can't fail."""
    known = rulebook().marked("payable") | rulebook().marked("infallible")
    if any(step.signature not in known for step in unchain("and", instruction)):
        raise Unresolved("if you do")


def _check_x(ability: Term) -> None:
    """An X that is chosen as a trigger resolves comes too late for that trigger's targets."""
    is_aimed = ability.signature == "triggered/2" and _aims_with_x(ability.term(1))
    if is_aimed and any(Term("x") in subterms(payment.args[1]) for payment in found_in(ability, "may_pay/2")):
        raise Unresolved("X")


def _aims_with_x(term: Term) -> bool:
    """Whether X is needed for the targets, which are chosen before the ability resolves."""
    parts = (part for part in term.args if isinstance(part, Term) and term.name not in ("gains", "triggered"))
    return Term("x") in subterms(term) if term.signature == "target/3" else any(map(_aims_with_x, parts))


def _check_doers(ability: Term) -> None:
    """ "Each opponent who does" needs one loop in which each of them tries."""
    loops = found_in(ability, "for_each/3")
    if sum(any(term.name in ("may_pay", "attempt") for term in subterms(loop)) for loop in loops) != 1:
        raise Unresolved("who does")


def _times_done(term: Term, verb: Term, before: int) -> int:
    """ "This way" gathers all that an ability has done by one verb, so only one instruction may have used it."""
    if term.name in ("this_way", "amount_this_way") and term.args[0] == verb and before > 1:
        raise Unresolved("this way")
    parts = [part for part in term.args if isinstance(part, Term) and term.name != "gains"]
    if term.signature in ("if/3", "one_of/3"):
        return max(_times_done(part, verb, before) for part in parts)
    if term.signature == "modal/2":
        return max(_times_done(mode, verb, before) for mode in unchain("and", term.term(1)))
    if term.name in ("for_each", "repeat", "repeat_at_will"):
        _times_done(term.term(-1), verb, _times_done(term.term(-1), verb, before))
    after = before
    for part in parts:
        after = _times_done(part, verb, after)
    return min(after, before + 1) if term.name == "together" else after + _does(term, verb)


def _does(instruction: Term, verb: Term) -> bool:
    if verb.name in ("move", "arrive"):
        return instruction.name == "move" and instruction.args[1:2] == verb.args
    return bool(instruction.args) and instruction.name in _INSTRUCTIONS_FOR.get(verb.name, {verb.name})


def _check_affected(term: Term) -> None:
    """Only the changes that a static ability makes are read for each object in turn."""
    if term == AFFECTED:
        raise Unresolved("each")
    for part in term.args[:1] if term.signature == "affects/2" else term.args:
        if isinstance(part, Term):
            _check_affected(part)
