"""Puts things on a stage that should fit a description. Whether they do is for the rulebook to say."""

from judgecall.terms import Term, make, parse, unchain

from faults.clauses import amounts, casting, circumstances, events
from faults.clauses.props import BASIC_LAND_TYPES, COLORS, Prop
from faults.clauses.references import PLACES, describes_players, mentions, player_in, referent
from faults.clauses.stage import ALICE, BOB, Party, Stage, name_of, other_than

_NOUN_ZONES = {"permanents": "battlefield", "spells": "stack", "abilities": "ability"}
_WRAPPERS = ("cards", "sources", "lot", "card_of", "source_of_choice", "from_source", "sparing")
_CHARACTERISTICS = ("type", "subtype", "supertype", "color")
_SHORT_FOR = {
    "historic": "is(type(artifact))",
    "outlaw": 'is(subtype("Rogue"))',
    "any_target": "permanents(is(type(creature)))",
    "is(multicolored)": "and(is(color(r)),is(color(g)))",
    "is(monocolored)": "is(color(r))",
    "non(colorless)": "is(color(r))",
    "is(modified)": "whose(counters(pt(1,1)),at_least,n(1))",
    "is(equipped)": 'bearing(permanents(is(subtype("Equipment"))))',
    "is(enchanted)": 'bearing(permanents(is(subtype("Aura"))))',
    "is(permanent_card)": "and(non(type(instant)),non(type(sorcery)))",
    "goaded": "is(goaded)",
    "from_own_hand": "came_from(hand)",
    "besides(from_own_hand)": "came_from(graveyard)",
}
_MADE_SO = {
    "saddled": "make_saddled({})",
    "suspected": "suspect({})",
    "renowned": "make_renowned({})",
    "goaded": "goad({})",
    "ring_bearer": "bear_the_ring({})",
}
_ABILITY_KINDS = {
    "loyalty_kind": "activated(loyalty_up(n(1)),{})",
    "triggered_kind": "triggered(event(shuffle,you,anything),{})",
}
_HISTORY = ("such_that", "underwent", "took_part", "whose")
_ANIMATION = "and(base_power(n(2)),and(base_toughness(n(4)),adds_type(type(creature))))"


def someone(stage: Stage, description: Term, count: int = 1) -> Party:
    """A prop or a player that should fit."""
    if description.name == "or":
        return someone(stage, stage.dice.choice(unchain("or", description)), count)
    parts = unchain("and", description)
    known = referent(stage, description)
    if isinstance(known, str) or (not known and describes_players(description)):
        side = known if isinstance(known, str) else player_in(stage, description)
        side = side or stage.dice.choice((ALICE, BOB, BOB))
        for part in parts:
            _fit_player(stage, side, part)
        return side
    if known and not known.real and len(parts) > 1 and mentions(description, "remaining", "this_way"):
        # One of several cards that were looked at, or that something was done to.
        is_blank = not known.characteristics and not known.lacking
        known = known if is_blank or stage.dice.random() < 0.4 else stage.prop(known.zone, known.side)
    prop = known or stage.prop()
    prop.count = 1 if prop.real else max(prop.count, count)
    fit(stage, prop, description)
    return prop


def something(stage: Stage, description: Term) -> Prop:
    found = someone(stage, description)
    return found if isinstance(found, Prop) else stage.prop("battlefield", found, "creature")


def animate(stage: Stage, prop: Prop) -> None:
    with stage.during("opening"):
        stage.affect(prop, _ANIMATION)


def _fit_player(stage: Stage, side: str, part: Term) -> None:
    if part.name == "monarch":
        stage.seats[side].is_monarch = not stage.seats[other_than(side)].is_monarch
    elif part.name == "blessed":
        stage.prop("battlefield", side, "artifact").count = 10
    elif part.name == "assailed_by":
        stage.stays_in_combat = True
        stage.attack(stage.prop("battlefield", other_than(side)))
    elif part.name == "active_player":
        stage.active = stage.active or side
    elif part.name in _HISTORY:
        _fit_history(stage, side, part)


def fit(stage: Stage, prop: Prop, description: Term) -> None:
    if short := _SHORT_FOR.get(str(description)):
        description = parse(short)
    name = description.name
    if name == "and":
        # Whose it is decides who attacks and who casts, so that comes first.
        for part in sorted(unchain("and", description), key=lambda part: part.name != "controlled_by"):
            fit(stage, prop, part)
    elif name == "or":
        fit(stage, prop, stage.dice.choice(unchain("or", description)))
    elif name in _NOUN_ZONES or name in _WRAPPERS:
        prop.zone = prop.zone or _NOUN_ZONES.get(name, "")
        fit(stage, prop, description.term(0))
    elif name == "findable":
        zone = unchain("or", description.term(1))[0].name
        prop.zone = zone if zone in ("hand", "graveyard") else "library"
        prop.side = player_in(stage, description.term(0))
        fit(stage, prop, description.term(2))
    elif name in PLACES:
        prop.zone, prop.side = PLACES[name], prop.side or player_in(stage, description.term(0))
    elif name in ("controlled_by", "owned_by"):
        side = player_in(stage, description.term(0))
        if name == "owned_by" and side and prop.side not in ("", side):
            prop.owner = side
        prop.side = prop.side or side
    elif name == "is":
        _give(stage, prop, description.term(0))
    elif name == "non":
        prop.lacking.append(description.term(0))
    elif name == "provided":
        circumstances.arrange(stage, description.term(0), True)
        fit(stage, prop, description.term(1))
    elif name == "besides":
        _fit_negation(stage, prop, description.term(0))
    elif name in _HISTORY:
        _fit_history(stage, prop, description)
    else:
        _relate(stage, prop, description)
        _fit_use(stage, prop, description)


def _fit_negation(stage: Stage, prop: Prop, description: Term) -> None:
    for part in unchain("and", description):
        if part.name in ("controlled_by", "owned_by") and (side := player_in(stage, part.term(0))):
            if part.name == "owned_by" and prop.side in ("", side):
                prop.owner = other_than(side)
            prop.side = prop.side or other_than(side)
        elif part.name == "came_from":
            prop.cast_from = "graveyard" if part.term(0).name == "hand" else "hand"


def _give(stage: Stage, prop: Prop, quality: Term) -> None:
    name = quality.name
    if name in _CHARACTERISTICS:
        _give_characteristic(stage, prop, quality)
    elif name == "keyword" and prop.real:
        stage.affect(prop, f"gains({quality})")
    elif name == "keyword":
        prop.grant(str(quality))
    elif name == "name":
        prop.alias = str(quality.args[0])
    elif name == "zone" and (not prop.real or prop.zone == "battlefield"):
        prop.zone = str(quality.args[0])
    elif name in ("tapped", "token", "commander", "face_down"):
        prop.states.add(name)
    elif name in ("attacking", "unblocked", "alone", "blocked", "blocking", "declared_for"):
        _put_in_combat(stage, prop, name)
    elif name in _MADE_SO:
        stage.cause(_MADE_SO[name].format(prop.reference), BOB if name == "goaded" else ALICE)
    elif name == "monstrous":
        casting.use_own_ability(stage, "monstrosity")
    elif name == "paired":
        stage.cause(f"move({stage.prop('hand', ALICE, 'creature').reference},battlefield)")
    elif name == "has_an_adventure":
        prop.layout = "adventure"
    elif name == "transformed" and not prop.real:
        prop.layout, prop.face_number = "transform", 2


def _give_characteristic(stage: Stage, prop: Prop, characteristic: Term) -> None:
    prop.add(characteristic)
    if characteristic in prop.characteristics or prop.zone != "battlefield":
        return
    if characteristic == parse("type(creature)"):
        animate(stage, prop)
    elif characteristic.name == "color":
        stage.affect(prop, f"adds_color(mana_type({characteristic.args[0]}))")
    else:
        stage.affect(prop, f"adds_type({characteristic})")


def _put_in_combat(stage: Stage, prop: Prop, role: str) -> None:
    stage.stays_in_combat = True
    if role == "blocking":
        stage.attack(stage.prop("battlefield"), prop)
    else:
        stage.attack(prop, stage.prop("battlefield") if role == "blocked" else None)
    if role == "unblocked":
        stage.step = "declare_blockers"


def _relate(stage: Stage, prop: Prop, description: Term) -> None:
    name = description.name
    if name == "attached_to":
        _attach(prop, someone(stage, description.term(0)))
    elif name == "bearing":
        _attach(something(stage, description.term(0)), prop)
    elif name in ("blocker_of", "blocked_by", "attacker_of", "attacked_by"):
        other, stage.stays_in_combat = someone(stage, description.term(0)), True
        if isinstance(other, str):
            prop.side = prop.side or other_than(other)
            stage.attack(prop)
        elif name == "blocker_of":
            stage.attack(other, prop)
        else:
            stage.attack(prop, other if name == "blocked_by" else None)
    elif name == "sharing":
        _share(description.term(0).name, prop, something(stage, description.term(1)))
    elif name == "of_type" and prop.has_type("land"):
        prop.add(*(make("subtype", each) for each in BASIC_LAND_TYPES))
    elif name == "of_type":
        prop.grant("keyword(changeling)")
        prop.add_type("creature")
    elif name in ("of_color", "color_of_choice"):
        prop.add_colors(*COLORS)


def _fit_use(stage: Stage, prop: Prop, description: Term) -> None:
    """How it is cast or activated."""
    name = description.name
    if name == "aiming_at":
        casting.aim(prop, someone(stage, description.term(0)))
    elif name == "single_target":
        casting.aim(prop, BOB)
    elif name in ("was_cast", "came_from", "cast_with"):
        stage.casts_first |= prop is stage.tested
        prop.cast_from = description.term(0).name if name == "came_from" else prop.cast_from or "hand"
        if name == "cast_with":
            prop.costs = [str(description.args[0])]
            prop.grant(str(make("static", make("optional_cost", description.args[0], parse("mana(pips(generic,0))")))))
    elif name in _ABILITY_KINDS:
        prop.used_ability = _ABILITY_KINDS[name]
        if name == "loyalty_kind":
            prop.add_type("planeswalker")
    elif name == "keyword_kind":
        prop.used_ability = f"restricted(activated(nothing,{{}}),{make('called', description.args[0])})"


def _attach(guest: Prop, host: Party) -> None:
    guest.host = name_of(host)
    if not guest.printed("subtype"):
        guest.add(make("subtype", "Aura"))


def _share(aspect: str, prop: Prop, other: Prop) -> None:
    if aspect == "by_name":
        prop.alias = other.shown_name
        return
    usual = parse({"by_color": "color(g)", "by_creature_type": 'subtype("Elf")'}.get(aspect, "type(creature)"))
    shared = next(iter(other.printed(usual.name)), usual)
    prop.add(shared)
    other.add(shared)
    if other.real and aspect == "by_color":
        prop.add_colors(*COLORS)


def _fit_history(stage: Stage, party: Party, description: Term) -> None:
    name = description.name
    if name == "whose":
        stat, operator, amount = map(description.term, range(3))
        if (number := amounts.constant(amount)) is not None:
            amounts.set_stat(stage, party, stat, number + {"more_than": 1, "less_than": -1}.get(operator.name, 0))
        elif amount.name == "x":
            amounts.set_stat(stage, party, stat, stage.x)
        else:
            is_extreme = amount.name in ("most", "greatest")
            number = 7 if is_extreme else {"at_most": 1, "less_than": 1, "equal_to": 2}.get(operator.name, 7)
            amounts.set_stat(stage, party, stat, number + stage.dice.choice((-1, 1)) if stage.varies(0.3) else number)
            amounts.bring_to(stage, amount, 2)
        return
    stage.roles["candidate"] = party
    candidate = parse("the(candidate)")
    if name == "such_that":
        circumstances.arrange(stage, description.term(0), True)
    elif name == "underwent":
        events.stage_history(stage, description.term(0), candidate, description.term(1))
    else:
        events.stage_history(stage, description.term(0), description.term(1), candidate)
