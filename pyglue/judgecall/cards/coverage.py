"""How many tournament cards are supported, and what blocks the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from judgecall.cards.card import Card

POPULAR_RANK = 1000
_BLOCKERS_SHOWN = 30


def _weight(card: Card) -> float:
    """1 for an unplayed card, about 2 at rank 1,000, and up to 11 for the most played."""
    return 1 + (POPULAR_RANK / (card.popularity + 100) if card.popularity else 0)


def measure(cards: Iterable[Card]) -> dict[str, Any]:
    """As `judgecall coverage --json` gives it."""
    tournament = sorted((card for card in cards if card.in_tournaments), key=lambda card: (-_weight(card), card.name))
    popular = [card for card in tournament if card.popularity and card.popularity <= POPULAR_RANK]
    blocked = defaultdict(list)
    for card in tournament:
        for words in {words for face in card.faces for _, words in face.blockers}:
            blocked[words].append(card)
    weights = {words: sum(map(_weight, blocked[words])) for words in sorted(blocked)}
    return {
        "cards": len(tournament),
        "supported": sorted(card.name for card in tournament if card.supported),
        "popular": len(popular),
        "popular_supported": sum(card.supported for card in popular),
        "blockers": [
            {
                "stopped_at": words,
                "cards": len(blocked[words]),
                "weight": round(weight),
                "example": blocked[words][0].name,
            }
            for words, weight in Counter(weights).most_common(_BLOCKERS_SHOWN)
        ],
    }
