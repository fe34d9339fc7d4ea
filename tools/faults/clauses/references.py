"""Tells what a description is about: objects or players, and which of them if it refers to one on the stage."""

from judgecall.terms import Term, make, subterms, unchain

from faults.clauses.props import Prop
from faults.clauses.stage import ALICE, BOB, Party, Stage

PLACES = {"hand_of": "hand", "library_of": "library", "top_card_of": "library"}
_FILTERED = ("permanents", "cards", "spells", "sources", "abilities")
_NOUNS = {*_FILTERED, *PLACES, "any_target", "findable"}
_SIDES = {"you": ALICE, "opponents": BOB, "defending_player": BOB, "opponents_of": BOB}
_HOLDERS = ("controller_of", "first_controller_of", "owner_of")
_PLAYERS = {*_SIDES, *_HOLDERS, "players", "active_player", "attacking_player", "monarch"}
_FIXED_ROLES = {
    "this": "this",
    "this_in": "this",
    "host": "host",
    "this_way": "this_way",
    "the_exiled": "this_way",
    "exiled_with": "exiled",
}


def role_of(term: Term) -> str:
    """The same for each way to refer to one thing. Empty if it isn't a reference."""
    if term.name == "the" and not term.term(0).args:
        return term.term(0).name
    if term.name in ("the", "remaining", "lot", "outer", "card_of"):
        return role_of(term.term(0)) or (str(term.args[0]) if term.name == "outer" else "")
    if term.name in ("target", "picked", "each"):
        return f"{term.name}({term.args[0]})"
    return _FIXED_ROLES.get(term.name, "")


def conjuncts(description: Term) -> list[Term]:
    """All that it asks of a thing, with "permanent", "card" and the like left out."""
    found = []
    for part in unchain("and", description):
        found += conjuncts(part.term(0)) if part.name in (*_FILTERED, "from_source") else [part]
    return found


def referent(stage: Stage, description: Term) -> Party | None:
    return next((stage.roles[role] for role in map(role_of, conjuncts(description)) if role in stage.roles), None)


def player_in(stage: Stage, players: Term) -> str:
    """Empty if it may be either, or isn't a player."""
    if isinstance(known := stage.roles.get(role_of(players)), str):
        return known
    if players.name in _HOLDERS and isinstance(held := stage.roles.get(role_of(players.term(0))), Prop):
        held.side = held.side or BOB
        return held.side
    if players.name in ("and", "or"):
        return player_in(stage, players.term(0)) or player_in(stage, players.term(1))
    if players == make("besides", Term("opponents")):
        return ALICE
    if players.signature == "target/3":
        return player_in(stage, players.term(2))
    return _SIDES.get(players.name, "")


def describes_players(description: Term) -> bool:
    return any(
        part.name in _PLAYERS or part == make("besides", Term("opponents")) for part in unchain("and", description)
    )


def describes_objects(term: Term) -> bool:
    """And isn't a list of costs, one of which has a description in it."""
    names = {option.name for part in unchain("and", term) for option in unchain("or", part)}
    return bool(names & _NOUNS) and not names & {"pick", "mana", "tap_symbol"}


def zone_in(description: Term) -> str:
    return next((str(part.args[0]) for part in subterms(description) if part.name == "zone"), "")


def mentions(term: Term, *names: str) -> bool:
    return any(part.name in names for part in subterms(term))
