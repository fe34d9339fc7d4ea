"""How many tournament cards are supported, and what blocks the rest."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from judgecall.cards.card import Card

POPULAR_RANK = 1000


@dataclass(frozen=True)
class Blocker:
    words: str
    cards: tuple[str, ...]
    """The cards that it stops, most played first."""
    weight: float


@dataclass(frozen=True)
class Coverage:
    cards: int
    supported: tuple[str, ...]
    popular: int
    popular_supported: int
    blockers: tuple[Blocker, ...]


def _weight(card: Card) -> float:
    """1 for an unplayed card, about 2 at rank 1,000, and up to 11 for the most played."""
    return 1 + (POPULAR_RANK / (card.popularity + 100) if card.popularity else 0)


def measure(cards: Iterable[Card]) -> Coverage:
    tournament = sorted((card for card in cards if card.in_tournaments), key=lambda card: (-_weight(card), card.name))
    popular = [card for card in tournament if card.popularity and card.popularity <= POPULAR_RANK]
    blocked = defaultdict(list)
    for card in tournament:
        for words in {words for face in card.faces for _, words in face.blockers}:
            blocked[words].append(card)
    blockers = [
        Blocker(words, tuple(card.name for card in group), sum(map(_weight, group))) for words, group in blocked.items()
    ]
    return Coverage(
        len(tournament),
        tuple(sorted(card.name for card in tournament if card.supported)),
        len(popular),
        sum(card.supported for card in popular),
        tuple(sorted(blockers, key=lambda blocker: (-blocker.weight, blocker.words))),
    )
