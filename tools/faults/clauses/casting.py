"""Has spells cast and abilities used on a stage, and paid for."""

from collections import Counter
from dataclasses import replace

from judgecall.scenario.model import Action
from judgecall.terms import Term, chain, make, parse, subterms

from faults.clauses.props import COLORS, SPELL_TYPES, Prop
from faults.clauses.references import mentions
from faults.clauses.stage import ALICE, BOB, NOW, Party, Stage, action, name_of

_CAST_FROM_GRAVEYARD = ("escape", "flashback", "harmonize")


def cast(stage: Stage, prop: Prop, may_be_land: bool = False) -> None:
    """The last words on its type may not be in yet, so a made-up card can be cast at any time and from any zone."""
    prop.zone = prop.cast_from or (prop.zone if prop.zone in ("graveyard", "exile") else "hand")
    prop.side = prop.side or BOB
    if may_be_land and prop.has_type("land"):
        _play_land(stage, prop)
        return
    if not prop.real:
        prop.lacking.append(parse("type(land)"))
        prop.grant("keyword(flash)")
    caster = prop.side
    if prop.owner:
        prop.zone, prop.side = "exile", prop.owner
    way = prop.costs[0] if prop.costs else ""
    if way in ("madness", "mayhem"):
        stage.cause(f"discard(doer,{prop.reference})")
    if way == "madness":
        return
    if way in _CAST_FROM_GRAVEYARD:
        prop.zone = "graveyard"
    elif prop.zone != "hand":
        with stage.during("prelude"):
            stage.cause(f"until(forever,may_cast(doer,{prop.reference},anything,nothing))", caster)
    if prop.real and not prop.printed("mana_cost"):
        stage.cause(f'cast_now(doer,1,{prop.reference},anything,for_cost("free",nothing))')
    else:
        stage.take(action("cast", prop.shown_name if prop.real else prop.name, by=caster))


def _play_land(stage: Stage, land: Prop) -> None:
    stage.active = stage.active or land.side
    if land.zone != "hand":
        stage.cause(f"until(end_of_turn,may_play_land(doer,{land.reference},nothing))", land.side)
    stage.take(action("play", land.shown_name, by=land.side))


def prepare_cost(stage: Stage, name: str) -> None:
    """Meets what a keyword asks before the tested card can be cast with it."""
    card = stage.tested
    if name in (*_CAST_FROM_GRAVEYARD, "foretell", "madness", "mayhem"):
        card.costs = [name]
    with stage.during("prelude"):
        if name == "foretell":
            stage.take(action("special", card.shown_name, special="foretell", by=ALICE, free=True))
            stage.take(action("advance", step="main1", turn=2))
        elif name == "madness":
            cost = next(text for text in stage.texts if mentions(text, "madness"))
            stage.seats[ALICE].mana += mana_for(cost, stage.x)
        elif name == "bargain":
            stage.prop("battlefield", ALICE, "artifact")
        elif name == "surge":
            cast(stage, stage.prop("hand", ALICE, "instant"))
        elif name == "spectacle":
            stage.cause("lose_life(opponents,some(1))")
        elif name in ("prowl", "freerunning"):
            rogue = stage.prop("battlefield", ALICE, "creature")
            rogue.grant("keyword(changeling)")
            stage.take(action("attack", pairs=[(rogue.name, None)]), action("advance", step="main2"))


def aim(spell: Prop, party: Party) -> None:
    """Gives a made-up spell or ability a target."""
    spell.target = spell.target or name_of(party)
    if spell.zone != "ability" and not spell.used_ability and not spell.has_type(*SPELL_TYPES):
        spell.add_type("instant")


def use_ability(stage: Stage, source: Prop) -> Term:
    """Puts a made-up ability on the stack. Returns the moment at which to respond to it."""
    source.zone, source.side = "battlefield", source.side or BOB
    source.used_ability = source.used_ability or "activated(nothing,{})"
    if source.used_ability.startswith("triggered"):
        stage.cause("shuffle(doer)", source.side)
        return make("to_trigger", source.shown_name)
    stage.take(action("activate", source.name, free=True, ability_line=None if source.real else 1))
    return NOW


def have_tested_do(stage: Stage, instruction: str) -> None:
    """For an instruction that speaks of "this"."""
    card, face = stage.tested.card(), stage.tested.face
    line = 100 + len(face.abilities)
    longer = replace(face, abilities=(*face.abilities, (line, f"activated(nothing,{instruction})")))
    stage.tested.real = replace(card, faces=tuple(longer if each is face else each for each in card.faces))
    stage.take(action("activate", stage.tested.name, ability_line=line))


def use_own_ability(stage: Stage, word: str) -> None:
    abilities = stage.tested.face.abilities
    lines = [line for line, text in abilities if f"{word}(" in text and "triggered(" not in text]
    stage.take(action("activate", stage.tested.name, free=True, ability_line=lines[0] if len(lines) == 1 else None))


def announced(stage: Stage, taken: Action) -> Action:
    """With the targets, the X and the costs that were settled after it was scripted."""
    prop = next((each for each in stage.props if taken.name in (each.name, each.shown_name)), None)
    if prop is None or taken.kind not in ("cast", "activate"):
        return taken
    if prop.target and not prop.real:
        taken = replace(taken, targets=[prop.target])
    if taken.kind == "activate":
        return taken
    cost = next(term for term in map(parse, prop.face.characteristics) if term.name == "mana_cost")
    extras = [text for text in stage.texts if prop.real and mentions(text, "additional_cost", *(prop.costs or ()))]
    has_x = any(Term("x") in subterms(each) for each in (cost, *extras))
    if stage.mana_source:
        stage.mana_source.grant(mana_ability(mana_for(cost, stage.x)))
    elif stage.pays_mana:
        stage.seats[prop.side].mana += mana_for(cost, stage.x)
    is_free = not stage.pays_mana and not prop.spends_pool
    return replace(taken, x=stage.x if has_x else None, costs=prop.costs, free=is_free)


def mana_for(cost: Term, x: int) -> Counter[str]:
    mana: Counter[str] = Counter()
    for pips in (term for term in subterms(cost) if term.name == "pips"):
        kind = next((part.name for part in subterms(pips) if part.name in COLORS), "c")
        mana[kind] += pips.number(1) * x if pips.args[0] == Term("x") else pips.number(1)
    return mana


def mana_ability(mana: Counter[str]) -> str:
    pips = [make("pips", Term(kind), count) for kind, count in (+mana or Counter(c=1)).items()]
    return f"activated(tap_symbol,add_mana(you,n(1),{chain('and', pips)}))"
