"""Reads a document as a scenario."""

from judgecall.scenario import fields, vocabulary
from judgecall.scenario.actions import MAX_TURN, read_action
from judgecall.scenario.board import read_players
from judgecall.scenario.decks import without_cards_cast
from judgecall.scenario.documents import InvalidScenario, Node, from_data, well_formed
from judgecall.scenario.expectations import ExpectationReader
from judgecall.scenario.files import Document
from judgecall.scenario.ignoring import ignored_cards
from judgecall.scenario.model import Player, Scenario
from judgecall.scenario.names import Names
from judgecall.scenario.stand_ins import stand_ins_for

KEYS = (
    "title",
    "source",
    "cites",
    "format",
    "players",
    "active",
    "turn",
    "step",
    "timestamps",
    "day_or_night",
    "libraries",
    "cards",
    "ignore_unread",
    "actions",
    "choose",
    "expect",
    "vary",
)


def read_data(data: object) -> Scenario:
    """From Python's own dicts, lists and scalars."""
    return read_scenario(Document("", from_data(data)))


def read_scenario(document: Document, names: Names | None = None) -> Scenario:
    """Raises InvalidScenario. `names` is for a caller that has cards of its own."""
    node, names = well_formed(document.content), names or Names()
    given = fields.mapping(node, "a scenario", KEYS)
    if "vary" in given:
        raise InvalidScenario(given["vary"].line, "vary makes this a family of boards; use `judgecall check` on it")
    if "players" not in given:
        raise InvalidScenario(node.line, "a scenario needs players")
    for key in ("title", "source"):
        if key in given:
            fields.text(given[key], key)
    for card in fields.items(given.get("cards"), "cards"):
        names.define_card(card)
    game_format = fields.choice(given["format"], "format", vocabulary.FORMATS) if "format" in given else "constructed"
    players = read_players(given["players"], names, game_format)
    if game_format == "two_headed_giant":
        _check_teams(players, given["players"].line)
    listed = set(names.cards)
    names.cards |= {entry.card.name: entry.card for player in players for entry in player.entries if entry.shuffled}
    actions = [read_action(action, names, listed) for action in fields.items(given.get("actions"), "actions")]
    if early := next((action for action in actions[:-1] if action.kind == "pause"), None):
        raise InvalidScenario(early.line, "pause stops the game, so it must be the last action")
    reader = ExpectationReader(names, listed)
    expectations = [reader.read(item) for item in fields.items(given.get("expect"), "expect")]
    active = names.player(given["active"], "active") if "active" in given else players[0].name
    turn = fields.number(given["turn"], "turn", 1, MAX_TURN) if "turn" in given else 1
    step = vocabulary.step(given["step"]) if "step" in given else "main1"
    ignoring = ignored_cards(given.get("ignore_unread"), names)
    blank = "libraries" in given and fields.choice(given["libraries"], "libraries", {"unknown": False, "blank": True})
    any_unknown = not blank and not all(player.library_given for player in players)
    return Scenario(
        document.file,
        node.line,
        document.title,
        [fields.text(rule, "a rule number") for rule in fields.items(given.get("cites"), "cites")],
        game_format,
        without_cards_cast(players, actions, active, turn, step),
        active,
        turn,
        step,
        timestamps_listed=_timestamps_listed(given.get("timestamps"), players),
        day_or_night=fields.choice(given["day_or_night"], "day_or_night", {"day": "day", "night": "night"})
        if "day_or_night" in given
        else None,
        cards=[card.without_unread() if card.name in ignoring else card for card in names.cards.values()],
        actions=actions,
        pins=[
            [fields.text(words, "a choice") for words in fields.items(pin, "choose")]
            for pin in fields.items(given.get("choose"), "choose")
        ],
        questions=reader.questions,
        expectations=[entry for entry in expectations if entry.kind != "unsupported"],
        refusals=tuple(entry for entry in expectations if entry.kind == "unsupported"),
        subtypes=sorted(names.subtypes),
        ignored=tuple(line for name in sorted(ignoring) for line in names.cards[name].unread),
        custom_unread=tuple(line for card in names.custom_cards if card.name not in ignoring for line in card.unread),
        blank_libraries=blank,
        stand_ins=stand_ins_for(names.cards.values()) if any_unknown else (),
    )


def _timestamps_listed(node: Node | None, players: list[Player]) -> bool:
    if not (node and fields.choice(node, "timestamps", {"any": False, "listed": True})):
        return False
    if own := next((entry for player in players for entry in player.entries if entry.timestamp is not None), None):
        raise InvalidScenario(own.line, "timestamp can't be used with timestamps: listed; remove one of them")
    return True


def _check_teams(players: list[Player], line: int) -> None:
    if len(players) % 2 or len(players) < 4:
        raise InvalidScenario(line, "two-headed giant needs two players on each of at least two teams")
    for first, second in zip(players[::2], players[1::2], strict=True):
        if None not in (first.life, second.life) and first.life != second.life:
            raise InvalidScenario(
                line, f"{first.name} and {second.name} share one life total, but two different ones are given"
            )
