"""Makes an event happen on a stage."""

from dataclasses import replace

from judgecall.terms import Term, parse

from faults.clauses import circumstances, furnishing
from faults.clauses.props import PLUS_ONE, Prop
from faults.clauses.stage import ALICE, BOB, Stage, action, other_than

_DONE_TO_OBJECTS = {
    "die": "move({},graveyard)",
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
    "unattach": "unattach({})",
    "explore": "explore({})",
    "connive": "connive({},some(1))",
    "exert": "exert({})",
    "regenerate": "and(regenerate({0}),destroy({0}))",
    "become_renowned": "make_renowned({})",
    "become_crewed": "make_crewed",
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
    "create": 'create(doer,some(1),token(subtype("Elf"),and(size(n(1),n(1)),type(creature))),nothing)',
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
}
_BY_OWN_ABILITY = {"become_monstrous": "monstrosity", "cycle": "cycling", "reach_level": "set_level", "crew": "crew"}
_STEP_BEFORE = {"upkeep": "untap_step", "draw_step": "upkeep", "main1": "draw_step", "end_step": "main2"}
_HARMLESS = "gain_life(you,plus(n(0),n(0)))"


def provoke(stage: Stage, pattern: Term, times: int = 1) -> None:
    """Gives the roles of the event's parties to the things that take them."""
    name = pattern.name
    if name == "either":
        provoke(stage, pattern.term(stage.dice.randrange(2)), times)
    elif name in ("per", "nth"):
        provoke(stage, pattern.term(1), pattern.number(0) if name == "nth" else stage.dice.choice((1, 1, 3)))
    elif name == "state":
        circumstances.arrange(stage, pattern.term(0), True)
    elif name == "where":
        _provoke_where(stage, pattern.term(0), pattern.term(1), times)
    elif name == "event":
        parties = _happen(stage, *map(pattern.term, range(3)), times, at_once=False)
        stage.roles["subject"], stage.roles["other_party"] = parties


def _provoke_where(stage: Stage, pattern: Term, condition: Term, times: int) -> None:
    if condition.name == "reaches_chapter":
        stage.tested.counters["lore"] = condition.number(0) - 1
        stage.cause(f'put_counters({stage.tested.reference},"lore",some(1))')
        return
    if condition.name == "exploited_by":
        stage.prop("battlefield", ALICE, "creature")
        pattern = parse("event(enter,this,anything)") if condition.term(0).name == "this" else pattern
    if condition.name == "event_is" and pattern.name == "event":
        pattern = Term("event", (Term("having", (pattern.args[0], condition.args[0])), *pattern.args[1:]))
    if condition.name == "expends":
        circumstances.arrange(stage, condition, True)
    provoke(stage, pattern, times)
    with stage.during("history"):
        circumstances.arrange(stage, condition, stage.wishes.get(condition, True))


def stage_history(
    stage: Stage, verb: Term, subjects: Term, others: Term, number: int = 1, at_once: bool = False
) -> None:
    with stage.during("history"):
        _happen(stage, verb.term(0) if verb.name in ("ever", "last_turn") else verb, subjects, others, number, at_once)


def _happen(
    stage: Stage, verb: Term, subjects: Term, others: Term, times: int, at_once: bool
) -> tuple[Prop | str, Prop | str]:
    is_combat = verb.name == "having" and verb.term(1).name == "combat"
    verb = verb.term(0) if verb.name in ("having", "lacking") else verb
    with stage.during("history"):
        by_player = verb.name in _DONE_BY_PLAYERS and verb.name != "put_counters"
        is_anyone = subjects.name == "anything" and (by_player or verb.name in ("begin", "damage"))
        subject = furnishing.someone(stage, Term("players") if is_anyone else subjects)
        other = "" if others.name == "anything" else furnishing.someone(stage, others)
    if verb.name == "begin":
        _begin(stage, verb.term(0).name, subject if isinstance(subject, str) else ALICE)
    elif verb.name in ("damage", "excess_damage"):
        other = other if isinstance(other, Prop) else stage.prop("battlefield", other, "creature")
        _damage(stage, subject, other, is_combat, max(times, 3))
    elif isinstance(subject, str):
        _by_player(stage, verb, subject, times, at_once)
    else:
        subject.count = max(subject.count, times) if not subject.real else 1
        _to_object(stage, verb, subject, other, times)
    return subject, other or subject


def _begin(stage: Stage, step: str, side: str) -> None:
    if stage.act == "aftermath":
        turn = 1 + (step in ("untap_step", "upkeep", "draw_step", "main1") or side != (stage.active or ALICE))
        turn += turn == 2 and side == (stage.active or ALICE)
        if step == "end_of_combat" and not stage.attackers:
            stage.attack(stage.prop("battlefield"))
        stage.take(action("advance", step=step, turn=turn))
    else:
        stage.active = stage.active or side
        stage.step = _STEP_BEFORE.get(step, "main1")
        if step == "end_of_combat":
            with stage.during("history"):
                stage.attack(stage.prop("battlefield"))
        stage.take(action("advance", step=step))


def _damage(stage: Stage, recipient: Prop | str, source: Prop, is_combat: bool, amount: int) -> None:
    if is_combat and isinstance(recipient, str):
        source.side = source.side or other_than(recipient)
        stage.attack(source)
    elif is_combat:
        stage.attack(*((recipient, source) if stage.active == recipient.side != "" else (source, recipient)))
    else:
        hurt = recipient.reference if isinstance(recipient, Prop) else "doer" if recipient == ALICE else "opponents"
        if source.zone == "stack" or source.has_type("instant", "sorcery"):
            hurt = hurt if isinstance(recipient, Prop) else "players"
            source.abilities.append(f"spell(deal(this,plus(n(0),n({amount})),{hurt}))")
            cast(stage, source)
        else:
            stage.cause(f"deal({source.reference},some({amount}),{hurt})")


def _by_player(stage: Stage, verb: Term, side: str, times: int, at_once: bool) -> None:
    if verb.name in ("declare_attack", "direct_attack"):
        stage.attack(stage.prop("battlefield", side))
    elif verb.name == "targeted":
        aim(stage, spell := stage.prop("hand", other_than(side), "instant"), side)
        cast(stage, spell)
    elif template := _DONE_BY_PLAYERS.get(verb.name):
        stage.time_of_day = "day" if "day" in verb.name else stage.time_of_day
        number = times if at_once or "draw" in verb.name else max(times, 3)
        stage.cause(template.format(number=number, detail=verb.args[0] if verb.args else ""), side)


def _to_object(stage: Stage, verb: Term, prop: Prop, other: Prop | str, times: int) -> None:
    name, actor = verb.name, other if isinstance(other, str) else other.side
    if name in ("cast", "play", "play_from", "spend_on_spell", "copied", "counter"):
        prop.side = prop.side or actor or ALICE
        prop.cast_from = str(verb.args[0]) if name == "play_from" else prop.cast_from
        if name == "spend_on_spell":
            prop.stats["mana_value"], stage.pays_mana = stage.x, True
        for _ in range(prop.count):
            cast(stage, prop, may_be_land=name.startswith("play"))
        if name in ("copied", "counter"):
            done = "copy_spell(doer,n(1),spells(anything))" if name == "copied" else "counter(spells(anything))"
            stage.cause(done, actor or ALICE, respond=Term("now"))
    elif name == "enter":
        _enter(stage, prop)
    elif name in ("attack", "go_unblocked") or (name == "exert" and prop.real):
        prop.side = prop.side or (other_than(other) if other and isinstance(other, str) else "")
        stage.attack(prop)
    elif name in ("become_blocked", "engage", "obstruct", "block", "start_blocking"):
        foe = other if isinstance(other, Prop) else stage.prop("battlefield")
        foe.abilities += "keyword(reach)", "static(disregards(this,defender))"
        blocks = name in ("block", "start_blocking") or (name == "engage" and stage.dice.random() < 0.5)
        stage.attack(*((foe, prop) if blocks else (prop, foe)))
    elif name == "targeted":
        aim(stage, spell := other if isinstance(other, Prop) else stage.prop("stack", BOB), prop)
        cast(stage, spell)
    elif name in ("tap_for_mana", "activate", "activate_nonmana", "activate_ability"):
        prop.zone, prop.side = "battlefield", prop.side or actor or ALICE
        prop.abilities.append(f"activated(tap_symbol,{'add_mana(you,n(1),pips(g,1))' if 'for' in name else _HARMLESS})")
        stage.take(action("activate", prop.name, free=True))
    elif name == "unlock":
        cast(stage, prop)
    elif name in _BY_OWN_ABILITY and prop.real:
        prop.zone = "hand" if name == "cycle" else prop.zone
        prop.level = verb.number(0) - 1 if verb.args else 0
        use_own_ability(stage, _BY_OWN_ABILITY[name])
    elif name == "cycle":
        prop.zone, prop.side = "hand", prop.side or actor or ALICE
        prop.abilities.append("keyword(cycling(mana(pips(generic,0))))")
        stage.take(action("activate", prop.name, free=True))
    elif name == "become_attached" and isinstance(other, Prop):
        stage.cause(f"attach({prop.reference},{other.reference})")
    elif template := _DONE_TO_OBJECTS.get(name):
        _ready(stage, verb, prop, actor)
        detail = PLUS_ONE if verb.args == (Term("any_kind"),) else verb.args[0] if verb.args else ""
        stage.cause(template.format(prop.reference, detail=detail, number=times), actor or prop.side or ALICE)


def _ready(stage: Stage, verb: Term, prop: Prop, actor: str) -> None:
    """Puts it where the event can happen to it."""
    name = verb.name
    prop.side = prop.side or actor or ALICE
    zones = {"discarded": "hand", "milled": "library", "recovered_to": "graveyard", "created": "exile"}
    if name in zones or name == "depart":
        prop.zone = zones.get(name) or str(verb.args[0])
    elif name == "arrive" and not prop.real and stage.act == "history":
        prop.comes_from = stage.dice.choice(("battlefield", "library", "hand"))
    elif name == "arrive" and prop.zone == str(verb.args[0]):
        prop.zone = "battlefield"
    prop.states |= {"untap": {"tapped"}, "turn_face_up": {"face_down"}}.get(name, set())
    if name == "turn_face_up":
        stage.roles["face_down"] = prop
    if name == "remove_counters":
        prop.counters[PLUS_ONE if verb.args[0] == Term("any_kind") else verb.args[0]] = 1
    if (name == "transform" and prop.real and prop.real[1] == 2) or (name == "transform" and stage.dice.random() < 0.5):
        stage.cause("transform(permanents(controlled_by(you)))")
        stage.cause("transform(permanents(controlled_by(you)))")


def _enter(stage: Stage, prop: Prop) -> None:
    prop.side = prop.side or stage.active or ALICE
    if "token" in prop.states:
        prop.zone = "exile"
        stage.cause(f"create(doer,some({prop.count}),copy_of({prop.reference}),nothing)", prop.side)
    elif (
        prop.side == (stage.active or prop.side) and stage.dice.random() < (0.3, 0.8)[bool(prop.real or prop.cast_from)]
    ):
        cast(stage, prop, may_be_land=True)
    else:
        prop.zone = prop.cast_from or (prop.zone if prop.zone in ("graveyard", "exile", "library") else "hand")
        stage.cause(f"move({prop.reference},battlefield)", prop.side)


def cast(stage: Stage, prop: Prop, may_be_land: bool = False, **keys: object) -> None:
    """The last words on its type may not be in yet, so a made-up card can be cast at any time and from any zone."""
    prop.zone = prop.cast_from or (prop.zone if prop.zone in ("graveyard", "exile") else "hand")
    prop.side = prop.side or BOB
    if may_be_land and prop.has_type("land"):
        stage.active = stage.active or prop.side
        if prop.zone != "hand":
            stage.cause(f"until(end_of_turn,may_play_land(doer,{prop.reference},nothing))", prop.side)
        stage.take(action("play", prop.shown_name, by=prop.side))
        return
    if not prop.real:
        prop.lacking.append(parse("type(land)"))
        prop.abilities += ["keyword(flash)"] * ("keyword(flash)" not in prop.abilities)
    if prop.zone != "hand":
        with stage.during("opening"):
            stage.cause(f"until(forever,may_cast(doer,{prop.reference},anything,nothing))", prop.side)
    if prop.real and not any(each.name == "mana_cost" for each in prop.characteristics):
        stage.cause(f'cast_now(doer,1,{prop.reference},anything,for_cost("free",nothing))')
        return
    stage.take(action("cast", prop.shown_name if prop.real else prop.name, by=prop.side, free=True, **keys))


def aim(stage: Stage, spell: Prop, thing: Prop | str) -> None:
    """Gives a spell or ability a target."""
    aimed = thing.reference if isinstance(thing, Prop) else "players"
    if not spell.real and not any(text.startswith("spell(") for text in spell.abilities):
        spell.abilities.append(f"spell(and(aim(target(1,exactly(n(1)),{aimed})),{_HARMLESS}))")
        spell.add(parse("type(instant)")) if not spell.has_type("sorcery") else None


def add_ability(stage: Stage, instruction: str) -> int:
    """Lets the tested card do something that speaks of "this". Returns the ability's line."""
    card, number = stage.tested.real
    face = card.faces[number - 1]
    line = 100 + len(face.abilities)
    longer = replace(face, abilities=(*face.abilities, (line, f"activated(nothing,{instruction})")))
    stage.tested.real = replace(card, faces=tuple(longer if each is face else each for each in card.faces)), number
    return line


def use_own_ability(stage: Stage, word: str) -> None:
    card, number = stage.tested.real
    lines = [line for line, text in card.faces[number - 1].abilities if f"{word}(" in text and "triggered(" not in text]
    if word == "crew":
        stage.prop("battlefield", ALICE, "creature").stats["power"] = 9
    stage.take(action("activate", stage.tested.name, free=True, ability_line=lines[0] if len(lines) == 1 else None))
