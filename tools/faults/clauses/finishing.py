"""The last touches to a stage: bystanders, spells to respond to, and whatever keeps the scripted actions legal."""

from dataclasses import replace

from judgecall.terms import Term, make, parse

from faults.clauses import casting, circumstances, furnishing
from faults.clauses.listing import Ability, own_terms
from faults.clauses.props import COLORS, PLUS_ONE, SPELL_TYPES
from faults.clauses.references import mentions
from faults.clauses.stage import ALICE, BOB, NOW, Seat, Stage

_LEGENDARY = parse("supertype(legendary)")


def finish(stage: Stage, ability: Ability) -> None:
    _lift_restrictions(stage, ability)
    stage.catch_up()
    if stage.style == "busy":
        _clutter(stage, ability)
    if mentions(ability.text, "new_targets", "change_target"):
        for prop in stage.props:
            if prop.zone in ("stack", "ability") or prop.used_ability or "keyword(flash)" in prop.abilities:
                casting.aim(prop, ALICE)
    _put_on_the_stack(stage)
    _keep_alive(stage)
    _let_it_fight(stage)
    _tell_apart(stage, must_differ=mentions(ability.text, "names_differ"))
    for act in stage.acts.values():
        act[:] = [casting.announced(stage, each) for each in act]


def _lift_restrictions(stage: Stage, ability: Ability) -> None:
    """Keeps the card's other abilities out of the way."""
    card = stage.tested
    for text in (each for each in stage.texts if each != ability.text):
        forbids_use = "cant(cast,this" in str(text) or ("cant(attack,this" in str(text) and card in stage.attackers)
        taps_it = mentions(text, "enters_tapped") and Term("tapped") in card.lacking
        for term in own_terms(text):
            if term.name == "state" or (term.name in ("while", "if", "provided") and (forbids_use or taps_it)):
                circumstances.arrange(stage, term.term(0), False)
            elif term.name == "where" and taps_it:
                circumstances.arrange(stage, term.term(1), False)
    if _LEGENDARY in card.characteristics and card.has_type(*SPELL_TYPES):
        stage.prop("battlefield", ALICE, "creature").add(_LEGENDARY)


def _clutter(stage: Stage, ability: Ability) -> None:
    dice, use = stage.dice, stage.acts["use"]
    counts_turns = any(each.turn for act in stage.acts.values() for each in act)
    if mentions(ability.text, "opponents", "players") and not counts_turns and dice.random() < 0.7:
        stage.seats["Carol"] = Seat(life=11)
    if len(use) == 1 and use[0].kind == "activate":
        use *= dice.choice((1, 3))
    for side in (ALICE, BOB):
        for zone in ("battlefield", "battlefield", "hand", "graveyard", "library"):
            if dice.random() < 0.7:
                prop = stage.prop(zone, side)
                prop.add_colors(dice.choice(COLORS))
                prop.stats["mana_value"] = dice.randrange(6)
                prop.counters = {PLUS_ONE: 1} if dice.random() < 0.3 else {}


def _put_on_the_stack(stage: Stage) -> None:
    """The spells and abilities that are to be responded to."""
    waiting = [prop for prop in stage.props if prop.zone in ("stack", "ability")]
    if not waiting:
        return
    later, stage.acts["use"] = stage.acts["use"], []
    moment = NOW
    with stage.during("use"):
        for prop in waiting:
            if prop.zone == "stack":
                casting.cast(stage, prop)
            else:
                moment = casting.use_ability(stage, prop)
    first, *others = stage.acts["use"]
    responses = [
        *(replace(each, respond=NOW) for each in others),
        *(replace(each, respond=moment) for each in later[:1]),
    ]
    stage.acts["use"] = [first, *responses, *later[1:]]


def _keep_alive(stage: Stage) -> None:
    card = stage.tested
    printed = {each.name: each.args[0] for each in card.characteristics if each.args}
    if card.counters or card.spare_counters:
        for kind in ("loyalty", "defense"):
            if isinstance(number := printed.get(kind), int):
                card.counters.setdefault(kind, number)
    toughness = printed.get("toughness")
    is_frail = toughness is not None and not (isinstance(toughness, int) and toughness > 0)
    if is_frail or (toughness and stage.varies(0.3)):
        boost = f"boost(n({2 if stage.varies(0.5) else 0}),n({2 if is_frail else 9}))"
        stage.prop("battlefield", ALICE, "enchantment").grant(f"static(affects({card.reference},{boost}))")


def _let_it_fight(stage: Stage) -> None:
    card = stage.tested
    must_attack = any("must(attack,this" in str(text) for text in stage.texts)
    if must_attack and stage.attackers and stage.active == ALICE and card not in stage.attackers:
        stage.attackers.append(card)
    if card in stage.attackers and make("keyword", Term("defender")) in stage.texts:
        stage.prop("battlefield", ALICE, "enchantment").grant(f"static(disregards({card.reference},defender))")
    if card in stage.attackers and any(mentions(text, "needs_company") for text in stage.texts):
        stage.attack(stage.prop("battlefield", ALICE))
    fighters = [*stage.attackers, *(blocker for blocker, _ in stage.blockers)]
    if card in fighters and (card.zone == "battlefield" or stage.casts_first) and not card.has_type("creature"):
        furnishing.animate(stage, card)


def _tell_apart(stage: Stage, must_differ: bool) -> None:
    """Gives legends names of their own, or the legend rule would leave just one."""
    for prop in list(stage.props):
        if must_differ or (_LEGENDARY in prop.characteristics and prop.zone == "battlefield"):
            twins = [replace(prop, name=f"{prop.name}.{number}", count=1) for number in range(1, prop.count)]
            prop.count = 1
            stage.props += twins
            if prop in stage.attackers:
                stage.attackers += twins
