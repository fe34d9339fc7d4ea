"""A YAML or JSON document as a tree of text, lists and mappings that know their line."""

import json
import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from typing import Any

import yaml

_MAX_DEPTH = 30
MAX_VALUES = 50_000
_NULLS = {"", "~", "null", "Null", "NULL"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_ADVICE = "Check the indentation (spaces, not tabs), and quote any text that has { } [ ] , : or # in it"


class InvalidScenario(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line = line
        self.problem = problem


@dataclass(frozen=True)
class Node:
    """A scalar, a list or a mapping. Every scalar stays text, so `702.10` keeps its 0 and a player can be called No."""

    line: int
    value: str | None = None
    items: "list[Node] | None" = None
    is_mapping: bool = False
    entries: "list[tuple[Node, Node]]" = field(default_factory=list)
    size: int = 1
    """How many values it holds, with aliases counted in full."""
    is_block: bool = field(default=False, repr=False)
    """Its text starts on the next line, and keeps the lines of the file. Stored fingerprints hash the repr."""

    @property
    def is_blank(self) -> bool:
        return self.value is None and self.items is None and not self.is_mapping

    @property
    def children(self) -> "list[Node]":
        return self.items or [part for entry in self.entries for part in entry]

    def plain(self) -> Any:
        """As Python's own dicts, lists and strings."""
        if self.is_mapping:
            if len({key.value for key, _ in self.entries}) < len(self.entries):
                raise InvalidScenario(self.line, f"{self} has a key twice")
            return {str(key): value.plain() for key, value in self.entries}
        return self.value if self.items is None else [item.plain() for item in self.items]

    def __str__(self) -> str:
        """In YAML's one-line style, without quotes."""
        if self.is_mapping:
            return "{" + ", ".join(f"{key}: {value}" for key, value in self.entries) + "}"
        return (self.value or '""') if self.items is None else "[" + ", ".join(map(str, self.items)) + "]"


def compose(text: str, first_line: int = 1) -> Iterator[Node | InvalidScenario]:
    """The scenarios in `text`. A list at the top is a set of them."""
    try:
        documents = _parse(text, first_line)
    except InvalidScenario as error:
        yield error
        return
    for document in documents:
        for node in [document] if document.items is None else document.items:
            if node.size > MAX_VALUES:
                yield InvalidScenario(node.line, f"a scenario can hold at most {MAX_VALUES:,} values")
            elif not node.is_blank:
                yield node


def well_formed(content: Node | InvalidScenario) -> Node:
    if isinstance(content, InvalidScenario):
        raise content
    return content


def from_data(data: object) -> Node | InvalidScenario:
    """A document from Python's own dicts, lists and scalars."""
    try:
        text = json.dumps([data], ensure_ascii=False, default=_as_json)
    except (TypeError, ValueError, RecursionError) as error:
        return InvalidScenario(1, f"a scenario is made of dicts, lists, text and numbers: {error}")
    return next(compose(text), InvalidScenario(1, "there is no scenario"))


def _as_json(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    advice = ", which has no order and no repeats; use a list" * isinstance(value, Set)
    raise TypeError(f"this one has a {type(value).__name__}{advice}")


class BlockDumper(yaml.SafeDumper):
    """Writes a decklist as it would be pasted."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def dump(data: object, dumper: type[yaml.SafeDumper] = BlockDumper, width: int = 110) -> str:
    return yaml.dump(data, Dumper=dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=width)


def typed(value: Any) -> Any:
    """Numbers and flags as such, so that they are written without quotes."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(typed, value))
    if isinstance(value, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}|true|false", value):
        return json.loads(value)
    return value


def _parse(text: str, first_line: int) -> list[Node]:
    # Text copied from a web page or a chat brings no-break spaces and code fences.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text.replace("\u00a0", " "))
    if stray := _NOT_TEXT.search(text):
        problem = (
            "isn't UTF-8; save the file as UTF-8" if "\ud800" <= stray[0] <= "\udfff" else "has a control character"
        )
        raise InvalidScenario(first_line + text.count("\n", 0, stray.start()), f"this line {problem}")
    if text.lstrip().startswith(("{", "[")):
        # JSON spells a character past U+FFFF as two escapes, and may start with a tab. YAML refuses both.
        text = _SURROGATE_PAIR.sub(lambda match: json.loads(f'"{match[0]}"').replace("\\", "\\\\"), text.lstrip("\t "))
    try:
        return _tree(yaml.parse(text, Loader=_LOADER), first_line)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = first_line + min(mark.line if mark else 0, text.rstrip("\n").count("\n"))
        raise InvalidScenario(line, f"this isn't valid YAML or JSON: {error.problem}. {_ADVICE}") from None


def _tree(events: Iterator[yaml.Event], first_line: int) -> list[Node]:
    documents: list[Node] = []
    open_nodes: list[tuple[yaml.CollectionStartEvent, int, list[Node]]] = []
    anchors: dict[str | None, Node] = {}
    for event in events:
        line = first_line + (event.start_mark.line if event.start_mark else 0)
        if isinstance(event, yaml.CollectionStartEvent):
            if len(open_nodes) >= _MAX_DEPTH:
                raise InvalidScenario(line, f"lists and mappings are nested more than {_MAX_DEPTH} deep")
            open_nodes.append((event, line, []))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            start, line, items = open_nodes.pop()
            node = anchors[start.anchor] = collection(line, items, isinstance(start, yaml.MappingStartEvent))
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
            node = anchors[event.anchor] = Node(line, value, is_block=event.style == "|")
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InvalidScenario(line, f"*{event.anchor} refers to no anchor; quote it if it is text")
            node = anchors[event.anchor]
        else:
            continue
        (open_nodes[-1][2] if open_nodes else documents).append(node)
    return documents


def collection(line: int, items: list[Node], is_mapping: bool) -> Node:
    size = 1 + sum(item.size for item in items)
    if is_mapping:
        return Node(line, is_mapping=True, entries=list(zip(items[::2], items[1::2], strict=True)), size=size)
    return Node(line, items=items, size=size)
