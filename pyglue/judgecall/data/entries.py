"""Streams the cards and rulings out of Scryfall's and MTGJSON's JSON, one at a time, however big the file is."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple, TextIO

_LONGEST_LINE = 1 << 20
"""A first line that is longer is no card, but a whole document."""
_Event = tuple[str, Any]
_STARTS, _ENDS = ("start_map", "start_array"), ("end_map", "end_array")


class Entry(NamedTuple):
    value: Any
    line: int
    is_mtgjson: bool = False


class BadJson(Exception):
    """The arguments are the line and the problem."""


def entries(file: TextIO) -> Iterator[Entry]:
    """A list of Scryfall's comes after its entries, without its `data`."""
    opening = file.readline(_LONGEST_LINE)
    while opening.isspace() and (more := file.readline(_LONGEST_LINE)):
        opening += more
    if _is_json_lines(opening):
        return _lines(chain(opening.removesuffix("\n").split("\n"), iter(lambda: file.readline(_LONGEST_LINE), "")))
    return _documents(_Source(opening, file))


def _is_json_lines(opening: str) -> bool:
    try:
        first = json.loads(opening)
    except ValueError:
        return False
    return isinstance(first, dict) and "data" not in first


def _lines(lines: Iterator[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield Entry(json.loads(line), number)
        except json.JSONDecodeError as error:
            raise BadJson(number, error.msg) from None


class _Source:
    """The text as the bytes that ijson takes, and no more than a line of it at a time, to tell where an error is."""

    def __init__(self, opening: str, file: TextIO) -> None:
        self._pieces = chain(opening.splitlines(keepends=True), iter(lambda: file.readline(1 << 16), ""))
        self._last = ""
        self.line = 1

    def read(self, size: int) -> bytes:
        piece = next(self._pieces, "") if size else ""
        if piece:
            self.line += self._last.endswith("\n")
            self._last = piece
        return piece.encode()


def _documents(source: _Source) -> Iterator[Entry]:
    import ijson  # type: ignore[import-untyped]

    events = ijson.basic_parse(source, multiple_values=True)
    try:
        for kind, _ in events:
            if kind == "start_array":
                yield from (Entry(value, source.line) for value in _items(events))
            elif kind == "start_map":
                yield from _document(events, source)
            else:
                raise BadJson(source.line, "there is text after its end")
    except ijson.JSONError as error:
        raise BadJson(source.line, str(error).partition("\n")[0].rstrip(".")) from None


def _document(events: Iterator[_Event], source: _Source) -> Iterator[Entry]:
    rest = {}
    for key, first in _members(events):
        if key == "data" and first[0] == "start_array":
            yield from (Entry(value, source.line) for value in _items(events))
        elif key == "data" and first[0] == "start_map":
            yield from (Entry(face, source.line, is_mtgjson=True) for face in _faces(events))
        else:
            rest[key] = _value(first, events)
    if rest.keys() - {"meta"}:
        yield Entry(rest, source.line)


def _faces(events: Iterator[_Event], is_set: bool = False) -> Iterator[Any]:
    """From MTGJSON's `data`: a set, sets by their codes, or lists of faces by their cards' names."""
    for key, first in _members(events):
        if first[0] == "start_array" and (key == "cards" or not (is_set or key == "tokens")):
            # A single set has lists of other things, such as its decks.
            yield from (item for item in _items(events) if key == "cards" or _has_layout(item))
        elif first[0] == "start_map" and not is_set:
            yield from _faces(events, is_set=True)
        else:
            _skip(first, events)


def _has_layout(item: object) -> bool:
    return isinstance(item, dict) and "layout" in item


def _members(events: Iterator[_Event]) -> Iterator[tuple[str, _Event]]:
    """Each key of the object that has just started, with the first event of its value, which must be used up."""
    for kind, key in events:
        if kind == "end_map":
            return
        yield key, next(events)


def _items(events: Iterator[_Event]) -> Iterator[Any]:
    for first in events:
        if first[0] == "end_array":
            return
        yield _value(first, events)


def _value(first: _Event, events: Iterator[_Event]) -> Any:
    if first[0] == "start_map":
        return {key: _value(inner, events) for key, inner in _members(events)}
    return list(_items(events)) if first[0] == "start_array" else first[1]


def _skip(first: _Event, events: Iterator[_Event]) -> None:
    depth = int(first[0] in _STARTS)
    while depth:
        kind = next(events)[0]
        depth += (kind in _STARTS) - (kind in _ENDS)
