"""English for the commonest terms, where filling in their `%!` line would read badly."""

from collections.abc import Callable

from judgecall.terms import Term, Value, make, subterms, unchain

_Say = Callable[[Value], str]
_ANYTHING = Term("anything")
_ONE = make("exactly", make("n", 1))
_NOUNS = {"permanents/1": "permanent", "spells/1": "spell", "cards/1": "card", "sources/1": "source"}
_IRREGULAR_VERBS = {"be": "is", "have": "has", "go": "goes", "do": "does", "search": "searches", "scry": "scries"}
_THIS_WAY = {"created": "the token", "sacrifice": "what was sacrificed", "discard": "what was discarded"}


def smoother_phrase(term: Term, say: _Say) -> str | None:
    match term.signature:
        case signature if signature in _NOUNS:
            return _description(term.term(0), _NOUNS[signature], say)
        case "and/2" if term.term(0).signature in _NOUNS:
            return _description(make("and", term.term(0).args[0], term.args[1]), _NOUNS[term.term(0).signature], say)
        case "target/3":
            count = "" if term.args[1] == _ONE else f"{say(term.args[1])} "
            return "any target" if term.args[2] == Term("any_target") else f"{count}target {say(term.args[2])}"
        case "target/1":
            return "the target" if term.args[0] in (0, 1) else f"target {say(term.args[0])}"
        case "picked/1":
            return "what was picked"
        case "pick/4":
            return f"{say(term.args[0])} picks {say(term.args[2])} {say(term.args[3])}"
        case "this_way/1" if term.term(0).name in _THIS_WAY:
            return _THIS_WAY[term.term(0).name]
        case "create/4" if term.args[3] == Term("nothing"):
            return say(make("create", *term.args[:3]))
        case "token/2" if term.term(1).signature == "predefined/1":
            return say(term.term(1).args[0])
        case "exists/1" if term.term(0).signature == "and/2" and term.term(0).term(0).name in ("the", "target", "this"):
            return f"{say(term.term(0).args[0])} is {say(term.term(0).args[1])}"
        case "event/3":
            return _event(term, say)
        case "cant/3":
            return f"{_some(term.term(1), say)} can't {say(term.args[0])}{_with(term.term(2), say)}"
        case "once/1" if term.term(0).signature == "watches/1":
            return say(term.args[0])
        case "until/2" if term.args[0] == Term("forever") and term.term(1).signature == "once/1":
            return f"once, {say(term.args[1])}"
        case "compare/3" if term.term(0).signature == "occurrences/3" and term.args[1:] == (
            Term("at_least"),
            make("n", 1),
        ):
            return f"this turn {_event(term.term(0), say)} at least once"
    return None


def _description(conditions: Term, noun: str, say: _Say) -> str:
    """Adjectives, then the noun unless a type is one, then the rest: "red creature controlled by you"."""
    parts = [part for part in unchain("and", conditions) if part != _ANYTHING]
    adjectives = [part for part in parts if all(link.name in ("is", "non") for link in unchain("or", part))]
    adjectives = [part for part in adjectives if not any(inner.name in ("zone", "keyword") for inner in subterms(part))]
    is_typed = any(
        link.name == "is" and link.term(0).name in ("type", "subtype")
        for part in adjectives
        for link in unchain("or", part)
    )
    rest = [_trailing(part, say) for part in parts if part not in adjectives]
    return " ".join([*map(say, adjectives), *([] if is_typed and noun == "permanent" else [noun]), *rest])


def _trailing(part: Term, say: _Say) -> str:
    if part.name in ("is", "non") and part.term(0).name == "keyword":
        return f"{'with' if part.name == 'is' else 'without'} {say(part.args[0])}"
    return say(part)


def _some(things: Term, say: _Say) -> str:
    words = say(things) or "anything"
    is_described = unchain("and", things)[0].signature in _NOUNS or things.name in ("players", "opponents")
    return f"{'an' if words[0] in 'aeiouAEIOU' else 'a'} {words}" if is_described else words


def _with(others: Term, say: _Say) -> str:
    return "" if others == _ANYTHING else f" (the other party being {_some(others, say)})"


def _event(event: Term, say: _Say) -> str:
    verb, subjects = event.term(0), event.term(1)
    if verb.signature == "begin/1":
        return f"{say(verb.args[0])} begins" + ("" if subjects.name == "players" else f" for {_some(subjects, say)}")
    first, _, rest = say(verb).partition(" ")
    conjugated = _IRREGULAR_VERBS.get(first, first + "s")
    return f"{_some(subjects, say)} {conjugated} {rest}".strip() + _with(event.term(2), say)
