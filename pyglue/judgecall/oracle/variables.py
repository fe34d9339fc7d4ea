"""Checks that something gives each X of a face its value (107.3), since an X that nothing defines would read as 0."""

from functools import partial

from judgecall.oracle.bindings import own_parts
from judgecall.terms import Term, found_in, make, rewrite

_X = Term("x")
_THIS = Term("this")
_CASTING_COSTS = {"additional_cost/1", "alternative_cost/2", "optional_cost/2", "for_cost/2", "plus_cost/2"}
_ARRIVALS = {"enter", "cast"}
_OWN_KEYWORD_COSTS = {
    "cycle": {"cycling"},
    "turn_face_up": {"morph", "megamorph", "disguise"},
}
_own_parts = partial(own_parts, closed=("gains/1", "symbols_of/1", "containing/1"))
"""An {X} that is only counted as a symbol needs no value."""


def settle_x(abilities: list[Term], mana_cost_has_x: bool) -> list[Term | None]:
    """Each ability, with an X that its player chooses while paying marked as such, or None if it has an undefined X."""
    parts = [part for ability in abilities for part in _own_parts(ability)]
    paid_keywords = {part.term(0).name for part in parts if part.signature == "keyword/1" and _has_x(part)}
    cast_with_x = (
        mana_cost_has_x
        or bool(paid_keywords.difference(*_OWN_KEYWORD_COSTS.values()))
        or any(part.signature in _CASTING_COSTS and _has_x(part) for part in parts)
    )
    verbs = {verb for verb, keywords in _OWN_KEYWORD_COSTS.items() if keywords & paid_keywords}
    return [_settled(ability, cast_with_x, verbs | (_ARRIVALS if cast_with_x else set())) for ability in abilities]


def _settled(ability: Term, cast_with_x: bool, verbs: set[str]) -> Term | None:
    granted = (term.term(0) for term in _own_parts(ability) if term.signature == "gains/1")
    if any(_settled(text, False, set()) != text for text in granted):
        return None
    if not _has_x(ability):
        return ability
    if ability.signature == "and/2":
        first, second = (_settled(ability.term(side), cast_with_x, verbs) for side in (0, 1))
        return make("and", first, second) if first and second else None
    if _is_announced(ability, cast_with_x, verbs):
        return ability
    chosen = rewrite(ability, _chosen_while_paying)
    return chosen if chosen != ability else None


def _is_announced(ability: Term, cast_with_x: bool, verbs: set[str]) -> bool:
    parts = _own_parts(ability)
    core = next((term for term in parts if term.name in ("keyword", "spell", "activated", "triggered", "static")), None)
    if core is None:
        return False
    if core.name == "keyword":
        return any(term.signature == "pips/2" and term.args[0] == _X for term in parts) or not _names_amount(core)
    if core.name == "activated":
        return _has_x(core.term(0))
    if core.name == "spell":
        return cast_with_x
    if any(event.args[1] == _THIS and event.term(0).name in verbs for event in found_in(core.term(0), "event/3")):
        return True
    # A static ability knows X while its object is a spell.
    return core.name == "static" and cast_with_x and not any(term.name in ("affects", "replaces") for term in parts)


def _names_amount(keyword: Term) -> bool:
    """Whether X is the keyword's own number, rather than part of its cost."""
    return _X in keyword.term(0).args


def _chosen_while_paying(term: Term) -> Term:
    if term.signature != "may_pay/2":
        return term
    payment = term.term(1)
    if payment.signature == "pay_mana/2" and _has_x(payment):
        return make("may_pay", term.args[0], make("pay_any_x", *payment.args))
    if payment.signature == "pay_mana/3" and payment.args[1] == _X:
        return make("may_pay", term.args[0], make("pay_any_x", payment.args[0], make("pips", _X, 1)))
    return term


def _has_x(term: Term) -> bool:
    return _X in _own_parts(term)
