"""A scenario file as trees of text, lists and mappings that know their line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

MAX_FILE_BYTES = 20_000_000
_MAX_DEPTH = 30
_MAX_VALUES = 50_000
_NULLS = {"", "~", "null", "Null", "NULL"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


class InvalidScenario(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line = line
        self.problem = problem


@dataclass(frozen=True)
class Node:
    """Every scalar stays text, so `702.10` keeps its 0 and a player can be called No."""

    line: int
    value: "str | list[Node] | list[tuple[Node, Node]] | None"
    is_mapping: bool = False
    size: int = 1
    """How many values it holds, with aliases counted in full."""


def read_documents(path: Path) -> Iterator[Node | InvalidScenario]:
    """Each document of the file. One that is malformed gives its error, and doesn't hide the others."""
    try:
        text = _text(path)
    except InvalidScenario as error:
        yield error
        return
    found = False
    for first_line, piece in _pieces(text):
        try:
            for document in _compose(piece, first_line):
                is_set = isinstance(document.value, list) and not document.is_mapping
                for node in document.value if is_set else [document]:  # type: ignore[union-attr]
                    assert isinstance(node, Node)
                    if node.value is not None:
                        found = True
                        yield (
                            node
                            if node.size <= _MAX_VALUES
                            else InvalidScenario(node.line, f"a scenario can hold at most {_MAX_VALUES:,} values")
                        )
        except InvalidScenario as error:
            found = True
            yield error
    if not found:
        yield InvalidScenario(1, "the file holds no scenario")


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidScenario(1, f"the file can't be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise InvalidScenario(1, f"the file is larger than {MAX_FILE_BYTES // 1_000_000} MB; split it")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InvalidScenario(
            data.count(b"\n", 0, error.start) + 1, "this line isn't UTF-8; save the file as UTF-8"
        ) from None


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    lines = re.split(r"\r\n|\r|\n", text)
    filled = [line.strip() for line in lines if line.strip()]
    if filled and filled[0].startswith(("{", "[")):
        # JSON spells a character past U+FFFF as two escapes, which YAML refuses.
        lines = [
            _SURROGATE_PAIR.sub(lambda match: match[0] if len(match[0]) == 2 else json.loads(f'"{match[0]}"'), line)
            for line in lines
        ]
    if len(filled) > 1 and filled[0].endswith("}") and all(line.startswith("{") for line in filled):
        yield from enumerate(lines, 1)
        return
    starts = [
        0,
        *(
            number
            for number, line in enumerate(lines)
            if re.match(r"---(\s|$)", line) and number and not lines[number - 1].startswith("%")
        ),
    ]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        yield start + 1, "\n".join(lines[start:end]) + "\n"


def _compose(text: str, first_line: int) -> list[Node]:
    open_nodes: list[tuple[yaml.Event | None, list[Node]]] = [(None, [])]
    anchors: dict[str, Node] = {}
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            line = first_line + event.start_mark.line
            if isinstance(event, yaml.CollectionStartEvent):
                if len(open_nodes) > _MAX_DEPTH:
                    raise InvalidScenario(line, f"lists and mappings are nested more than {_MAX_DEPTH} deep")
                open_nodes.append((event, []))
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                event, items = open_nodes.pop()
                node = _collection(first_line + event.start_mark.line, items, isinstance(event, yaml.MappingStartEvent))
            elif isinstance(event, yaml.ScalarEvent):
                node = Node(line, None if not event.style and event.value in _NULLS else event.value)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise InvalidScenario(line, f"*{event.anchor} refers to no anchor; quote it if it is text")
                node = anchors[event.anchor]
            else:
                continue
            if event.anchor:
                anchors[event.anchor] = node
            open_nodes[-1][1].append(node)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        advice = "Check the indentation (spaces, not tabs), and quote any text that has { } [ ] , : or # in it"
        raise InvalidScenario(
            first_line + min(mark.line if mark else 0, text.count("\n") - 1),
            f"this isn't valid YAML or JSON: {error.problem}. {advice}",
        ) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.encode().count(b"\n", 0, error.position)
        raise InvalidScenario(line, "this line has a control character; remove it") from None
    return open_nodes[0][1]


def from_data(data: object) -> Node:
    """A document from Python's own lists, dicts and scalars."""
    return _compose(json.dumps(data, ensure_ascii=False), 1)[0]


def _collection(line: int, items: list[Node], is_mapping: bool) -> Node:
    size = 1 + sum(item.size for item in items)
    return Node(line, list(zip(items[::2], items[1::2], strict=True)) if is_mapping else items, is_mapping, size)
