"""The kinds of counter and the keywords that the grammar knows, for checking the words of a scenario."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judgecall.stored import stored
from judgecall.terms import Term, Value

if TYPE_CHECKING:
    from judgecall.oracle.productions import Node


def _root(phrase: str) -> "Node":
    from judgecall.oracle.productions import grammar

    return grammar().roots[phrase]


def _meanings(node: "Node", words: tuple[str, ...] = (), last_phrase: str = "") -> Iterator[Value]:
    """Each production's template. One that hands on a phrase has that phrase's, and one with none has its words."""
    for production in node.productions:
        if isinstance(production.template, Term) and production.template.is_variable:
            yield from _meanings(_root(last_phrase))
        else:
            yield " ".join(words) if production.template == Term("nothing") else production.template
    for word, onward in node.words.items():
        yield from _meanings(onward, (*words, word), last_phrase)
    for phrase, onward in node.phrases.items():
        yield from _meanings(onward, words, phrase)


def keyword_key(words: str) -> str:
    """`Jump-start` and `Doctor's companion` as the rulebook spells them."""
    return "_".join(re.findall(r"\w+", re.sub("['’]", "", words.lower())))


@stored
def counter_names() -> frozenset[str]:
    return frozenset(map(str, _meanings(_root("counter_name"))))


@stored
def keyword_names() -> frozenset[str]:
    """With those that are known only by name, since a card that has one is refused."""
    phrases = map(_root, ("keyword", "keyword_name", "dashed_keyword"))
    meanings = (meaning for phrase in phrases for meaning in _meanings(phrase))
    return frozenset(meaning.name if isinstance(meaning, Term) else keyword_key(str(meaning)) for meaning in meanings)
