"""Refuses abilities that read what nothing binds, or bind what nothing reads. The rulebook would see an empty set."""

from collections.abc import Container

from judgecall.oracle.nouns import Unresolved
from judgecall.terms import Term, make, subterms, unchain

_BINDERS = {"pick/4": ("picked", 1), "note/2": ("picked", 0), "target/3": ("target", 0), "for_each/3": ("each", 0)}
_DONE_BY = {
    "created": {"create", "investigate", "populate", "incubate", "amass"},
    "milled": {"mill"},
    "discard": {"discard", "connive"},
    "sacrifice": {"sacrifice", "sacrifice_both"},
    "destroy": {"destroy"},
    "drawn": {"draw", "draw_up_to"},
}
_OTHER_EXILED = {make("cards", Term("other")), make("exiled_with", Term("this"))}
_SEVERAL_PLAYERS = (Term("players"), Term("opponents"))
_GIVEN_UP = {make("this_way", Term(verb)) for verb in ("sacrifice", "discard", "destroy")}


def check_bindings(ability: Term) -> None:
    parts = own_parts(ability)
    deeds = {part.name for part in parts if part.args}
    _check_slots(parts)
    _check_results(parts)
    if Term("succeeded") in parts and deeds.isdisjoint({"may_pay", "attempt"}):
        raise Unresolved("if you do")
    for part in parts:
        match part.signature:
            case "and/2" if set(part.args) == _OTHER_EXILED:
                raise Unresolved("other")  # The source is never among them, so "other" means something else.
            case "for_each/3":
                _check_loop(part, parts)
            case "together/1" if part.term(0).signature == "for_each/3":
                _check_shared_pick(part.term(0))
            case "remains/2" if make("attached_to", part.args[0]) in subterms(part.args[1]):
                raise Unresolved("one thing named twice")
            case "remove_counters/3" if part.term(0).name == "the" and make("count", part.args[0]) in parts:
                raise Unresolved("that much")  # Some of those that were picked may have had no counter.
            case "get_emblem/2" | "create/3" | "create/4":
                grants = [inner for inner in own_parts(part) if inner.signature == "gains/1"]
                if unmade_choices(grants):
                    raise Unresolved("a choice that a new object wouldn't know")
            case "gains/1":
                _check_granted(part)


def unmade_choices(abilities: list[Term]) -> set[Term]:
    """Each "chosen" value that none of these abilities chooses."""
    parts = [part for ability in abilities for part in subterms(ability)]
    made = {part.args[-2] for part in parts if part.signature in ("choose/3", "of_choice/2")}
    return {part for part in parts if part.signature == "chosen/1" and part.args[0] not in made}


def own_parts(term: Term, closed: Container[str] = ("gains/1",)) -> list[Term]:
    """The term and its parts, outermost first, without the abilities that it grants or whatever else is `closed`."""
    inner = () if term.signature in closed else term.args
    return [term, *(part for argument in inner if isinstance(argument, Term) for part in own_parts(argument, closed))]


def _check_slots(parts: list[Term]) -> None:
    bound = {make(binder[0], part.args[binder[1]]) for part in parts if (binder := _BINDERS.get(part.signature))}
    read = {part for part in parts if part.signature in ("picked/1", "target/1", "each/1")}
    # The resolver numbers an ability's own picks and loops. One with a name may be another ability's, as a cost's is.
    if any(isinstance(role.args[0], int) for role in read - bound):
        raise Unresolved("a reference to nothing")
    for target in (part.term(0) for part in parts if part.signature == "aim/1"):
        if target.signature == "target/3" and make("target", target.args[0]) not in read and parts.count(target) == 1:
            raise Unresolved("a target that nothing uses")


def _check_results(parts: list[Term]) -> None:
    """ "This way" needs an earlier instruction of the same ability. What set a trigger off doesn't count."""
    # A spell's additional cost is another ability, and a permanent's static ability may read that too.
    may_follow_a_cost = all(part.name not in ("triggered", "activated") for part in parts[:2])
    for index, part in enumerate(parts):
        if part.signature == "this_way/1" and (doers := _DONE_BY.get(part.term(0).name)):
            if may_follow_a_cost and part.term(0).name in ("discard", "sacrifice"):
                continue
            if not any(earlier.args and earlier.name in doers for earlier in parts[:index]):
                raise Unresolved("this way")


def _check_granted(grant: Term) -> None:
    """607.1a: a granted ability isn't linked to the one that grants it."""
    parts = set(subterms(grant))
    if Term("the_exiled") in parts and not any(Term("exile") in part.args for part in parts):
        raise Unresolved("the exiled card")


def _check_shared_pick(loop: Term) -> None:
    """Nothing moves until the loop ends, so a pick that is the same in each turn could move one card twice."""
    body = own_parts(loop.term(2))
    member = make("the", make("each", loop.args[0]))
    for pick in (part for part in body if part.signature == "pick/4" and member not in subterms(part)):
        picked = make("the", make("picked", pick.args[1]))
        is_search = any(part.name == "findable" for part in subterms(pick))
        if not is_search and any(part.name == "move" and picked in part.args for part in body):
            raise Unresolved("each")


def _check_loop(loop: Term, parts: list[Term]) -> None:
    body = own_parts(loop.term(2))
    all_create = any(part.name == "create" and part.args and part.args[0] in _SEVERAL_PLAYERS for part in parts)
    if all_create and loop.args[1] in _SEVERAL_PLAYERS and make("this_way", Term("created")) in body:
        # In "each player creates a token and puts a counter on it", "it" is only that player's token.
        raise Unresolved("each")
    member = make("the", make("each", loop.args[0]))
    changed = any(part.signature == "affects/2" and part.args[0] == member for part in body)
    if changed and not _GIVEN_UP.isdisjoint(unchain("and", loop.term(1))):
        raise Unresolved("something that is gone")
