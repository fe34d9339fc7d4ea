"""The library of scenarios, as examples to open."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from judgecall.scenario.documents import Node
from judgecall.scenario.files import documents_in

_FIRST_TOPIC = "examples"


@dataclass(frozen=True)
class Example:
    topic: str
    title: str
    content: Node


@cache
def examples() -> list[Example]:
    library = Path(str(files("judgecall.library")))
    found = [
        Example(Path(document.file).relative_to(library).parts[0], document.title, document.content)
        for document in documents_in([library])
        if document.title and not document.is_family and isinstance(document.content, Node)
    ]
    return sorted(found, key=lambda example: example.topic != _FIRST_TOPIC)
