"""Turns the scenario of a request into a document, into the form that the page edits, and into tidy YAML."""

from collections.abc import Iterator
from typing import Any, ClassVar

import yaml

from judgecall.cards.card import name_key
from judgecall.scenario import decklists, fields
from judgecall.scenario.board import read_item, zone_items
from judgecall.scenario.card_lines import CardLine, IsCard
from judgecall.scenario.documents import BlockDumper, InvalidScenario, Node, compose, dump, from_data, well_formed
from judgecall.scenario.files import Document
from judgecall.scenario.reader import KEYS
from judgecall.scenario.sections import zone_cards
from judgecall.scenario.vocabulary import ZONES
from judgecall.web.cards import find_card, summary
from judgecall.web.guard import MAX_REQUEST_BYTES

_SOURCE = "scenario"
_LISTS = ("cards", "actions", "choose", "expect")


def nodes_in(scenario: str | dict[str, Any]) -> list[Node]:
    """Raises InvalidScenario for the first that is malformed."""
    nodes, room = [], MAX_REQUEST_BYTES
    contents = compose(scenario.removeprefix("\ufeff")) if isinstance(scenario, str) else [from_data(scenario)]
    for node in map(well_formed, contents):
        for size in _sizes(node):
            if (room := room - size) < 0:
                raise InvalidScenario(node.line, f"with its aliases, this is over {MAX_REQUEST_BYTES:,} characters")
        nodes.append(node)
    if not nodes:
        raise InvalidScenario(1, "there is no scenario")
    return nodes


def _sizes(node: Node) -> Iterator[int]:
    yield 1 + len(node.value or "")
    for part in node.children:
        yield from _sizes(part)


def document_of(scenario: str | dict[str, Any]) -> Document:
    try:
        first, *others = nodes_in(scenario)
        if others:
            raise InvalidScenario(others[0].line, "give one scenario at a time")
        return Document(_SOURCE, first)
    except InvalidScenario as error:
        return Document(_SOURCE, error)


def editable(node: Node) -> dict[str, Any]:
    """Only the shape is checked, so that a scenario with a wrong name can still be shown and mended."""
    given = fields.mapping(node, "a scenario", KEYS)
    custom = {
        name_key(str(value))
        for card in fields.items(given.get("cards"), "cards")
        for key, value in card.entries
        if key.value == "name"
    }
    players = {
        name: _player(value, name, lambda card: name_key(card) in custom or find_card(card))
        for name, (_, value) in fields.pairs(given.get("players"), "players").items()
    }
    settings = {key: value.plain() for key, value in given.items() if key != "players"}
    settings |= {key: [item.plain() for item in fields.items(given[key], key)] for key in _LISTS if key in given}
    names = {entry["card"] for parts in players.values() for zone in ZONES for entry in parts.get(zone, ())}
    whole = settings | {"players": {name: _compact(parts) for name, parts in players.items()}}
    return {
        "settings": settings,
        "players": [{"name": name, "parts": parts} for name, parts in players.items()],
        "cards": [card | {"name": name} for name in sorted(names) if (card := summary(name))],
        "yaml": dump({key: whole[key] for key in KEYS if key in whole}, _TextDumper, width=100),
    }


def _player(node: Node, name: str, is_card: IsCard) -> dict[str, Any]:
    parts = fields.pairs(node, f"player {name}")
    return {
        key: _zone(value, key, is_card) if key in ZONES else value.plain()
        for key, (_, value) in parts.items()
        if not value.is_blank
    }


def _zone(node: Node, zone: str, is_card: IsCard) -> list[dict[str, Any]]:
    if not decklists.is_pasted(node):
        return [_entry(item, is_card) for item in zone_items(node, zone)]
    with decklists.within(node, "the list"):
        return list(map(_keys, zone_cards(node.value or "", zone, is_card)))


def _entry(node: Node, is_card: IsCard) -> dict[str, Any]:
    try:
        return _keys(read_item(node, is_card))
    except InvalidScenario:
        # It stays as it was written, to be mended.
        given = (
            {key: value for key, (_, value) in fields.pairs(node, "").items()} if node.is_mapping else {"card": node}
        )
        if "card" not in given:
            raise
        return {key: value.plain() for key, value in given.items()} | {"card": fields.text(given["card"], "a name")}


def _keys(card: CardLine) -> dict[str, Any]:
    details = {key: value.plain() for key, value in card.details.items() if (key, value.value) != ("count", "1")}
    return {"card": card.name} | details


def _compact(parts: dict[str, Any]) -> dict[str, Any]:
    def short(entry: dict[str, Any]) -> object:
        return entry["card"] if len(entry) == 1 else entry

    return {key: list(map(short, value)) if key in ZONES else value for key, value in parts.items()}


class _TextDumper(BlockDumper):
    """A scenario's scalars are all read as text, so only those that would be read as null need quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }
