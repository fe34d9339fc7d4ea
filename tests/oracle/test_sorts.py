"""A reference must be of the sort that its slot needs, in made-up phrases."""

import pytest
from judgecall.cards.compiler import compile_card
from judgecall.terms import fits, parse, subterms


def face(text):
    return compile_card({"name": "Test", "type_line": "Artifact", "oracle_text": f"{text}."}).faces[0]


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("Whenever an Elf attacks, draw a card and reveal it", "reveal(you, this_way(drawn))"),
        ("{1}: Tap target Elf. Exile target card from a graveyard. Untap it", "untap(the(target(1)))"),
        (
            "{1}: Exile target land card from a graveyard. Create a Food token. You may play it this turn",
            "the(target(1))",
        ),
        ("{1}: Tap target Elf. Counter target instant spell. You gain life equal to its power", "the(target(1))"),
        ("{1}: Tap target Elf. Create two Food tokens. Destroy it", "destroy(the(target(1)))"),
        ("Whenever you gain life, draw a card for each Elf, then discard that many cards", "noted(cards_to_draw)"),
        ("Whenever you gain life, draw a card, then mill that many cards", "mill(you, number(event_amount))"),
        ("Whenever equipped creature deals damage to another creature, draw a card", "besides(host)"),
        (
            "Whenever an Elf enters, if you control a Swamp, draw a card. If that creature is red, tap target land. "
            "It doesn't untap during its controller's next untap step",
            "if(_, and(tap(_), freeze(_)))",
        ),
        ("{1}: For each Elf, target player loses 1 life", "lose_life(_, times(n(1), count(_)))"),
        ("{1}: For each Elf, add one mana of any color", "for_each(_, _, add_mana(_, n(1), _))"),
    ],
)
def test_it_means(text, pattern):
    assert not face(text).blockers
    ((_, ability),) = face(text).abilities
    assert any(fits(parse(pattern), term) for term in subterms(parse(ability)))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{1}: Exile target card from a graveyard. Untap it", "it"),
        ("{1}: Tap target Elf. Counter it", "a pronoun with nothing before it"),
        ("{1}: Look at the top card of your library. If it's an instant spell, draw a card", "it"),
        ("Whenever you gain life, create a Food token for each Elf, then mill that many cards", "that much"),
        ("{1}: Each player draws a card and reveals it", "each"),
        ("Whenever an Elf deals damage to another creature, draw a card", "other"),
        ("{1}: Sacrifice an Elf. Target creature gets -X/-X this turn, where X is that creature's power", "that one"),
        ("{1}: Target player sacrifices an Elf, a land, and an artifact", "choices that limit each other"),
        ("{1}: Target Elf gains reach this turn. It gains flying instead if you control a Swamp", "how long it lasts"),
        ("{1}: You may learn. If you do, draw a card", "if you do"),
    ],
)
def test_it_is_refused(text, reason):
    assert face(text).blockers == ((1, f"(unclear: {reason})"),)
