"""The sort of thing that a pronoun's slot demands, and the sorts that an antecedent can be."""

from collections.abc import Iterator
from enum import Flag, auto

from judgecall.oracle.discourse import CREATED, DRAWN, Discourse
from judgecall.oracle.mentions import Mention
from judgecall.oracle.nouns import SIZES, has_head, head_types, head_words
from judgecall.terms import Term, make, subterms


class Sort(Flag):
    PLAYER = auto()
    PERMANENT = auto()
    SPELL = auto()
    """Or an ability on the stack."""
    CARD = auto()


_OBJECT = Sort.PERMANENT | Sort.SPELL | Sort.CARD
_ANY = _OBJECT | Sort.PLAYER
_NOUNS = {
    "permanents": Sort.PERMANENT,
    "spells": Sort.SPELL,
    "abilities": Sort.SPELL,
    "cards": Sort.CARD,
    "lot": Sort.CARD,
    "remaining": Sort.CARD,
    "any_target": Sort.PERMANENT | Sort.PLAYER,
    "players": Sort.PLAYER,
    "opponents": Sort.PLAYER,
}
_SLOTS = {
    Sort.PERMANENT: "attach.0 attach.1 attacked_by.0 blocked_by.0 blocker_of.0 blocking.0 connive.0 destroy.0 endure.0 "
    "explore.0 fight.0 fight.1 flip_over.0 freeze.0 goad.0 lures.0 must_be_blocked.0 phase_out.0 regenerate.0 "
    "remove_from_combat.0 sacrifice.1 suspect.0 tap.0 transform.0 unattach.0 untap.0",
    Sort.PERMANENT | Sort.PLAYER: "deal.2 redirect.0",
    Sort.SPELL: "copy_and_aim.1 copy_onto.1 counter.0 will_enter.0",
    Sort.CARD: "cast_copies.1 cast_now.2 discard.1 make_plotted.0 may_cast.1 may_play_land.1 play_now.1 still_in.0",
}
"""Each slot is a term's name and the index of an argument."""
_DEMANDS = {slot: sort for sort, slots in _SLOTS.items() for slot in slots.split()}
_MAKES_A_CARD = {"move", "destroy", "sacrifice", "discard", "counter", "shuffle_in", "airbend"}
_CASTS = {"cast_now", "play_now", "may_cast", "may_play_land"}
_STAYS = {"enter", "attack", "block", "become_blocked", "damage", "having", "tap", "untap", "tap_for_mana"}
"""Events that leave their parties on the battlefield."""
_BATTLEFIELD = Term("battlefield")
_SIZELESS = {make("type", Term(name)) for name in ("instant", "sorcery")}
_ATTACHABLE = {make("type", Term(name)) for name in ("artifact", "enchantment")}


def of_the_right_sort(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
    """Those that can fill the pronoun's slots. If some are sure to, then only those."""
    slots = set(slots_of(pronoun))
    demands = [_DEMANDS[slot] for slot in slots if slot in _DEMANDS]
    if pronoun.parent.name == "exists" and has_head(pronoun.phrase, "spells", "aiming_at"):
        demands.append(Sort.SPELL)
    able = [m for m in candidates if all(demand & _sorts(text, m, pronoun) for demand in demands)]
    if reads_size(pronoun):
        able = [m for m in able if not (types := _types(text, m)) or not types <= _SIZELESS]
        able = [m for m in able if text.source(m).kind != "either"] or able
    if slots & {"attach.0", "unattach.0"}:
        able = [m for m in able if not (types := _types(text, m)) or types & _ATTACHABLE]
    if "attacked_by.0" in slots:
        attackers = [m for m in able if _is_said_to_attack(text.source(m))]
        able = [m for m in able if any(text.is_same(m, attacker) for attacker in attackers)] or able
    return able


def reads_size(pronoun: Mention) -> bool:
    return pronoun.parent.name == "total" and pronoun.parent.args[0] in SIZES


def slots_of(pronoun: Mention) -> Iterator[str]:
    """Where it stands. The subject of a clause stands wherever the clause has `itself`."""
    if pronoun.parent.signature == "of/2":
        return _slots(pronoun.parent.term(1), Term("itself"))
    return (slot for slot in _slots(pronoun.parent, pronoun.term) if slot.startswith(pronoun.parent.name))


def _slots(term: Term, filler: Term) -> Iterator[str]:
    for index, argument in enumerate(term.args):
        if argument == filler:
            yield f"{term.name}.{index}"
        elif isinstance(argument, Term) and argument.name not in ("of", "gains"):
            yield from _slots(argument, filler)


def _types(text: Discourse, mention: Mention) -> set[Term]:
    return head_types(text.source(mention).description)


def _sorts(text: Discourse, mention: Mention, pronoun: Mention) -> Sort:
    """What it is named as, and what the text can have made of it by the time of the pronoun."""
    source = text.source(mention)
    if source.description == CREATED:
        return Sort.PERMANENT
    sorts = Sort.CARD if source.description == DRAWN else _named_sorts(source, text.is_spell)
    for other in text.before(pronoun):
        if other.parent.name in _MAKES_A_CARD | _CASTS and _covers(text, other, source):
            sorts |= _made_by(other.parent)
    return sorts


def _covers(text: Discourse, mention: Mention, source: Mention) -> bool:
    if mention.marker == "both":
        return source.place.group == mention.position
    return mention.kind in ("object", "objects", "either") and text.is_same(mention, source)


def _made_by(deed: Term) -> Sort:
    if deed.name in _CASTS:
        return Sort.SPELL | Sort.PERMANENT
    return Sort.PERMANENT if deed.args[1:2] == (_BATTLEFIELD,) else Sort.CARD


def _named_sorts(source: Mention, is_spell: bool) -> Sort:
    description = source.description
    if source.kind in ("player", "players"):
        return Sort.PLAYER
    if description == Term("this") and is_spell:
        return Sort.SPELL | Sort.CARD
    sorts = Sort(0)
    for word in head_words(description):
        sorts |= _NOUNS.get(word.name, Sort(0))
        if word.name == "this_way":
            sorts |= Sort.PERMANENT if _BATTLEFIELD in subterms(word) else _OBJECT
    if source.place.role and source.place.event and source.place.event.term(0).name not in _STAYS and sorts:
        # The event may be the move that makes a new object of it.
        sorts |= Sort.PERMANENT | Sort.CARD if Sort.SPELL in sorts else Sort.CARD
    return sorts or _ANY


def _is_said_to_attack(source: Mention) -> bool:
    event = source.place.event
    if event is not None and source.place.role == "subject" and event.term(0).name in ("attack", "become_blocked"):
        return True
    return has_head(source.description, "attacking", "attacking_player")
