"""For each verb of an event, the actions that make it happen."""

from collections import Counter

from judgecall.terms import Term, make, subterms, to_asp

from faults.clauses import casting
from faults.clauses.props import SPELL_TYPES, Prop, counter_kind
from faults.clauses.stage import ALICE, BOB, NOW, Party, Stage, action, other_than

_DONE_TO_OBJECTS = {
    "die": "move(and(permanents(anything),{}),graveyard)",
    "leave": "move({},hand)",
    "leave_alive": "move({},hand)",
    "leave_attached": "move({},hand)",
    "leave_for": "move({},{detail})",
    "arrive": "move({},{detail})",
    "move": "move({},{detail})",
    "depart": "move({},exile)",
    "recovered_to": "move({},{detail})",
    "destroy": "destroy({})",
    "sacrifice": "sacrifice(doer,{})",
    "discarded": "discard(doer,{})",
    "tap": "tap({})",
    "untap": "untap({})",
    "turn_face_up": "turn_face_up({})",
    "transform": "transform({})",
    "phase_out": "phase_out({})",
    "phase_in": "phase_out({})",
    "unattach": "unattach({})",
    "explore": "explore({})",
    "connive": "connive({},some(1))",
    "exert": "exert({})",
    "regenerate": "and(regenerate({0}),destroy({0}))",
    "become_renowned": "make_renowned({})",
    "become_saddled": "make_saddled({})",
    "plot": "and(move({0},exile),make_plotted({0}))",
    "milled": "mill(doer,some(2))",
    "created": "create(doer,some({number}),copy_of({}),nothing)",
    "put_counters": "put_counters({},{detail},some({number}))",
    "remove_counters": "remove_counters({},{detail},some({number}))",
}
_DONE_BY_PLAYERS = {
    "draw": "draw(doer,some({number}))",
    "extra_draw": "draw(doer,some({number}))",
    "gain_life": "gain_life(doer,some({number}))",
    "lose_life": "lose_life(doer,some({number}))",
    "mill": "mill(doer,some({number}))",
    "scry": "scry(doer,some(1))",
    "surveil": "surveil(doer,some(1))",
    "create": "create(doer,some(1),{detail},nothing)",
    "crime": "lose_life(target(1,exactly(n(1)),opponents),some(1))",
    "tempt": "tempt",
    "proliferate": "proliferate(doer)",
    "investigate": "investigate(doer)",
    "win_flip": "flip_coins(doer,some(1))",
    "lose_flip": "flip_coins(doer,some(1))",
    "roll_die": "roll_die(doer,n(6),some(0))",
    "lose_game": "lose_game(doer)",
    "shuffle": "shuffle(doer)",
    "clash": "clash(doer)",
    "put_counters": "put_counters(doer,{detail},some({number}))",
    "day_or_night_changes": "become(night)",
    "become_monarch": "become_monarch(doer)",
    "collect_evidence": "collect_evidence(doer,some(1))",
    "forage": "forage(doer)",
    "search_own": "and(pick(you,9,any_number,lot(findable(you,library,cards(none)))),search(you,the(picked(9))))",
}
_STARTING_ZONES = {
    "discarded": "hand",
    "plot": "hand",
    "milled": "library",
    "recovered_to": "graveyard",
    "created": "exile",
}
_BY_OWN_ABILITY = {"become_monstrous": "monstrosity", "cycle": "cycling", "reach_level": "set_level"}
_EVASION = ("shadow", "horsemanship")


def is_done_by_players(verb: Term) -> bool:
    return verb.name in _DONE_BY_PLAYERS and verb.name not in _DONE_TO_OBJECTS


def by_player(stage: Stage, verb: Term, side: str, others: Term, times: int, at_once: bool) -> None:
    name = verb.name
    if name in ("declare_attack", "direct_attack"):
        stage.attack(stage.prop("battlefield", side))
    elif name == "targeted":
        _target(stage, stage.prop("stack", other_than(side)), side)
    elif template := _DONE_BY_PLAYERS.get(name):
        if name == "day_or_night_changes":
            stage.time_of_day = "day"
        elif name in ("collect_evidence", "forage"):
            stage.prop("graveyard", side, "creature").count = 3
        is_exact = at_once or name in ("draw", "extra_draw")
        number = times if is_exact else max(times, 3) if stage.act == "history" else "AMOUNT"
        detail = _token_for(others) if name == "create" else _detail(verb)
        stage.cause(template.format(number=number, detail=detail), side)


def _detail(verb: Term) -> str:
    return to_asp(counter_kind(verb.args[0])) if verb.args else ""


def _token_for(description: Term) -> str:
    wanted = next((part.term(0) for part in subterms(description) if part.name == "token_with"), None)
    if wanted and wanted.name == "subtype":
        return f"token({wanted},{make('predefined', wanted.args[0])})"
    return f'token(subtype("Elf"),and(size(n(1),n(1)),and(type(creature),{wanted or "color(g)"})))'


def damage(stage: Stage, recipient: Party, source: Prop, is_combat: bool) -> None:
    if isinstance(recipient, str) and (is_combat or source in stage.attackers):
        source.side = source.side or other_than(recipient)
        stage.attack(source)
    elif isinstance(recipient, Prop) and is_combat:
        is_attacker = stage.active == recipient.side if stage.active and recipient.side else stage.varies(0.4)
        _fight(stage, *((recipient, source) if is_attacker else (source, recipient)))
    elif source.zone == "stack" or source.has_type(*SPELL_TYPES):
        hurt = recipient.reference if isinstance(recipient, Prop) else "players"
        source.effect = f"deal(this,plus(n(0),n({stage.event_amount})),{hurt})"
        if stage.act == "aftermath" and source in stage.roles.values():
            # It is the ability's target, so it is on the stack already.
            source.add_type("instant")
        else:
            casting.cast(stage, source)
    else:
        hurt = recipient.reference if isinstance(recipient, Prop) else "doer" if recipient == ALICE else "opponents"
        stage.cause(f"deal({source.reference},some(AMOUNT),{hurt})")


def _fight(stage: Stage, attacker: Prop, blocker: Prop) -> None:
    for prop in (attacker, blocker):
        prop.grant("keyword(reach)", "static(disregards(this,defender))")
        prop.grant(*(str(text) for text in stage.texts if text.name == "keyword" and text.term(0).name in _EVASION))
    stage.attack(attacker, blocker)


def _target(stage: Stage, aimer: Prop, party: Party) -> None:
    casting.aim(aimer, party)
    if aimer.zone == "ability":
        casting.use_ability(stage, aimer)
    else:
        casting.cast(stage, aimer)


def to_object(stage: Stage, verb: Term, prop: Prop, other: Party, times: int) -> None:
    name, actor = verb.name, other if isinstance(other, str) else other.side
    if name in ("cast", "play", "play_from", "spend_on_spell", "copied", "counter"):
        _on_the_stack(stage, verb, prop, actor or ALICE)
    elif name == "enter":
        enter(stage, prop)
    elif name in ("attack", "go_unblocked") or (name == "exert" and prop.real):
        if other and isinstance(other, str):
            prop.side = prop.side or other_than(other)
        stage.attack(prop)
    elif name in ("become_blocked", "engage", "obstruct", "block", "start_blocking"):
        foe = other if isinstance(other, Prop) else stage.prop("battlefield")
        blocks = name in ("block", "start_blocking") or (name == "engage" and stage.dice.random() < 0.5)
        _fight(stage, *((foe, prop) if blocks else (prop, foe)))
    elif name == "targeted":
        _target(stage, other if isinstance(other, Prop) else stage.prop("stack", BOB), prop)
    elif name in ("tap_for_mana", "produce"):
        prop.zone, prop.side = "battlefield", prop.side or actor or ALICE
        prop.used_ability = casting.mana_ability(Counter("wubrgc" if stage.varies(0.6) else "g"))
        casting.use_ability(stage, prop)
    elif name in ("activate", "activate_nonmana", "activate_ability"):
        prop.side = prop.side or actor or ALICE
        prop.used_ability = prop.used_ability or "activated(tap_symbol,{})"
        casting.use_ability(stage, prop)
    elif name in ("crew", "saddle") and isinstance(other, Prop):
        _muster(stage, name, other, prop)
    elif name == "become_crewed":
        _muster(stage, "crew", prop, stage.prop())
    elif name == "unlock":
        casting.cast(stage, prop)
    elif name in _BY_OWN_ABILITY and prop.real:
        if name == "cycle":
            prop.zone = "hand"
        elif name == "reach_level":
            prop.numbers["level"] = verb.number(0) - 1
        casting.use_own_ability(stage, _BY_OWN_ABILITY[name])
    elif name == "cycle":
        prop.zone, prop.side = "hand", prop.side or actor or ALICE
        prop.grant("keyword(cycling(mana(pips(generic,0))))")
        stage.take(action("activate", prop.name, free=True))
    elif name == "fight":
        stage.cause(f"fight({prop.reference},{stage.prop('battlefield', BOB, 'creature').reference})")
    elif name == "become_attached" and isinstance(other, Prop):
        stage.cause(f"attach({prop.reference},{other.reference})")
    elif template := _DONE_TO_OBJECTS.get(name):
        prop.side = prop.side or actor or ALICE
        _ready(stage, verb, prop, other, times)
        stage.cause(template.format(prop.reference, detail=_detail(verb), number=times), actor or prop.side)
        if name == "phase_in":
            stage.take(action("advance", step="upkeep", turn=2))


def _on_the_stack(stage: Stage, verb: Term, spell: Prop, actor: str) -> None:
    name = verb.name
    spell.side = actor if spell.owner else spell.side or actor
    if name == "play_from":
        spell.cast_from = str(verb.args[0])
    elif name == "spend_on_spell":
        spell.stats["mana_value"], stage.pays_mana = stage.x, True
    for _ in range(spell.count):
        casting.cast(stage, spell, may_be_land=name.startswith("play"))
    if name == "copied":
        stage.cause("copy_spell(doer,some(1),copy_of(spells(anything)))", actor, respond=NOW)
    elif name == "counter":
        stage.cause("counter(spells(anything))", actor, respond=NOW)


def _muster(stage: Stage, keyword: str, mount: Prop, rider: Prop) -> None:
    """Has a Vehicle crewed, or a Mount saddled."""
    for prop in (mount, rider):
        prop.zone, prop.side = "battlefield", prop.side or ALICE
    rider.add_type("creature")
    rider.stats["power"] = 9
    mount.grant(f"keyword({keyword}(1))")
    stage.take(action("activate", mount.name, ability_keyword=keyword))


def _ready(stage: Stage, verb: Term, prop: Prop, other: Party, times: int) -> None:
    """Puts it where the event can happen to it."""
    name = verb.name
    if name in _STARTING_ZONES:
        prop.zone = _STARTING_ZONES[name]
    elif name == "depart":
        prop.zone = str(verb.args[0])
    elif name == "arrive" and not prop.real and stage.act == "history":
        prop.comes_from = prop.comes_from or stage.dice.choice(("battlefield", "library", "hand"))
    elif name == "arrive" and prop.zone == str(verb.args[0]):
        prop.zone = "battlefield"
    elif name == "untap":
        prop.states.add("tapped")
    elif name == "turn_face_up":
        prop.states.add("face_down")
    elif name == "remove_counters":
        prop.spare_counters[counter_kind(verb.args[0])] += times
    elif name in ("unattach", "leave_attached") and isinstance(other, Prop):
        other.add_type("creature")
        other.side, prop.host = other.side or prop.side, other.name
    elif name == "transform":
        prop.layout = "transform"
        if prop.face_number == 2 or stage.dice.random() < 0.5:
            # Turning it over twice shows the event from both faces.
            stage.cause(f"transform({prop.reference})")


def enter(stage: Stage, prop: Prop) -> None:
    prop.side = prop.side or stage.active or ALICE
    prop.zone = prop.comes_from or (prop.zone if prop.zone in ("graveyard", "exile", "library") else "hand")
    stage.postpone(lambda: _enter(stage, prop))


def _enter(stage: Stage, prop: Prop) -> None:
    is_back_face = prop.face_number == 2 and prop.card().layout == "transform"
    must_be_cast = bool(prop.cast_from or prop.costs) or (prop is stage.tested and stage.casts_first)
    may_be_cast = prop.side == (stage.active or prop.side) and not (prop.is_never_cast or prop.comes_from)
    if "token" in prop.states:
        prop.zone = "exile"
        stage.cause(f"create(doer,some({prop.count}),copy_of({prop.reference}),nothing)", prop.side)
    elif "face_down" in prop.states:
        stage.cause(f"hide(doer,manifest,{prop.reference_by_name})", prop.side)
    elif is_back_face or "tapped" in prop.states:
        stage.cause(f"move({prop.reference},battlefield,{'transformed' if is_back_face else 'tapped'})", prop.side)
    elif may_be_cast and stage.dice.random() < (0.9 if must_be_cast else 0.8 if prop.real else 0.3):
        casting.cast(stage, prop, may_be_land=True)
    else:
        controller, prop.side = prop.side, prop.owner or prop.side
        prop.zone = prop.cast_from or prop.zone
        stage.cause(f"move({prop.reference},battlefield,under(doer))", controller)
