"""Puts things on a stage that should fit a description. Whether they do is for the rulebook to say."""

from judgecall.terms import Term, Value, make, parse, subterms, unchain

from faults.clauses import circumstances, events
from faults.clauses.props import COLORS, PLUS_ONE, Prop
from faults.clauses.stage import ALICE, BOB, Stage, other_than

_NOUNS = {"permanents", "cards", "spells", "sources", "abilities", "any_target", "findable", "top_card_of"}
_PLAYERS = {"you": ALICE, "opponents": BOB, "defending_player": BOB, "opponents_of": BOB}
_PLACES = {"hand_of": "hand", "library_of": "library", "top_card_of": "library"}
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
    "is(unblocked)": "is(attacking)",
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


def role_of(term: Term) -> str:
    """The same for each way to refer to one thing. Empty if it isn't a reference."""
    if term.name in ("the", "remaining", "lot", "outer"):
        return role_of(term.term(0)) if term.term(0).args or term.name != "the" else str(term.args[0])
    if term.name in ("target", "picked", "each"):
        return f"{term.name}({term.args[0]})"
    return {"this_in": "this", "host": "host", "this": "this", "this_way": "this_way", "the_exiled": "this_way"}.get(
        term.name, ""
    )


def player_in(stage: Stage, players: Term) -> str:
    """Empty if it may be either, or isn't a player."""
    if isinstance(known := stage.roles.get(role_of(players)), str):
        return known
    if players.name in ("controller_of", "owner_of"):
        held = stage.roles.get(role_of(players.term(0)))
        if isinstance(held, Prop):
            held.side = held.side or BOB
            return held.side
    if players.name == "and":
        return player_in(stage, players.term(0)) or player_in(stage, players.term(1))
    if players.name in ("or", "target") and len(players.args) > 1:
        return player_in(stage, players.term(-1)) or player_in(stage, players.term(0)) * (players.name == "or")
    return _PLAYERS.get(players.name, "")


def is_players(description: Term) -> bool:
    names = {part.name for part in unchain("and", description)}
    return bool(names & {*_PLAYERS, "players", "active_player", "controller_of", "owner_of"})


def describes_objects(term: Term) -> bool:
    parts = [option for part in unchain("and", term) for option in unchain("or", part)]
    return any(part.name in _NOUNS or part.name in _PLACES for part in parts)


def someone(stage: Stage, description: Term, count: int = 1) -> Prop | str:
    """A prop or a player that should fit."""
    if description.name == "or":
        return someone(stage, stage.dice.choice(unchain("or", description)), count)
    parts = unchain("and", description)
    known = next((stage.roles[role] for role in map(role_of, parts) if role in stage.roles), None)
    if isinstance(known, str) or (is_players(description) and not known):
        side = known or player_in(stage, description) or stage.dice.choice((ALICE, BOB, BOB))
        for part in parts:
            _fit_player(stage, side, part)
        return side
    if known and any(part.name in ("remaining", "this_way") for part in parts) and len(parts) > 1 and not known.real:
        # One of several cards that were looked at, or that something was done to.
        is_blank = not known.characteristics and not known.lacking
        known = known if is_blank or stage.dice.random() < 0.4 else stage.prop(known.zone, known.side)
    prop = known or stage.prop()
    prop.count = max(prop.count, count) if not prop.real else 1
    fit(stage, prop, description)
    return prop


def something(stage: Stage, description: Term, count: int = 1) -> Prop:
    found = someone(stage, description, count)
    return found if isinstance(found, Prop) else stage.prop("battlefield", found, "creature")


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
    elif part.name in ("such_that", "underwent", "took_part", "whose"):
        _fit_history(stage, side, part)


def fit(stage: Stage, prop: Prop, description: Term) -> None:
    if short := _SHORT_FOR.get(str(description)):
        description = parse(short)
    name = description.name
    if name == "and":
        for part in unchain("and", description):
            fit(stage, prop, part)
    elif name == "or":
        fit(stage, prop, stage.dice.choice(unchain("or", description)))
    elif name in ("permanents", "spells", "cards", "sources", "lot", "abilities"):
        prop.zone = prop.zone or {"permanents": "battlefield", "spells": "stack", "abilities": "ability"}.get(name, "")
        fit(stage, prop, description.term(0))
    elif name == "findable":
        prop.zone, prop.side = unchain("or", description.term(1))[0].name, player_in(stage, description.term(0))
        prop.zone = prop.zone if prop.zone in ("hand", "graveyard") else "library"
        fit(stage, prop, description.term(2))
    elif name in _PLACES:
        prop.zone, prop.side = _PLACES[name], prop.side or player_in(stage, description.term(0))
    elif name in ("controlled_by", "owned_by"):
        prop.side = prop.side or player_in(stage, description.term(0))
    elif name == "is":
        _give(stage, prop, description.term(0))
    elif name == "non":
        prop.lacking.append(description.term(0))
    elif name == "provided":
        circumstances.arrange(stage, description.term(0), True)
        fit(stage, prop, description.term(1))
    elif name == "besides":
        _fit_negation(stage, prop, description.term(0))
    else:
        _relate(stage, prop, description)
        _fit_history(stage, prop, description)


def _fit_negation(stage: Stage, prop: Prop, description: Term) -> None:
    for part in unchain("and", description):
        if part.name in ("controlled_by", "owned_by") and (side := player_in(stage, part.term(0))):
            if part.name == "owned_by" and prop.side == side:
                prop.owner = other_than(side)
            prop.side = prop.side or other_than(side)
        elif part.name == "came_from":
            prop.cast_from = "graveyard" if part.term(0).name == "hand" else "hand"


def _give(stage: Stage, prop: Prop, quality: Term) -> None:
    name = quality.name
    if name in _CHARACTERISTICS:
        prop.add(quality)
        if prop.real and quality not in prop.characteristics and prop.zone == "battlefield":
            change = f"adds_color(mana_type({quality.args[0]}))" if name == "color" else f"adds_type({quality})"
            stage.cause(f"until(forever,affects({prop.reference},{change}))")
    elif name == "keyword" and prop.real:
        stage.cause(f"until(forever,affects({prop.reference},gains({quality})))")
    elif name == "keyword":
        prop.abilities.append(str(quality))
    elif name == "name":
        prop.alias = str(quality.args[0])
    elif name == "zone":
        prop.zone = prop.zone if prop.real and prop.zone != "battlefield" else str(quality.args[0])
    elif name in ("tapped", "token", "commander", "face_down"):
        prop.states.add(name)
    elif name in ("attacking", "alone", "blocked", "blocking", "declared_for"):
        stage.stays_in_combat = True
        foe = stage.prop("battlefield") if name in ("blocked", "blocking") else None
        stage.attack(*((foe, prop) if foe and name == "blocking" else (prop, foe)))
    elif name in _MADE_SO:
        stage.cause(_MADE_SO[name].format(prop.reference), BOB if name == "goaded" else ALICE)
    elif name == "monstrous":
        events.use_own_ability(stage, "monstrosity")
    elif name == "paired":
        stage.cause(f"move({stage.prop('hand', ALICE, 'creature').reference},battlefield)")


def _relate(stage: Stage, prop: Prop, description: Term) -> None:
    name = description.name
    if name in ("attached_to", "bearing"):
        host, guest = prop, (other := someone(stage, description.term(0)))
        if name == "attached_to":
            host, guest = other, prop
        if isinstance(guest, Prop):
            guest.host = host if isinstance(host, str) else host.name
            if not any(each.name == "subtype" for each in guest.characteristics):
                guest.add(parse('subtype("Aura")'))
    elif name in ("blocker_of", "blocked_by", "attacker_of", "attacked_by"):
        other, stage.stays_in_combat = someone(stage, description.term(0)), True
        if isinstance(other, str):
            prop.side = prop.side or other_than(other)
            stage.attack(prop)
        else:
            stage.attack(*((other, prop) if name == "blocker_of" else (prop, other if name == "blocked_by" else None)))
    elif name == "aiming_at":
        events.aim(stage, prop, someone(stage, description.term(0)))
    elif name == "single_target":
        events.aim(stage, prop, stage.prop("battlefield", "", "creature"))
    elif name == "sharing":
        _share(description.term(0).name, prop, something(stage, description.term(1)))
    elif name == "of_type":
        prop.abilities.append("keyword(changeling)")
        prop.add(parse("type(creature)"))
    elif name == "of_color":
        for color in COLORS:
            prop.add(make("color", Term(color)))
    elif name == "exiled_with":
        stage.casts_first = True
    elif name in ("was_cast", "came_from", "cast_with"):
        stage.casts_first |= prop is stage.tested
        prop.cast_from = description.term(0).name if name == "came_from" else prop.cast_from or "hand"
    elif name == "from_source":
        fit(stage, prop, description.term(0))


def _share(aspect: str, prop: Prop, other: Prop) -> None:
    if aspect == "by_name":
        prop.alias = other.shown_name
        return
    kind = "color" if "color" in aspect else "subtype" if aspect == "by_creature_type" else "type"
    default = {"color": "color(g)", "subtype": 'subtype("Elf")', "type": "type(creature)"}[kind]
    shared = next((each for each in other.characteristics if each.name == kind), parse(default))
    prop.add(shared)
    other.add(shared)
    if other.real and kind == "color":
        for color in COLORS:
            prop.add(make("color", Term(color)))


def _fit_history(stage: Stage, thing: Prop | str, description: Term) -> None:
    name = description.name
    if name == "whose":
        stat, operator, amount = map(description.term, range(3))
        if amount.name == "n":
            offset = {"more_than": 1, "less_than": -1}.get(operator.name, 0)
            set_stat(stage, thing, stat, amount.number(0) + offset)
        else:
            set_stat(stage, thing, stat, {"at_most": 1, "less_than": 1, "equal_to": 2}.get(operator.name, 7))
            circumstances.bring_to(stage, amount, 2)
    elif name in ("such_that", "underwent", "took_part"):
        stage.roles["candidate"] = thing
        if name == "such_that":
            circumstances.arrange(stage, description.term(0), True)
        else:
            parties = (parse("the(candidate)"), description.term(1))[:: 1 if name == "underwent" else -1]
            events.stage_history(stage, description.term(0), *parties)


def set_stat(stage: Stage, thing: Prop | str, stat: Term, number: int) -> None:
    counters = stage.seats[thing].counters if isinstance(thing, str) else thing.counters
    if stat.name == "counters":
        kind: Value = PLUS_ONE if stat.args[0] == Term("any_kind") else stat.args[0]
        counters.pop(kind, None)
        counters |= {kind: number} if number > 0 else {}
    elif isinstance(thing, str):
        if stat.name == "life_total":
            stage.seats[thing].life = max(number, 1)
        for _ in range(number - 1 if stat.name == "speed" else 0):
            stage.cause("speed_up", thing)
    elif stat.name in ("mana_spent", "mana_from", "most_of_a_color", "colors_spent"):
        types = [part.name for part in subterms(stat) if part.name in COLORS] or COLORS[
            : 5 if "colors" in stat.name else 1
        ]
        stage.pays_mana = True
        stage.casts_first |= bool(thing.real)
        stage.seats[thing.side or ALICE].mana.update(dict.fromkeys(types, max(number, 1) if len(types) == 1 else 1))
        thing.stats["mana_value"] = number
    elif thing.real and stat.name in ("power", "toughness"):
        counters[PLUS_ONE] = max(number, 1)
    else:
        thing.stats[stat.name] = number
