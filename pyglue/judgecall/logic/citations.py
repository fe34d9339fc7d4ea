"""Finds the passages of the rulebook that implement a rule of the Comprehensive Rules."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from judgecall.report.quotes import quoted_rules, quotes_text
from judgecall.rulebook.book import Declaration, rulebook
from judgecall.rulebook.edition import EDITION, RULE_NUMBER, cited_digests
from judgecall.rulebook.reader import read_rules
from judgecall.rulebook.rules import Rule
from judgecall.terms import Term

_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)
_OPENING_COMMENT = re.compile(r"(?:%(?![@!]).*\n)*")
_SUBRULE_RANGE = re.compile(r"(\d{3}\.\d+)([a-z])-([a-z])\b")
_SECTION = re.compile(r"(?:^% |\(|, |rules? )([1-9]\d\d)(?=[:,)])", re.MULTILINE)
_NEAREST = 5


class Passage(NamedTuple):
    file: str
    line: int
    text: str


def path_of(file: str) -> str:
    """A user's own file has its full path."""
    return file if Path(file).is_absolute() else f"asp/{file}"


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


def _passages(numbers: Collection[str]) -> Iterator[Passage]:
    """Each paragraph that cites one of them, or the whole of a file whose opening comment does."""
    for file, source in rulebook().sources.items():
        opening = _OPENING_COMMENT.match(source)
        if opening and not cited_in(opening[0]).isdisjoint(numbers):
            yield Passage(file, 1, source.rstrip())
        elif not cited_in(source).isdisjoint(numbers):
            for paragraph in _PARAGRAPH.finditer(source):
                if not cited_in(paragraph[0]).isdisjoint(numbers):
                    yield Passage(file, source.count("\n", 0, paragraph.start()) + 1, paragraph[0].rstrip())


def _atoms(rule: Rule) -> Iterator[Term]:
    """With the facts and tasks that its outputs carry."""
    yield from (*rule.heads, *rule.reads)
    carried = (head.args[-1] for head in rule.heads if head.args and head.signature in rulebook().marked("output"))
    yield from (term for term in carried if isinstance(term, Term) and term.signature in rulebook().predicates)


def _predicates(passages: list[Passage]) -> list[dict[str, str]]:
    """What the passages use and don't explain: a declaration's meaning, or where a file's own predicate is derived."""
    book, found = rulebook(), {}
    for file in dict.fromkeys(passage.file for passage in passages):
        spans = [range(line, line + text.count("\n") + 1) for other, line, text in passages if other == file]
        rules = read_rules({file: book.sources[file]})[file]
        shown = [rule for rule in rules if any(rule.line in span for span in spans)]
        used = {atom.signature for rule in shown for atom in _atoms(rule)}
        for signature in used & book.predicates.keys():
            declared = book.predicates[signature]
            if not any(re.search(rf"^%@ (\[.*\] )?{declared.shape.name}\b", each.text, re.M) for each in passages):
                found[signature, ""] = shape_of(declared), declared.meaning, declared.file
        for signature in used - book.predicates.keys():
            lines = {r.line for r in rules if r not in shown and any(h.signature == signature for h in r.heads)}
            if lines:
                where = f"derived on line{'s' * (len(lines) > 1)} {', '.join(map(str, sorted(lines)))}"
                found[signature, file] = signature, where, file
    return [
        {"predicate": shape, "meaning": meaning, "file": path_of(file)}
        for _, (shape, meaning, file) in sorted(found.items())
    ]


def _nearest(number: str) -> list[str]:
    """The cited rules that it is a part of, and then those closest to it in the book."""
    cited = cited_in("\n".join(rulebook().sources.values()))
    order = list(cited_digests())
    place = next(at for at, other in enumerate(order) if _is_within(other, number))
    around = sorted((abs(at - place), other) for at, other in enumerate(order) if other in cited)
    wholes = [whole for whole in (number.rstrip(ascii_lowercase), number[:3]) if whole in cited]
    return list(dict.fromkeys([*wholes, *(other for _, other in around)]))[:_NEAREST]


def _is_within(part: str, number: str) -> bool:
    return number in (part, part.rstrip(ascii_lowercase), part[:3])


def rule_data(number: str) -> dict[str, Any] | None:
    """The rule and its subrules, or None if the cited edition has no such rule."""
    numbers = [cited for cited in cited_digests() if _is_within(cited, number)]
    if not numbers:
        return None
    # The rules that give the number as their reason are its own. Others only take account of it.
    passages = sorted(
        _passages({number, *numbers}),
        key=lambda passage: (not passage.text.startswith(f"% {number}"), f'"{number}' not in passage.text),
    )
    return {
        "number": number,
        "rules_edition": EDITION,
        "rules": quoted_rules(numbers),
        "implemented_at": [
            {"file": path_of(file), "line": at, "text": written.removeprefix("% ")}
            for file, line, text in passages
            for at, written in enumerate(text.split("\n"), line)
            if written.startswith("%") and not cited_in(written).isdisjoint({number, *numbers})
        ],
        "passages": [{"file": path_of(file), "line": line, "text": text} for file, line, text in passages],
        "predicates": _predicates(passages),
        "nearest": [] if passages else _nearest(number),
    }


def rule_text(data: dict[str, Any]) -> str:
    heading = f"Rule {data['number']}, as numbered in the edition of {data['rules_edition']}."
    blocks = [f"{heading}\n{quotes_text(data['rules'])}"]
    blocks += [f"== {passage['file']}:{passage['line']}\n{passage['text']}" for passage in data["passages"]]
    if not data["passages"]:
        blocks.append(f"No rule in asp/ cites it. The nearest that are cited: {', '.join(data['nearest'])}.")
    if meanings := ["{predicate}: {meaning}  [{file}]".format_map(entry) for entry in data["predicates"]]:
        blocks.append("\n".join(["== The other predicates in these rules", *meanings]))
    return "\n\n".join(blocks)
