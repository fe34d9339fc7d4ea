"""Reads scenario files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from judgecall.scenario import fields, vocabulary
from judgecall.scenario.actions import MAX_TURN, read_action
from judgecall.scenario.board import read_players
from judgecall.scenario.documents import InvalidScenario, Node, read_documents
from judgecall.scenario.expectations import ExpectationReader
from judgecall.scenario.model import Player, Scenario, Unreadable
from judgecall.scenario.names import Names

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
_KEYS = (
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
    "cards",
    "actions",
    "expect",
)


@dataclass(frozen=True)
class Document:
    """One document of a file, not yet checked. It is cheap to make and to send to another process."""

    file: str
    content: Node | InvalidScenario

    @property
    def title(self) -> str:
        if isinstance(self.content, Node) and self.content.is_mapping:
            for pair in self.content.value or ():
                if isinstance(pair, tuple) and pair[0].value == "title" and isinstance(pair[1].value, str):
                    return pair[1].value.strip()
        return ""

    def read(self) -> Scenario | Unreadable:
        try:
            if isinstance(self.content, InvalidScenario):
                raise self.content
            return _scenario(self.content, self.file, self.title)
        except InvalidScenario as error:
            return Unreadable(self.file, error.line, self.title, error.problem)


def documents_in(paths: Iterable[Path]) -> Iterator[Document]:
    """The documents of these files, and of the scenario files anywhere in these folders."""
    for path in paths:
        files = [path]
        if path.is_dir():
            inside = (file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES and not file.is_dir())
            files = sorted(
                file for file in inside if not any(part.startswith(".") for part in file.relative_to(path).parts)
            )
            if not files:
                yield Document(
                    str(path), InvalidScenario(1, f"the folder has no file that ends in {', '.join(_SUFFIXES)}")
                )
        for file in files:
            yield from (Document(str(file), content) for content in read_documents(file))


def _scenario(node: Node, file: str, title: str) -> Scenario:
    given = fields.mapping(node, "a scenario", _KEYS)
    if "players" not in given:
        raise InvalidScenario(node.line, "a scenario needs players")
    for key in ("title", "source"):
        if key in given:
            fields.text(given[key], key)
    names = Names()
    for card in fields.items(given.get("cards"), "cards"):
        names.define_card(card)
    players = read_players(given["players"], names)
    game_format = fields.choice(given["format"], "format", vocabulary.FORMATS) if "format" in given else "constructed"
    if game_format == "two_headed_giant":
        _check_teams(players, given["players"].line)
    listed = set(names.cards)
    actions = [read_action(action, names, listed) for action in fields.items(given.get("actions"), "actions")]
    reader = ExpectationReader(names, listed)
    expectations = [reader.read(item) for item in fields.items(given.get("expect"), "expect")]
    return Scenario(
        file,
        node.line,
        title,
        [fields.text(rule, "a rule number") for rule in fields.items(given.get("cites"), "cites")],
        game_format,
        players,
        active=names.player(given["active"], "active") if "active" in given else players[0].name,
        turn=fields.number(given["turn"], "turn", 1, MAX_TURN) if "turn" in given else 1,
        step=fields.choice(given["step"], "step", vocabulary.STEPS) if "step" in given else "main1",
        timestamps_listed="timestamps" in given
        and fields.choice(given["timestamps"], "timestamps", {"any": False, "listed": True}),
        day_or_night=fields.choice(given["day_or_night"], "day_or_night", {"day": "day", "night": "night"})
        if "day_or_night" in given
        else None,
        cards=list(names.cards.values()),
        actions=actions,
        questions=reader.questions,
        expectations=expectations,
        subtypes=sorted(names.subtypes),
    )


def _check_teams(players: list[Player], line: int) -> None:
    if len(players) % 2 or len(players) < 4:
        raise InvalidScenario(line, "two-headed giant needs two players on each of at least two teams")
    for first, second in zip(players[::2], players[1::2], strict=True):
        if None not in (first.life, second.life) and first.life != second.life:
            raise InvalidScenario(
                line, f"{first.name} and {second.name} share one life total, but two different ones are given"
            )
