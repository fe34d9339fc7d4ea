"""Says which cards of a decklist are the deck, the commander and the sideboard, or that the list doesn't tell."""

from collections import defaultdict
from collections.abc import Callable

from judgecall.cards.card import Card
from judgecall.scenario import fields
from judgecall.scenario.card_lines import CardLine, IsCard, states_in
from judgecall.scenario.decklists import Block, Section, blocks_of
from judgecall.scenario.documents import InvalidScenario

# The sizes that lists usually have. They only tell one layout from another: no deck is refused for its size.
_LIMITED, _CONSTRUCTED, COMMANDER_DECK = 40, 60, 100
_USUAL_SIZES = (_LIMITED, _CONSTRUCTED, 80, COMMANDER_DECK)
_SIDEBOARD = 15
_COMMANDERS = 2


def zone_cards(text: str, zone: str, is_card: IsCard) -> list[CardLine]:
    """The cards of a list that is pasted into one zone. It may hold nothing that belongs elsewhere."""
    blocks = blocks_of(text, is_card, may_have_headings=zone == "library")
    is_deck = zone == "library" or sum(block.size for block in blocks) >= _LIMITED
    for place, block in enumerate(blocks):
        is_state = block.is_marked and "commander" in block.cards[0].details
        if block.section not in (None, "deck") and any(later.cards for later in blocks[place:]) and not is_state:
            remedy = "Give the list as the player's deck, or remove that section"
            raise InvalidScenario(block.line, f"the list has a {block.section} section. {remedy}")
        if is_deck and place and _is_unlabelled(block):
            remedy = "Give the list as the player's deck, or remove the blank line or the cards after it"
            raise InvalidScenario(block.line, f"the cards after the blank line may be a sideboard. {remedy}")
        _refuse_last_category(blocks[:place], block, blocks[place + 1 :])
    cards = [card for block in blocks for card in block.cards]
    for card in cards:
        if dict(states_in(card.category, card.line)).keys() - {"token"}:
            raise InvalidScenario(card.line, f"a state goes in round brackets: ({card.category})")
    return cards


def _is_unlabelled(block: Block) -> bool:
    return not (block.heading or block.section or block.is_marked)


def _size(blocks: list[Block]) -> int:
    return sum(block.size for block in blocks)


def _doubt(block: Block, hint: str = "") -> InvalidScenario:
    return InvalidScenario(
        block.line,
        f"the cards from {fields.shown(block.cards[0].name)} on may or may not be part of the deck. "
        f'Put a line above them that says "Deck", "Sideboard" or "Commander"{hint}',
    )


def _refuse_last_category(main: list[Block], block: Block, later: list[Block]) -> None:
    """A few cards after a whole deck may be its sideboard, under a name of the owner's."""
    if block.heading and not block.section and not later and 0 < block.size <= _SIDEBOARD:
        size = _size(main)
        if size in _USUAL_SIZES[1:] and size + block.size not in _USUAL_SIZES:
            raise _doubt(block)


class Sections:
    def __init__(self, blocks: list[Block], card_of: Callable[[CardLine], Card], is_commander_game: bool) -> None:
        self._card_of = card_of
        self._blocks: dict[Section, list[Block]] = defaultdict(list)
        blocks = list(blocks)
        if is_commander_game and not any(block.section == "commander" for block in blocks):
            self._take_unlabelled_commanders(blocks)
        unplaced = self._follow_headings(blocks)
        self._place(unplaced, blocks)
        if is_commander_game and not self._blocks["commander"]:
            self._take_commanders_from_sideboard()
        if _size(self._blocks["commander"]) > _COMMANDERS:
            extra = self.cards("commander")[: _COMMANDERS + 1][-1]
            raise InvalidScenario(extra.line, 'this makes more than two commanders. Put "Deck" above the other cards')

    def cards(self, section: Section) -> list[CardLine]:
        return [card for block in self._blocks[section] for card in block.cards]

    def _main(self) -> list[Block]:
        return [*self._blocks["commander"], *self._blocks["deck"]]

    def _have(self, blocks: list[Block], characteristic: str) -> set[bool]:
        cards = (self._card_of(card) for block in blocks for card in block.cards)
        return {characteristic in card.faces[0].characteristics for card in cards}

    def _could_command(self, blocks: list[Block]) -> bool:
        return _size(blocks) <= _COMMANDERS and self._have(blocks, "supertype(legendary)") == {True}

    def _take_unlabelled_commanders(self, blocks: list[Block]) -> None:
        """MTGO and Moxfield put them last, after a blank line. People also put them first."""
        ends = [block for block in (blocks[-1], blocks[0]) if _is_unlabelled(block)] if len(blocks) > 1 else []
        found = [block for block in ends if self._could_command([block])]
        if len(found) > 1:
            raise _doubt(found[0])
        if found:
            self._refuse_companion(found, [block for block in blocks if block is not found[0]][:1])
            blocks.remove(found[0])
            self._blocks["commander"] += found

    def _take_commanders_from_sideboard(self) -> None:
        """That is where MTGO keeps them."""
        aside = self._blocks["sideboard"]
        is_companion = any("companion" in block.heading.lower() for block in aside)
        if not is_companion and _size(self._main()) != COMMANDER_DECK and self._could_command(aside):
            self._refuse_companion(aside, self._main())
            self._blocks["commander"], self._blocks["sideboard"] = aside, []

    def _refuse_companion(self, commanders: list[Block], main: list[Block]) -> None:
        if _size(main) <= COMMANDER_DECK < _size(main) + _size(commanders):
            raise InvalidScenario(
                commanders[0].line, 'the list doesn\'t say which card is the commander. Put "Commander" above it'
            )

    def _follow_headings(self, blocks: list[Block]) -> list[tuple[Block, Section]]:
        """Gives back the blocks whose place depends on the whole list, each with the section that it follows."""
        unplaced: list[tuple[Block, Section]] = []
        current: Section = "deck"
        previous = Block(0, section="deck")
        for block in blocks:
            if block.is_marked:
                self._blocks[block.section or current].append(block)
            elif block.section or not previous.cards:
                current = block.section or current
                self._blocks[current].append(block)
            elif current == "commander" or "companion" in previous.heading.lower():
                current = "deck"
                self._blocks[current].append(block)
            elif current == "deck" and (block.heading or not self._blocks["deck"]):
                _refuse_last_category(self._main(), block, blocks[blocks.index(block) + 1 :][:1])
                self._blocks[current].append(block)
            else:
                unplaced.append((block, current))
            previous = block
        return unplaced

    def _place(self, unplaced: list[tuple[Block, Section]], blocks: list[Block]) -> None:
        in_deck = [block for block, section in unplaced if section == "deck"]
        sideboard_lines = [block.line for block in self._blocks["sideboard"]]
        if in_deck and in_deck[-1].line < max(sideboard_lines, default=0):
            self._blocks["deck"] += in_deck
        elif len(in_deck) == 1 and in_deck[0] is blocks[-1] and self._is_sideboard(in_deck[0]):
            self._blocks["sideboard"] += in_deck
        elif in_deck:
            raise _doubt(in_deck[-1], ", and remove the blank lines inside the deck" * (len(in_deck) > 1))
        # Categories in alphabetical order may go on with the deck after its sideboard.
        aside = [(block, section) for block, section in unplaced if section != "deck"]
        whole = COMMANDER_DECK if self._blocks["commander"] else _CONSTRUCTED
        missing = whole - _size(self._main())
        if aside and missing > 0 and missing != _size([block for block, _ in aside]):
            raise _doubt(aside[0][0])
        for block, section in aside:
            self._blocks["deck" if missing > 0 else section].append(block)

    def _is_sideboard(self, last: Block) -> bool:
        """Whether the cards after the one blank line can't just as well be the rest of the deck."""
        size = _size(self._main())
        if last.size > _SIDEBOARD or size + last.size in _USUAL_SIZES:
            return False
        if size >= _CONSTRUCTED or size == _LIMITED:
            return True
        mixed = self._have(self._main(), "type(land)") == {True, False}
        return mixed and last.size < size and size + last.size < _CONSTRUCTED
