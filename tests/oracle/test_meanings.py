"""Short phrases, each with a part that its term must have, or that must be refused."""

import pytest
from judgecall.oracle.nouns import Unresolved
from judgecall.oracle.parser import Parser
from judgecall.oracle.resolver import resolve
from judgecall.terms import fits, make, parse, subterms

CREATURE = "is(type(creature))"


def meaning(text):
    is_spell = not (text.startswith(("When", "Each creature has", "Enchanted")) or ":" in text)
    readings = Parser(text, ("Test",)).readings("spell_line" if is_spell else "line")
    abilities = [make("spell", make("sentences", term.args[0])) if term.name == "spell" else term for term in readings]
    (resolved,) = {resolve(ability, is_spell) for ability in abilities}
    return resolved


def assert_has(text, pattern):
    term = meaning(text)
    assert any(fits(parse(pattern), part) for part in subterms(term)), str(term)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("When a creature enters, this artifact deals 2 damage to it", "deal(this, _, the(subject))"),
        ("When a creature attacks, attach this Equipment to it", "attach(this, the(subject))"),
        ("When Test attacks, attach target Equipment to her", "attach(_, this)"),
        ("When a creature dies, Test deals 1 damage to its controller", "deal(_, _, controller_of(the(subject)))"),
        ("When a creature deals damage to enchanted creature, tap that creature", "tap(the(other_party))"),
        ("When a creature dies, create a Food token. That creature's owner shuffles", "owner_of(the(subject))"),
        ("Tap target creature and target Equipment. Destroy that creature", "destroy(the(target(1)))"),
        ("Tap target creature and target land. Destroy them", "destroy(or(the(target(1)), the(target(2))))"),
        ("Return target land to its owner's hand, then that player shuffles", "shuffle(owner_of(the(target(1))))"),
        ("When Test dies, create X Food tokens, where X is its power", "total(power, this)"),
        ("When you cast a spell that targets this creature, untap it", "untap(this)"),
        ("When a land enters, this land becomes a copy of it", "copy_of(the(subject))"),
        (
            "When a creature enters, if its power is less than Test's power or its toughness is 1, draw a card",
            "total(toughness, the(subject))",
        ),
        ("When a player casts a spell, they draw a card and lose 1 life", "lose_life(the(other_party), _)"),
        ("When a player casts a spell, each other player shuffles", "besides(the(other_party))"),
        (
            "Exile target card from a graveyard. If it was a creature card, create a Food token. "
            "If it was a land card, draw a card",
            "if(exists(and(card_of(the(target(1))), _)), draw(_, _))",
        ),
    ],
)
def test_a_pronoun_finds_its_antecedent(text, pattern):
    assert_has(text, pattern)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("{1}: Tap target creature, then untap another target creature", "besides(the(target(1)))"),
        ("{1}: Tap target Equipment, then untap another target creature", "and(_, other)"),
        ("Choose a creature, then destroy all other creatures", "besides(the(picked(1)))"),
        ("Enchanted creature gets +1/+1 for each other creature", "besides(host)"),
        ("Enchanted creature gets +1/+1 for each other enchantment", "and(other, _)"),
        ("When a land enters, tap each other land with the same name as it", "besides(the(subject))"),
    ],
)
def test_other_leaves_out_the_right_thing(text, pattern):
    assert_has(text, pattern)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("Tap target artifact or creature with flying", f"or(is(type(artifact)), and({CREATURE}, is(keyword(_))))"),
        ("Tap target artifact or creature with mana value 2", "and(or(_, _), whose(mana_value, _, _))"),
        ("Tap target Goblin or Elf creature", f'and(is(subtype("Goblin")), {CREATURE})'),
        ("Tap target nonbasic land or tapped creature", f"or(and(non(_), _), and(is(tapped), {CREATURE}))"),
        ("Tap all red creatures or land creatures", f"or(and(is(color(r)), {CREATURE}), _)"),
        ("Tap all nontoken artifacts and lands you control", "and(non(token), and(or(_, _), controlled_by(you)))"),
        ("Tap each creature with power greater than its toughness", "total(toughness, the(candidate))"),
        ("Tap each land named Bay of Storms you control", 'and(is(name("Bay of Storms")), controlled_by(you))'),
    ],
)
def test_words_go_with_their_own_nouns(text, pattern):
    assert_has(text, pattern)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("If you control a Forest, tap target land. Destroy it", "if(_, and(tap(_), destroy(_)))"),
        ("Tap target land. If it's a Forest, draw a card. Destroy it", "and(if(_, draw(_, _)), destroy(_))"),
        ("You may pay {1}. If you do, draw a card. You gain 1 life", "if(succeeded, and(draw(_, _), gain_life(_, _)))"),
        (
            "You may pay {1}. If you do, you may discard a card. If you do, draw a card",
            "if(succeeded, and(may_pay(_, _), if(succeeded, draw(_, _))))",
        ),
        (
            "Draw a card. You gain 1 life. If you control a Forest, draw two cards instead",
            "and(if(_, draw(_, n(2)), draw(_, n(1))), gain_life(_, _))",
        ),
        ("Each creature has flying as long as it's tapped", "affects(and(_, such_that(_)), _)"),
    ],
)
def test_a_condition_governs_the_right_instructions(text, pattern):
    assert_has(text, pattern)


@pytest.mark.parametrize(
    "text",
    [
        "Create a Food token. Create a Clue token. Tap it",
        "Exile a card from your graveyard: Exile target player's graveyard. Draw a card for each card exiled this way",
        "Target player draws a card and loses 1 life unless they pay {1}",
        "Sacrifice a land or discard a card",
        "Tap target creature and target land. Destroy it",
        "When a creature enters, tap all other creatures",
        "When Test attacks, you may sacrifice a creature. If you do, it gets +1/+1 until end of turn",
        "Draw X cards. You gain X life, where X is the number of lands you control",
        "Gain control of target land an opponent controls. That player draws a card",
    ],
)
def test_what_could_mean_two_things_is_refused(text):
    with pytest.raises(Unresolved):
        meaning(text)


def test_a_host_that_would_have_to_be_chosen_among_the_legal_ones_is_not_read():
    text = "return target Aura card from your graveyard to the battlefield attached to {}"
    assert Parser(text.format("target creature")).readings("action")
    assert not Parser(text.format("a creature you control")).readings("action")


def test_a_list_of_names_is_no_name():
    assert Parser("land named Bay and Cove").readings("singular_set") == []


def test_a_line_written_for_the_case_beats_a_general_one():
    (reading,) = Parser("copy target spell twice").readings("action")
    assert "fallback" not in {term.name for term in subterms(reading)}
