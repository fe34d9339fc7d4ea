"""The key `ignore_unread`, which has a scenario played without lines that weren't understood."""

from dataclasses import replace

from judgecall.scenario import fields
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.files import Document
from judgecall.scenario.names import Names

_KEY = "ignore_unread"


def ignored_cards(node: Node | None, names: Names) -> set[str]:
    """The loaded cards that it means: all of them, or those that it lists."""
    if node and fields.is_flag(node):
        return set(names.cards) if fields.flag(node, _KEY) else set()
    listed = set()
    for item in fields.items(node, _KEY):
        name = fields.text(item, _KEY)
        if not (found := names.find_card(name)):
            hint = fields.suggestion(name, names.cards) or " It takes true, or a list of cards."
            raise InvalidScenario(item.line, f"{_KEY}: no card is called {fields.shown(name)}.{hint}")
        listed.add(found[0].name)
    return listed & names.cards.keys()


def ignoring_unread(document: Document) -> Document:
    """The document as if it said `ignore_unread: true`."""
    node = document.content
    if isinstance(node, InvalidScenario) or not node.is_mapping:
        return document
    others = [(key, value) for key, value in node.entries if key.value != _KEY]
    entries = [*others, (Node(node.line, _KEY), Node(node.line, "true"))]
    return replace(document, content=replace(node, entries=entries))
