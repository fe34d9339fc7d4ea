"""The cards that are loaded in case a card of a library that was left out turns out to be one of them."""

from collections.abc import Iterable

from judgecall.cards.card import Card
from judgecall.cards.pack import Pack
from judgecall.stored import stored_by_rules


@stored_by_rules
def basic_cards() -> tuple[Card, ...]:
    cards = (card for card in Pack().cards() if card.in_tournaments)
    return tuple(card for card in cards if "supertype(basic)" in card.faces[0].characteristics)


def stand_ins_for(cards: Iterable[Card]) -> tuple[Card, ...]:
    """They cost time, so they come only with a search for a land. Without them, more is `unsupported`."""
    texts = (text for card in cards for face in card.faces for _, text in face.abilities)
    kinds = {kind for card in basic_cards() for kind in card.faces[0].characteristics if "type(" in kind}
    is_wanted = any("findable(" in text and any(kind in text for kind in kinds) for text in texts)
    return basic_cards() if is_wanted else ()
