"""Cuts scenario files into documents as they are read, so that a set of any size streams."""

import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judgecall.scenario.documents import InvalidScenario, Node, compose

STANDARD_INPUT = Path("-")
MAX_DOCUMENT_CHARACTERS = 10_000_000
_LINE_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (".yaml", ".yml", ".json", *_LINE_SUFFIXES)
_SEPARATOR = re.compile(r"---(\s|$)")


@dataclass(frozen=True)
class Document:
    """One document of a file, not yet checked."""

    file: str
    content: Node | InvalidScenario

    @property
    def is_family(self) -> bool:
        return isinstance(self.content, Node) and any(key.value == "vary" for key, _ in self.content.entries)

    @property
    def title(self) -> str:
        entries = self.content.entries if isinstance(self.content, Node) else []
        titles = (value.value for key, value in entries if key.value == "title")
        return next((title.strip() for title in titles if isinstance(title, str)), "")

    def located(self, error: InvalidScenario) -> str:
        return f"{self.file}:{error.line}: {error.problem}"


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """These files, and the scenario files anywhere in these folders. A folder with none is given as it is."""
    for path in paths:
        inside = _visible_files(path, set()) if path != STANDARD_INPUT and path.is_dir() else ()
        yield from [file for file in inside if file.suffix.lower() in SUFFIXES] or [path]


def _visible_files(folder: Path, entered: set[Path]) -> Iterator[Path]:
    """In order. A link to a folder is followed, unless that folder has been entered already."""
    entered.add(folder.resolve())
    for path in sorted(folder.glob("[!.]*")):
        if not path.is_dir():
            yield path
        elif path.resolve() not in entered:
            yield from _visible_files(path, entered)


def documents_in(paths: Iterable[Path]) -> Iterator[Document]:
    """A malformed document gives its error, and doesn't hide the others."""
    for file in files_in(paths):
        empty = True
        for content in _contents(file):
            empty = False
            yield Document(str(file), content)
        if empty:
            yield Document(str(file), InvalidScenario(1, "the file holds no scenario"))


def estimate_count(paths: Iterable[Path]) -> int | None:
    """About how many documents there are, if they can be counted without using them up."""
    files = list(files_in(paths))
    if not all(file != STANDARD_INPUT and file.is_file() for file in files):
        return None
    try:
        return sum(1 for file in files for _, text in _pieces(_lines(file), file) if text.strip("-\n "))
    except (OSError, UnicodeError, InvalidScenario):
        return None


def _contents(file: Path) -> Iterator[Node | InvalidScenario]:
    if file != STANDARD_INPUT and file.is_dir():
        yield InvalidScenario(1, f"the folder has no file that ends in {', '.join(SUFFIXES)}")
        return
    try:
        for first_line, text in _pieces(_lines(file), file):
            yield from compose(text, first_line)
    except InvalidScenario as error:
        yield error
    except OSError as error:
        yield InvalidScenario(1, f"the file can't be read: {error.strerror}")
    except UnicodeError:
        yield InvalidScenario(1, "the file isn't text; save it as UTF-8")


def _lines(file: Path) -> Iterator[str]:
    # Standard input is read through a copy: a forked worker closes sys.stdin, and would wait for its lock.
    with open(os.dup(0) if file == STANDARD_INPUT else file, "rb") as binary:
        # Bytes that aren't UTF-8 survive as surrogates, for `compose` to report with their line.
        text = io.TextIOWrapper(binary, json.detect_encoding(binary.peek(4)[:4]), errors="surrogateescape")
        yield from iter(lambda: text.readline(MAX_DOCUMENT_CHARACTERS + 1), "")


def _pieces(lines: Iterable[str], file: Path) -> Iterator[tuple[int, str]]:
    """Each document's text, with the number of its first line."""
    by_line = file.suffix.lower() in _LINE_SUFFIXES
    held: list[str] = []
    first_line = size = 1
    for number, line in enumerate(lines, 1):
        if _SEPARATOR.match(line) and not (held and held[-1].startswith("%")):
            yield first_line, "".join(held)
            held, by_line = [], False
        if not held:
            first_line, size = number, 0
            by_line = by_line or (line.lstrip().startswith("{") and json_object(line) is not None)
        size += len(line)
        if size > MAX_DOCUMENT_CHARACTERS:
            raise InvalidScenario(first_line, f"a document can have at most {MAX_DOCUMENT_CHARACTERS:,} characters")
        if by_line:
            yield number, line
        elif held or line.strip():
            held.append(line)
    yield first_line, "".join(held)


def json_object(line: str | bytes) -> dict[str, Any] | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
