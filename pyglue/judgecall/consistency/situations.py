"""Tells when two scenarios are about the same situation."""

import hashlib
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from functools import cache
from operator import attrgetter

from judgecall.cards.card import Card
from judgecall.rulebook.slicing import Slice, step_index
from judgecall.scenario.model import Player, Scenario
from judgecall.solver.clingo_call import call
from judgecall.terms import parse

_GAME = attrgetter("format", "active", "turn", "step", "day_or_night", "actions", "pins")
_READING = attrgetter("timestamps_listed", "blank_libraries", "ignored")
_INCIDENTAL = ("line", "summary")
_ORDERED_ZONES = ("library", "graveyard")
_STARTING_LIFE = "starting_life/1"


def situation_key(scenario: Scenario) -> bytes:
    """The same whatever the players are called, and however the cards of an unordered zone are listed."""
    whole = (_GAME(scenario), _READING(scenario), [_player(player, scenario) for player in scenario.players])
    return hashlib.blake2b(canonical(whole, scenario).encode()).digest()


def canonical(value: object, scenario: Scenario) -> str:
    """Text for part of a scenario, with seats for players' names and no line numbers."""
    if isinstance(value, Card):
        return repr((value.name, value.faces))
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value) if field.name not in _INCIDENTAL]
    if isinstance(value, dict):
        return "{" + ",".join(sorted(canonical(item, scenario) for item in value.items())) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ",".join(sorted(canonical(item, scenario) for item in value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(canonical(item, scenario) for item in value) + "]"
    return next((f"seat {seat}" for seat, player in enumerate(scenario.players) if player.name == value), repr(value))


def _player(player: Player, scenario: Scenario) -> object:
    ordered = (*_ORDERED_ZONES, *["battlefield"] * scenario.timestamps_listed)
    piles: Counter[str] = Counter()
    for entry in player.entries:
        if entry.zone not in ordered:
            piles[canonical(replace(entry, count=1), scenario)] += entry.count
    life = _starting_life(scenario.format) if player.life is None else player.life
    return replace(player, life=life, entries=[entry for entry in player.entries if entry.zone in ordered]), +piles


@cache
def _starting_life(game_format: str) -> int:
    flows = tuple(flow for flow in step_index().flows if _STARTING_LIFE in flow.heads)
    part = Slice(flows, frozenset(), frozenset([_STARTING_LIFE]), False, {})
    ((atom,),) = call(part, [frozenset([f"format({game_format})"])]).models
    return parse(atom).number(0)
