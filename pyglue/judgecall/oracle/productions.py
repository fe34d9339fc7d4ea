"""Loads the `.grammar` files into one trie for each phrase. docs/grammar.md explains their notation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import product
from typing import TypeAlias

from judgecall.oracle.terminals import LOOKAHEADS, TERMINALS, first_words
from judgecall.oracle.tokens import tokenize
from judgecall.rulebook.book import source_files
from judgecall.stored import stored
from judgecall.terms import Term, Value, parse, subterms

_ELEMENT = re.compile(r"<(?:(\w+):)?(\w+)>|(\w+)\[(\w+)\]|\\(.)|([()\[\]|])|([^\s<()\[\]|\\]+)")


class GrammarError(Exception):
    pass


@dataclass(frozen=True)
class _Reference:
    phrase: str
    variable: str


_Element: TypeAlias = "str | _Reference"


@dataclass(frozen=True)
class Production:
    variables: tuple[str, ...]
    template: Value


@dataclass(eq=False)
class Node:
    words: dict[str, "Node"] = field(default_factory=dict)
    phrases: dict[str, "Node"] = field(default_factory=dict)
    productions: list[Production] = field(default_factory=list)


class Grammar:
    def __init__(self, sources: dict[str, str]) -> None:
        self.roots: dict[str, Node] = defaultdict(Node)
        self._used: dict[str, str] = {}
        for file, source in sources.items():
            phrase = ""
            for number, line in enumerate(source.splitlines(), 1):
                if line.strip() and not line.lstrip().startswith("#"):
                    if line[0].isspace():
                        self._add(phrase, line, f"{file}:{number}")
                    else:
                        phrase = line.strip().removesuffix(":")
        for phrase, where in self._used.items():
            if phrase not in self.roots and phrase not in TERMINALS:
                raise GrammarError(f"{where}: nothing defines <{phrase}>")
        self.first_words: dict[str, set[str]] = {name: first_words(name) for name in TERMINALS}
        self.nullable = set(LOOKAHEADS)
        for phrase in self.roots:
            self._analyse(phrase, ())

    def _add(self, phrase: str, line: str, where: str) -> None:
        pattern, arrow, template_text = line.partition("=>")
        try:
            template = parse(f"t({template_text})").args[0] if arrow else None
            spellings = _alternatives(iter(_ELEMENT.findall(pattern)), "")
        except (ValueError, IndexError) as error:
            raise GrammarError(f"{where}: {error}") from error
        for elements in spellings:
            node = self.roots[phrase]
            for element in elements:
                if isinstance(element, str):
                    node = node.words.setdefault(element, Node())
                else:
                    self._used.setdefault(element.phrase, where)
                    node = node.phrases.setdefault(element.phrase, Node())
            variables = tuple(element.variable for element in elements if isinstance(element, _Reference))
            node.productions.append(Production(variables, _checked(template, variables, where)))

    def _analyse(self, phrase: str, above: tuple[str, ...]) -> None:
        if phrase in above:
            raise GrammarError(f"left recursion: {' > '.join((*above, phrase))}")
        if phrase in self.first_words:
            return
        first: set[str] = set()
        nodes = [self.roots[phrase]]
        for node in nodes:
            first |= node.words.keys()
            if node.productions:
                self.nullable.add(phrase)
            for inner, onward in node.phrases.items():
                self._analyse(inner, (*above, phrase))
                first |= set() if inner in LOOKAHEADS else self.first_words[inner]
                if inner in self.nullable:
                    nodes.append(onward)
        self.first_words[phrase] = first


def _checked(template: Value | None, variables: tuple[str, ...], where: str) -> Value:
    """The template, which must use each value that the pattern captures, and no other."""
    captured = [variable for variable in variables if variable]
    if template is None:
        if len(captured) > 1:
            raise GrammarError(f"{where}: several values and no template")
        return Term(captured[0] if captured else "nothing")
    used = {term.name for term in subterms(template) if term.is_variable} - {"HERE"}
    if used != set(captured) or len(captured) != len(used):
        raise GrammarError(f"{where}: the pattern captures {sorted(captured)} and the template uses {sorted(used)}")
    return template


def _alternatives(pieces: Iterator[tuple[str, ...]], closer: str) -> list[list[_Element]]:
    finished: list[list[_Element]] = []
    current: list[list[_Element]] = [[]]
    for variable, phrase, stem, suffix, escaped, bracket, words in pieces:
        options: list[list[_Element]]
        if bracket == "|":
            finished, current = finished + current, [[]]
            continue
        if bracket in (")", "]"):
            if bracket != closer:
                raise ValueError(f"unexpected {bracket}")
            return finished + current
        if bracket:
            options = _alternatives(pieces, ")") if bracket == "(" else [*_alternatives(pieces, "]"), []]
        elif phrase:
            options = [[_reference(variable, phrase)]]
        elif stem:
            options = [[stem], [stem + suffix]]
        else:
            options = [[]] if words == "EMPTY" else [[*tokenize((escaped or words).lower())]]
        current = [left + right for left, right in product(current, options)]
    if closer:
        raise ValueError(f"missing {closer}")
    return finished + current


def _reference(variable: str, phrase: str) -> _Reference:
    """`<Name:phrase>` captures as Name, `<TwoWords>` means `<TwoWords:two_words>`, `<phrase>` captures nothing."""
    if variable or phrase.islower() or phrase.isupper():
        return _Reference(phrase, variable)
    return _Reference(re.sub(r"(?<!^)(?=[A-Z])", "_", phrase).lower(), phrase)


@stored
def grammar() -> Grammar:
    return Grammar(dict(source_files(files("judgecall.oracle") / "grammar", ".grammar")))
