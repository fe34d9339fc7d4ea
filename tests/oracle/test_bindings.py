"""What a term reads must be bound, and by the right thing."""

import pytest
from judgecall.oracle.reading import read_text
from judgecall.terms import fits, make, parse, subterms


def read(text):
    is_spell = not text.startswith(("When", "If a triggered", "Creatures", "{"))
    return read_text(text, make("f", "Test", 1), ("Test",), is_spell)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        (
            "Search your library for a card with mana value X, where X is the sacrificed creature's power. "
            "Exile that card.",
            "move(the(picked(1)), exile)",
        ),
        (
            "Whenever a card is put into an opponent's graveyard from anywhere, that player scries 1.",
            "scry(owner_of(the(subject)), _)",
        ),
        (
            "Choose any target. Reveal the top card of your library. Test deals 1 damage to that permanent or player.",
            "deal(_, _, the(target(1)))",
        ),
        (
            "Tap target creature. Each creature you control deals damage equal to its toughness to that creature.",
            "deal(the(each(_)), _, the(target(1)))",
        ),
        (
            "Tap target creature. Reveal cards from the top of your library until you reveal a land card. "
            "Destroy that creature.",
            "destroy(the(target(1)))",
        ),
        ("Create a Food token. Choose a token you control. Tap that token.", "tap(the(picked(1)))"),
        ("{1}: Return this card from your graveyard to the battlefield. It gains reach.", "affects(this, _)"),
        ("When an Elf enters, if you control two or more other Elves, draw a card.", "besides(the(subject))"),
        (
            "When a land enters, Test deals 1 damage to any target. Tap that land.",
            "tap(the(subject))",
        ),
        ("Draw a card for each card returned to your hand this way.", "owned_by(you)"),
        ("Target player puts the cards from their hand on top of their library.", "aim(target(1, _, players))"),
        (
            "If a triggered ability of an Elf or another Bear you control triggers, it triggers an additional time.",
            "and(or(_, _), controlled_by(you))",
        ),
    ],
)
def test_a_reference_finds_the_right_thing(text, pattern):
    ((_, ability),) = read(text).abilities
    assert any(fits(parse(pattern), part) for part in subterms(ability)), str(ability)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Choose target creature. Draw a card.", "a target that nothing uses"),
        ("Creatures of the chosen color get +1/+1.", "a choice that nothing makes"),
        (
            "Look at the top three cards of your library. You may exile one of those cards if it's red.",
            "a condition on what isn't chosen yet",
        ),
        ("If a land you control would die this turn, exile it instead. Tap it.", "an event that is over"),
        ("Whenever one or more cards are milled, draw a card for each card milled this way.", "this way"),
        ("When you discard one or more cards, you gain 1 life for each card discarded this way.", "this way"),
        ("Create a Food token. If that token is red, create two Food tokens instead.", "this way"),
        ("Draw two cards. For each card drawn this way, exile a card from your hand.", "each"),
        (
            'Choose a color. You get an emblem with "Creatures of the chosen color get +1/+1."',
            "a choice that a new object wouldn't know",
        ),
        ("Each player creates a Food token and puts a charge counter on it for each land they control.", "each"),
        ("Reveal the top card of your library. If it's red, you may exile it. Otherwise, draw a card.", "otherwise"),
        ('Exile target land. Target creature gains "{1}: Put the exiled card into your hand."', "the exiled card"),
    ],
)
def test_what_nothing_binds_is_refused(text, reason):
    assert read(text).blockers == {1: f"(unclear: {reason})"}
