"""Writes a finished stage down as a scenario."""

import re
from dataclasses import replace

from judgecall.cards.card import Card
from judgecall.scenario.model import Action, Player, Scenario

from faults.clauses.props import Prop, made_up_face
from faults.clauses.stage import ALICE, BOB, COMBAT, Seat, Stage, action


def scenario_of(stage: Stage) -> Scenario:
    if "declare" in stage.step and not stage.attackers:
        stage.attack(stage.prop("battlefield"))
    actions = [each if each.turn is None else replace(each, turn=stage.turn + each.turn) for each in _actions(stage)]
    _place_props(stage)
    for side, seat in stage.seats.items():
        _fill_library(stage, side, seat)
        if seat.effects:
            stage.props.append(_helper(side, seat, stage.event_amount))
    entries = {side: [prop.entry() for prop in stage.props if prop.side == side] for side in stage.seats}
    return Scenario(
        file="generated",
        line=0,
        title="",
        cites=[],
        format="constructed",
        players=[
            Player(side, seat.life, seat.mana, seat.counters, {}, entries[side], True, seat.is_monarch, {})
            for side, seat in stage.seats.items()
        ],
        active=stage.active or ALICE,
        turn=stage.turn,
        step=stage.step,
        timestamps_listed=True,
        day_or_night=stage.time_of_day,
        cards=[entry.card for side in entries.values() for entry in side],
        actions=actions,
        pins=[],
        questions=[],
        expectations=[],
        subtypes=[],
    )


def _actions(stage: Stage) -> list[Action]:
    """There is one combat, however many parts of the ability asked for it."""
    prelude, arrival, opening, history, use, aftermath = stage.acts.values()
    opening = [*prelude, *arrival, *opening]
    rest = [*use, *aftermath]
    actions = [*opening, *history, *rest]
    if stage.step == "untap_step" and actions and actions[0].kind != "advance":
        # Nobody can act in an untap step, so the upkeep has to be that of the player's next turn.
        stage.step = "main1"
        opening, rest = ([_in_next_turn(each) for each in act] for act in (opening, rest))
    if COMBAT in use and aftermath and COMBAT not in aftermath and aftermath[0].kind != "advance" and stage.varies(0.6):
        rest.insert(len(use), action("advance", step="main2"))
    may_come_after = COMBAT in aftermath and (COMBAT not in history or stage.dice.random() < 0.5)
    if COMBAT in use or may_come_after:
        place = rest.index(COMBAT)
        rest[place:place] = _declarations(stage)
    elif stage.attackers:
        history = history + _declarations(stage)
        step = "main2" if stage.step == "main1" and not stage.stays_in_combat else stage.step
        is_reached = step in ("main1", "declare_attackers") or (step == "declare_blockers" and stage.blockers)
        if not is_reached and not (use and use[0].kind == "advance"):
            history.append(action("advance", step=step))
    if stage.attackers and stage.step not in ("upkeep", "untap_step"):
        stage.step = "main1"
    return [each for each in (*opening, *history, *rest) if each is not COMBAT]


def _in_next_turn(taken: Action) -> Action:
    return replace(taken, turn=2) if taken.step == "upkeep" and taken.turn is None else taken


def _declarations(stage: Stage) -> list[Action]:
    attackers = [each for each in stage.attackers if each.side == stage.active]
    for fighter in (*attackers, *(blocker for blocker, _ in stage.blockers)):
        fighter.states.discard("tapped")
    attack = action("attack", pairs=[(each.name, None) for each in attackers for _ in range(each.count)])
    blocks = [(blocker.name, each.name) for blocker, each in stage.blockers for _ in range(blocker.count)]
    return [attack, action("block", pairs=blocks)] if blocks else [attack]


def _place_props(stage: Stage) -> None:
    for prop in list(stage.props):
        prop.zone = prop.comes_from or prop.zone or "battlefield"
        prop.side = prop.side or stage.dice.choice((ALICE, BOB))
        prop.finish(stage.dice)
        if prop.is_aura and prop.zone == "battlefield" and not prop.host:
            prop.host = stage.prop("battlefield", prop.side, "creature").name


def _fill_library(stage: Stage, side: str, seat: Seat) -> None:
    listed = sum(prop.count for prop in stage.props if (prop.zone, prop.side) == ("library", side))
    if seat.library_size > listed:
        stage.prop("library", side, stage.dice.choice(("land", "creature"))).count = seat.library_size - listed


def _helper(side: str, seat: Seat, event_amount: int) -> Prop:
    effects = [effect.replace("some(AMOUNT)", f"some({event_amount})") for effect in seat.effects]
    # No real card writes a number so, and the helper's instruction is never taken for the tested one.
    effects = [re.sub(r"some\((\d+)\)", r"plus(n(0),n(\1))", effect) for effect in effects]
    abilities = tuple(f"restricted(activated(nothing,{effect}),from_zone(exile))" for effect in effects)
    name = f"{side}'s helper"
    return Prop(name, "exile", side, real=Card(name, "normal", (made_up_face(name, (), abilities),)))
