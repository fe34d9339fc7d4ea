"""Words that lean on an earlier instruction or on the card's type, in made-up phrases."""

import pytest
from judgecall.cards.compiler import compile_card
from judgecall.terms import fits, parse, subterms


def compiled(text, type_line="Enchantment"):
    return compile_card({"name": "Test", "type_line": type_line, "oracle_text": f"{text}."})


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        (
            "When a land enters, put an Aura card from your hand onto the battlefield attached to it",
            "onto(the(subject))",
        ),
        ("{1}: Return this card from your graveyard to the battlefield. It gains flying", "affects(this, _)"),
        (
            "{1}: Flip a coin at end of combat. If you win the flip, draw a card",
            "triggered(_, and(flip_coins(_, _), if(_, draw(_, _))))",
        ),
        (
            "{1}: Exile target land. Return it to the battlefield at end of combat. It gains flying",
            "triggered(_, and(move(_, battlefield, _), until(_, _)))",
        ),
        (
            "Whenever a player attacks an opponent, that attacking player creates a 1/1 red Elf creature token "
            "that's attacking that opponent",
            "attacking(the(other_party))",
        ),
        ("{1}: For each land, destroy it unless its controller pays 1 life", "together(for_each(_, _, if(_, _)))"),
        ("{1}: For each land, you lose 1 life and you gain 2 life", "gain_life(you, times(n(2), count(_)))"),
        ("{1}: Each player may search their library for a card and exile it", "together(_)"),
        (
            "{1}: Reveal the top two cards of your library. You may pay {1}. If you do, exile one of them. "
            "Put the rest into your hand",
            "and(if(succeeded, _), move(remaining(_), hand))",
        ),
        ("Whenever an Elf deals damage to a creature, untap that Elf and tap that creature", "tap(the(subject))"),
        ("Whenever an Elf deals damage to you or a creature you control, tap that creature", "tap(the(other_party))"),
        ("Whenever an opponent discards a card, exile it from their graveyard", "move(still_in(_, _), exile)"),
        ("{1}: Exile two target land cards from an opponent's graveyard", "jointly(_, one_owner)"),
        (
            "{1}: Flip a coin. If you win the flip, tap target land. If you lose the flip, untap it",
            "and(if(_, tap(_)), if(_, untap(the(target(1)))))",
        ),
        ("{1}: Counter target Arcane instant or sorcery spell", 'and(is(subtype("Arcane")), or(_, _))'),
        ("{1}: Tap all Elves and creatures with reach", 'or(is(subtype("Elf")), and(_, is(keyword(reach))))'),
        ("{1}: Tap each equipped creature and land", "or(and(is(equipped), _), is(type(land)))"),
        ("{1}: Tap a creature with the least power among Elves", 'and(whose(_, _, _), permanents(is(subtype("Elf"))))'),
    ],
)
def test_it_is_read(text, pattern):
    terms = [parse(ability) for _, ability in compiled(text).faces[0].abilities]
    assert any(fits(parse(pattern), part) for term in terms for part in subterms(term)), terms


@pytest.mark.parametrize(
    "text",
    [
        "Sacrifice a land: Mill a card, then return that card from your graveyard to your hand",
        "{1}: You may untap all Elves. If you do, draw a card",
        "{1}: You may return target land card from your graveyard to the battlefield. Exile it at end of combat",
        '{1}: Exile target land. Create a Food token. It gains "{1}: Return the exiled card to the battlefield."',
        "{1}: Destroy all Elves and all lands you control, then draw that many cards",
        "{1}: Tap target land an opponent controls if that player controls no other lands",
        "{1}: Exile target land card from target opponent's graveyard",
        "{1}: Tap target Elf. When it dies this turn, draw a card. Target creature you control fights that creature",
        "{1}: When this enchantment dies this turn, draw a card. Whenever an Elf dies this turn, draw a card",
        "Whenever you discard one or more cards, you gain 1 life for each card discarded this way",
        "{1}: Destroy target permanent. If an Elf was destroyed this way, draw a card. Otherwise, its owner shuffles",
        "{1}: Reveal the top two cards of your library. Exile one of them and put the rest into your hand. "
        "Exile all land cards revealed this way",
        "{1}: Attach target Aura attached to a land to another land",
        "{2}: Tap target land. This ability costs {1} less to activate if it targets a Forest",
        "{1}: Return each other card exiled with this enchantment to its owner's hand",
    ],
)
def test_it_is_refused(text):
    assert not compiled(text).supported


def test_an_aura_is_no_creature_to_be_other_than():
    assert compiled("Other creatures have flying").supported
    assert not compiled("Other creatures have flying", "Enchantment — Aura").supported
