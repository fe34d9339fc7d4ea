"""The search for clauses that can't matter must find those that are planted, and no others."""

import pytest
from faults.clauses import unseen_clauses
from faults.clauses.listing import abilities_of, clauses_of
from judgecall.cards.card import Card, Face

CREATURE = "permanents(is(type(creature)))"
LEGENDS = "permanents(and(is(supertype(legendary)),controlled_by(you)))"
STILL_HERE = "exists(and(this,and(still_there,is(zone(battlefield)))))"
TOP_CARD = "pick(you,1,from_top(n(1)),lot(library_of(you)))"
DRAW = "draw(you,n(1))"


def unseen(text):
    face = Face("Test", ('name("Test")', "type(enchantment)", "mana_cost(pips(generic,1))"), ((1, text),), (), ())
    ability = next(abilities_of(Card("Test", "normal", (face,))))
    clauses = clauses_of(ability.text)
    assert clauses
    return {str(clause) for clause in unseen_clauses(ability, clauses)}


@pytest.mark.parametrize(
    "text",
    [
        f"activated(nothing,and({TOP_CARD},if(exists(and(the(picked(1)),is(type(instant)))),{DRAW})))",
        f"triggered(event(die,{CREATURE},anything),only_if(compare(total(power,the(subject)),at_least,n(4)),{DRAW}))",
        f"activated(nothing,untap(target(1,exactly(n(1)),{CREATURE})))",
        f"static(while(compare(total(life_total,you),at_most,n(5)),affects({CREATURE},boost(n(1),n(1)))))",
        f"triggered(event(begin(draw_step),you,anything),{DRAW})",
        f"triggered(event(enter,permanents(is(face_down)),anything),{DRAW})",
        f"triggered(event(arrive(graveyard),cards(is(type(land))),is(zone(library))),{DRAW})",
        f'triggered(event(put_counters("energy"),you,anything),{DRAW})',
        f"triggered(event(phase_in,{CREATURE},anything),{DRAW})",
        f"triggered(event(die,{CREATURE},anything),if(compare(times_so_far(resolved),equal_to,n(2)),{DRAW}))",
        f"activated(nothing,if(compare(count({LEGENDS}),at_least,n(3)),{DRAW}))",
        f"activated(nothing,if(compare(total(life_total,you),at_most,half_down(life_at_start)),{DRAW}))",
        f"triggered(event(enter,this,anything),only_if({STILL_HERE},{DRAW}))",
    ],
)
def test_every_clause_of_a_sound_ability_is_seen(text):
    assert unseen(text) == set()


def test_a_card_in_a_library_is_never_a_spell():
    condition = "exists(and(the(picked(1)),spells(is(type(instant)))))"
    found = unseen(f"activated(nothing,and({TOP_CARD},if({condition},{DRAW})))")
    assert found == {f"{condition} is never true", f"{DRAW} has no effect"}


def test_an_intervening_if_that_cannot_fail():
    condition = "exists(and(the(subject),is(type(creature))))"
    assert unseen(f"triggered(event(die,{CREATURE},anything),only_if({condition},{DRAW}))") == {
        f"{condition} is never false"
    }


def test_a_pick_that_only_the_other_branch_makes():
    use = "move(the(picked(1)),exile)"
    assert unseen(f"activated(nothing,if(turn_of(you),note(1,{CREATURE}),{use}))") == {f"{use} has no effect"}


def test_a_target_that_nothing_fits():
    target = "target(1,exactly(n(1)),permanents(and(is(tapped),non(tapped))))"
    assert f"{target} is never legal" in unseen(f"activated(nothing,destroy({target}))")


def test_an_instruction_about_an_object_that_has_gone():
    assert unseen("activated(sacrifice(you,this),put_counters(this,pt(1,1),n(1)))") == {
        "put_counters(this,pt(1,1),n(1)) has no effect"
    }
