"""The rules of a slice as they stand in their files, with their comments, in a form that is grounded at once."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from judgecall.logic.paragraphs import path_of
from judgecall.printable import one_line
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.rules import Rule
from judgecall.terms import STRING

_PROSE = re.compile(r"\s*%(?![@!*])")
_ROUND = re.compile(rf"(%.*|{STRING})|\bround\b")
_ROUNDS_NOTE = "% (judgecall grounds tallies round by round. Here the constant `round` is the variable Round.)"


class _Statement(NamedTuple):
    lines: range
    comment: range
    """The last lines of prose before it in its paragraph."""


@cache
def _statements(file: str) -> list[_Statement]:
    """Statements that share a line count as one."""
    source, found = ["", *rulebook().sources[file].split("\n")], list[_Statement]()
    comment, end = range(0), 0
    for first, last in dict.fromkeys((rule.line, rule.last_line) for rule in rulebook().rules if rule.file == file):
        for number in range(end + 1, first):
            if not source[number].strip():
                comment = range(0)
            elif _PROSE.match(source[number]):
                comment = range(comment.start if comment.stop == number else number, number + 1)
        found.append(_Statement(range(found.pop().lines.start if first == end else first, last + 1), comment))
        end = last
    return found


def neighbours(rules: Collection[Rule]) -> list[Rule]:
    """With the other rules that their lines hold."""
    places = {(rule.file, rule.line) for rule in rules}
    files = {file for file, _ in places}
    lines = {
        (file, line)
        for file in files
        for statement in _statements(file)
        if any((file, line) in places for line in statement.lines)
        for line in statement.lines
    }
    return [rule for rule in rulebook().step_rules if (rule.file, rule.line) in lines]


def written(rules: Collection[Rule]) -> Iterator[str]:
    """Lines of ASP. Each run of rules comes under its file and line."""
    for file in dict.fromkeys(rule.file for rule in rules):
        parts = {rule.line: rule.part for rule in rules if rule.file == file}
        source, name = ["", *rulebook().sources[file].split("\n")], one_line(path_of(file))
        yield from ("", f"% ---- {name}", *takewhile(_PROSE.match, source[1:]))
        last = _Statement(range(0), range(0))
        for statement in _statements(file):
            part = next((parts[line] for line in statement.lines if line in parts), None)
            if part is None:
                continue
            is_new_group = statement.comment != last.comment
            if is_new_group or statement.lines.start != last.lines.stop:
                yield from [""] * (is_new_group or not statement.comment)
                if is_new_group and statement.comment.start > 1:
                    yield from (source[line] for line in statement.comment)
                yield f"% {name}:{statement.lines.start}"
                yield from [_ROUNDS_NOTE] * (part == "tally")
            for line in statement.lines:
                yield _ROUND.sub(lambda match: match[1] or "Round", source[line]) if part == "tally" else source[line]
            last = statement
