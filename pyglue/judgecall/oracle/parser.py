"""A memoising parser that finds every reading of a whole line."""

from functools import cache

from judgecall.oracle.productions import Node, grammar
from judgecall.oracle.terminals import TERMINALS, Sentence, word_classes
from judgecall.oracle.tokens import tokenize
from judgecall.terms import Term, Value, subterms

MAX_TOKENS = 250
_MAX_READINGS = 500
_UNITS = (Term("anything"), Term("nothing"))


class Refusal(Exception):
    """Holds a few words that say what stopped the reading."""


class Parser:
    def __init__(self, text: str, own_names: tuple[str, ...] = (), offset: int = 0) -> None:
        """`offset` is added to the positions in `HERE`, so that the lines of one spell can be told apart."""
        written = tuple(tokenize(text))
        names = tuple(tuple(tokenize(name)) for name in own_names)
        self.sentence = Sentence(written, (*(word.lower() for word in written), ""), names)
        self.furthest = 0
        """How many words some reading got through."""
        self._offset = offset
        self._starts_name = [any(name[:1] == (word,) for name in names) for word in (*written, "")]
        self._roots = grammar().roots
        self._memo: dict[tuple[str, int], list[tuple[int, Value]]] = {}

    def readings(self, phrase: str, start: int = 0, end: int | None = None) -> list[Term]:
        """A general line marked `fallback(...)` gives way to a line that is written for the case."""
        end = len(self.sentence.written) if end is None else end
        if end > MAX_TOKENS:
            return []
        found = [value for stop, value in self._parse(phrase, start) if stop == end and isinstance(value, Term)]
        if len(found) < 2:
            return found
        fallbacks = [sum(term.signature == "fallback/1" for term in subterms(reading)) for reading in found]
        return [reading for reading, count in zip(found, fallbacks, strict=True) if count == min(fallbacks)]

    def beginnings(self, phrase: str, start: int) -> list[tuple[int, Term]]:
        """Each reading of some words from `start` on, with the place where it ends."""
        return [(end, value) for end, value in self._parse(phrase, start) if isinstance(value, Term)]

    def _parse(self, phrase: str, start: int) -> list[tuple[int, Value]]:
        found = self._memo.get((phrase, start))
        if found is None:
            if phrase in TERMINALS:
                found = list(TERMINALS[phrase](self.sentence, start))
            else:
                results: dict[tuple[int, Value], None] = {}
                self._walk(self._roots[phrase], start, start, (), results)
                if len(results) > _MAX_READINGS:
                    raise Refusal("(more than one reading)")
                found = list(results)
            self._memo[phrase, start] = found
        return found

    def _walk(
        self, node: Node, start: int, at: int, values: tuple[Value, ...], results: dict[tuple[int, Value], None]
    ) -> None:
        if at > self.furthest:
            self.furthest = at
        for production in node.productions:
            captured = dict(zip(production.variables, values, strict=True))
            captured["HERE"] = Term("at", (start + self._offset, at + self._offset))
            results[at, _build(production.template, captured)] = None
        word = self.sentence.words[at]
        if onward := node.words.get(word):
            self._walk(onward, start, at + 1, values, results)
        if node.phrases:
            for phrase, onward in _promising(node, word, self._starts_name[at]):
                matches = self._memo.get((phrase, at))
                for end, value in self._parse(phrase, at) if matches is None else matches:
                    self._walk(onward, start, end, (*values, value), results)


@cache
def _promising(node: Node, word: str, starts_name: bool) -> list[tuple[str, Node]]:
    """The phrases that are worth trying here. One that can be empty is, if what follows it could start here."""
    starting, nullable = _phrases_starting(word, starts_name), grammar().nullable
    return [
        (phrase, onward)
        for phrase, onward in node.phrases.items()
        if phrase in starting
        or (
            phrase in nullable and (onward.productions or word in onward.words or _promising(onward, word, starts_name))
        )
    ]


@cache
def _phrases_starting(word: str, starts_name: bool) -> set[str]:
    classes = word_classes(word, starts_name)
    return {phrase for phrase, first in grammar().first_words.items() if not first.isdisjoint(classes)}


def _build(template: Value, captured: dict[str, Value]) -> Value:
    if not isinstance(template, Term):
        return template
    if not template.args:
        return captured.get(template.name, template)
    args = tuple([_build(argument, captured) for argument in template.args])
    return joined(template.name, *args) if template.name in ("and", "or") else Term(template.name, args)


def joined(name: str, first: Value, second: Value) -> Value:
    """`and` or `or` of two values, in one form however they were grouped."""
    if name == "and" and (first in _UNITS or second in _UNITS):
        return second if first in _UNITS else first
    if isinstance(first, Term) and first.name == name:
        return Term(name, (first.args[0], joined(name, first.args[1], second)))
    return Term(name, (first, second))
