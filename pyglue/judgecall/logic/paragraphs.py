"""The rulebook as a reader sees it: paragraphs, with what each cites, declares, derives and reads."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from judgecall.rulebook import allowances
from judgecall.rulebook.book import Declaration, rulebook
from judgecall.rulebook.edition import RULE_NUMBER
from judgecall.terms import Term, subterms

_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)
_DECLARED_NAME = re.compile(r"^%[@!] +(?:\[[\w ]+\] +)?(\w+)", re.MULTILINE)
_SUBRULE_RANGE = re.compile(r"(\d{3}\.\d+)([a-z])-([a-z])\b")
_SECTION = re.compile(r"(?:^% |\(|, |rules? )([1-9]\d\d)(?=[:,)])", re.MULTILINE)


class Paragraph(NamedTuple):
    file: str
    line: int
    text: str
    declares: frozenset[str]
    """Names. The other sets have signatures."""
    derives: frozenset[str]
    """With the facts and tasks that its outputs carry."""
    reads: frozenset[str]
    words: frozenset[str]
    """The declared terms that it spells."""
    handles: frozenset[str]
    """Those of them that are in the atoms that it reads."""


def path_of(file: str) -> str:
    """A user's own file has its full path."""
    return file if Path(file).is_absolute() or file == allowances.FILE else f"asp/{file}"


def shape_of(declared: Declaration) -> str:
    return str(declared.shape).replace(",", ", ")


def cited_in(text: str) -> set[str]:
    """The rules that its comments and strings cite, and the whole sections that its comments do."""
    ranges = (
        rule + letter
        for rule, first, last in _SUBRULE_RANGE.findall(text)
        for letter in ascii_lowercase
        if first <= letter <= last
    )
    comments = "\n".join(line for line in text.split("\n") if line.startswith("%"))
    return {*RULE_NUMBER.findall(text), *ranges, *_SECTION.findall(comments)}


@cache
def paragraphs_of(file: str) -> list[Paragraph]:
    source = rulebook().sources[file]
    places = ((source.count("\n", 0, match.start()) + 1, match[0].rstrip()) for match in _PARAGRAPH.finditer(source))
    return [_paragraph(file, line, text) for line, text in places]


def _paragraph(file: str, line: int, text: str) -> Paragraph:
    lines = range(line, line + text.count("\n") + 1)
    rules = [rule for rule in rulebook().rules_by_file[file] if rule.line in lines]
    heads, reads = [head for rule in rules for head in rule.heads], [atom for rule in rules for atom in rule.reads]
    return Paragraph(
        file,
        line,
        text,
        frozenset(_DECLARED_NAME.findall(text)),
        frozenset(atom.signature for atom in (*heads, *_carried(heads))),
        frozenset(atom.signature for atom in reads),
        _words([*heads, *reads]),
        _words(reads),
    )


def _carried(heads: list[Term]) -> Iterator[Term]:
    last = (head.args[-1] for head in heads if head.args and head.signature in rulebook().marked("output"))
    return (term for term in last if isinstance(term, Term) and term.signature in rulebook().predicates)


def _words(atoms: Iterable[Term]) -> frozenset[str]:
    terms = {term.signature for atom in atoms for argument in atom.args for term in subterms(argument)}
    return frozenset(terms & rulebook().terms.keys())
