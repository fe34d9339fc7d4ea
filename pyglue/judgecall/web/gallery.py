"""The library of scenarios, as examples to open."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from judgecall.scenario.files import Document, documents_in

_LIBRARY = Path(str(files("judgecall.library")))
_FIRST_TOPIC = "examples"


def topic_of(document: Document) -> str:
    return Path(document.file).relative_to(_LIBRARY).parts[0]


@cache
def examples() -> list[Document]:
    found = (document for document in documents_in([_LIBRARY]) if document.title and not document.is_family)
    return sorted(found, key=lambda document: topic_of(document) != _FIRST_TOPIC)
