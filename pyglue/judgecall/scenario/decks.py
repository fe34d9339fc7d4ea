"""Deals a player's `deck`: its commanders, what the scenario has elsewhere, and the rest as the library."""

from collections import Counter
from dataclasses import replace

from judgecall.cards.card import Card
from judgecall.scenario import decklists, fields, vocabulary
from judgecall.scenario.card_lines import CardLine
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.model import Action, Entry, Player
from judgecall.scenario.names import Names
from judgecall.scenario.sections import COMMANDER_DECK, Sections
from judgecall.terms import MAX_NUMBER

_STEP_ORDER = list(vocabulary.STEPS.values())
_DECLARING_STEPS = {"attack": "declare_attackers", "block": "declare_blockers"}


def deal_decks(players: list[Player], decks: dict[str, Node], names: Names, game_format: str) -> list[Player]:
    """Only the commanders are loaded, since a card that is only in a deck isn't listed."""
    for name, node in decks.items():
        commanders, main, sideboard = _read_deck(node, f"{name}'s deck", names, game_format == "commander")
        for card in commanders:
            names.cards[card.name] = card
            players = _with_commander(players, name, card, node.line)
        owned = _owned(players, name)
        if game_format == "commander" and main.total() >= COMMANDER_DECK and not any(e.commander for e in owned):
            raise InvalidScenario(
                node.line,
                f"{name}'s deck doesn't say which card is the commander. Write \"(commander)\" at the end of its line, "
                'or list it in a zone as "NAME (commander)"',
            )
        elsewhere: Counter[Card] = Counter()
        for entry in owned:
            elsewhere[entry.card] += entry.count
        elsewhere -= Counter(commanders)
        library = [
            Entry(card, 1, "library", node.line, count, shuffled=True)
            for card, count in sorted((main - elsewhere).items(), key=lambda pile: pile[0].name)
        ]
        outside = sorted(sideboard - (elsewhere - main), key=lambda card: card.name)
        players = [
            replace(player, entries=player.entries + library, library_given=True, sideboard=tuple(outside))
            if player.name == name
            else player
            for player in players
        ]
    return players


def _read_deck(
    node: Node, what: str, names: Names, is_commander_game: bool
) -> tuple[list[Card], Counter[Card], Counter[Card]]:
    def card_of(line: CardLine) -> Card:
        if state := next((key for key in line.details if key not in ("count", "commander")), None):
            raise InvalidScenario(line.line, f"{state} is for a card in a zone; list the card there")
        if line.name.lower().endswith((".txt", ".dek")) or line.name.startswith("http"):
            raise InvalidScenario(line.line, "deck takes the list itself. Export it as text, and paste that after |")
        return names.known_card(line.name, line.line)[0]

    def counted(section: decklists.Section) -> Counter[Card]:
        cards: Counter[Card] = Counter()
        for line in sections.cards(section):
            cards[card_of(line)] += line.count
            if cards.total() > MAX_NUMBER:
                raise InvalidScenario(line.line, f"a deck can have at most {MAX_NUMBER:,} cards")
        return +cards

    text = node.value or "\n".join(fields.text(item, "a line of deck") for item in fields.items(node, "deck"))
    with decklists.within(node, what):
        sections = Sections(decklists.blocks_of(text, names.find_card), card_of, is_commander_game)
        commanders, main = list(counted("commander")), counted("deck")
        if not commanders and not main:
            raise InvalidScenario(1, "the deck has no cards")
        # A list may name its commander among the other cards too.
        return commanders, main - Counter(commanders), counted("sideboard")


def _owned(players: list[Player], owner: str) -> list[Entry]:
    return [
        entry
        for player in players
        for entry in player.entries
        if (entry.owner or player.name) == owner and entry.count and not entry.token
    ]


def _with_commander(players: list[Player], owner: str, card: Card, line: int) -> list[Player]:
    """It is in the command zone, unless it is listed in another."""
    listed = [entry for entry in _owned(players, owner) if entry.card == card]
    if any(entry.commander for entry in listed):
        return players
    if sum(entry.count for entry in listed) > 1:
        raise InvalidScenario(
            listed[-1].line, f'{owner} has more than one {card.name}. Write "(commander)" after the one that is'
        )
    waiting = [] if listed else [Entry(card, 1, "command", line, commander=True)]

    def marked(entry: Entry) -> Entry:
        return replace(entry, commander=True) if listed and entry is listed[0] else entry

    return [
        replace(player, entries=[*map(marked, player.entries), *waiting * (player.name == owner)]) for player in players
    ]


def without_cards_cast(players: list[Player], actions: list[Action], active: str, turn: int, step: str) -> list[Player]:
    """A card that is cast or played without being listed is out of its player's deck from the start."""
    same_turn = True
    for action in actions:
        if goal := action.step or _DECLARING_STEPS.get(action.kind):
            steps_ahead = _STEP_ORDER.index(goal) - _STEP_ORDER.index(step)
            comes_round = steps_ahead < 0 or (steps_ahead == 0 and action.kind == "advance" and not action.turn)
            same_turn &= not comes_round and action.turn in (None, turn)
            step = goal
        holders = [player.name for player in players if any(_holds(entry, action) for entry in player.entries)]
        if holders and not action.by and not same_turn:
            raise InvalidScenario(
                action.line, f"{action.summary} needs `by`, to say whose deck the card comes out of in a later turn"
            )
        if (taker := action.by or active) in holders:
            players = [_without(player, action) if player.name == taker else player for player in players]
    return players


def _holds(entry: Entry, action: Action) -> bool:
    return entry.shuffled and entry.card == action.conjures


def _without(player: Player, action: Action) -> Player:
    entries = (replace(entry, count=entry.count - _holds(entry, action)) for entry in player.entries)
    return replace(player, entries=[entry for entry in entries if entry.count or not entry.shuffled])
