"""Lines of a decklist, as Arena, Moxfield and MTGO export them."""

import re
from collections.abc import Callable

from judgecall.scenario.documents import InvalidScenario, Node

_LINE = re.compile(r"(?:([0-9]+) ?[x×]?\s+)?(.+?)(?:\s+\(\w{2,6}\)(?:\s+[^\s*]+)?)?(?:\s+\*\w+\*)*", re.IGNORECASE)
_MTGO_CARD = re.compile(r"<Cards\b")
_SECTIONS = {"deck", "main", "maindeck", "mainboard"}
_OTHER_SECTIONS = {"sideboard", "commander", "companion", "maybeboard"}


def count_and_name(line: str, is_card: Callable[[str], object]) -> tuple[str, str]:
    """`2x Name (SET) 123 *F*` gives its count and name."""
    match = _LINE.fullmatch(line[:300])
    count, name = (match[1] or "1", match[2]) if match else ("1", line)
    # MTGO joins a split card's halves with one slash.
    halves = re.sub(r"\s*/+\s*", " // ", name)
    return count, halves if not is_card(name) and is_card(halves) else name


def lines_of(block: Node) -> list[Node]:
    """The cards of a list that is pasted as one block of text, starting on the line after its key."""
    cards = []
    for number, line in enumerate((block.value or "").split("\n"), block.line + 1):
        heading = line.strip().lower().removesuffix(":")
        if heading in _OTHER_SECTIONS:
            raise InvalidScenario(
                number, f'the list has a "{heading}" section. Remove it, or move its cards to their own zone'
            )
        if _MTGO_CARD.search(line):
            raise InvalidScenario(number, "this is MTGO's XML format. Export the deck as text instead")
        if heading and heading not in _SECTIONS and not heading.startswith(("//", "#", "<")):
            cards.append(Node(number, line.strip()))
    return cards
