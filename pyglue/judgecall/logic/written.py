"""The rules of a slice as they stand in their files, with their comments, in a form that is grounded at once."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from judgecall.logic.citations import path_of
from judgecall.printable import one_line
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.syntax import Rule
from judgecall.terms import STRING

_INERT = re.compile(rf"%.*|{STRING}")
_ROUND = re.compile(rf"(%.*|{STRING})|\bround\b")
_ROUNDS_NOTE = "% (judgecall grounds tallies round by round. Here the constant `round` is the variable Round.)"


class _Statement(NamedTuple):
    lines: range
    comment: range
    """The last lines of prose before it in its paragraph."""


@cache
def _statements(file: str) -> list[_Statement]:
    """Statements that share a line count as one."""
    found, start, comment = [], 0, range(0)
    for number, line in enumerate(rulebook().sources[file].split("\n"), 1):
        code = _INERT.sub(lambda match: "" if match[0][0] == "%" else '""', line).strip()
        if not start and not code:
            if not line.strip():
                comment = range(0)
            elif not line.startswith(("%@", "%!")):
                comment = range(comment.start if comment.stop == number else number, number + 1)
            continue
        start = start or number
        if code.endswith(".") and not code.endswith(".."):
            found.append(_Statement(range(start, number + 1), comment))
            start = 0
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
        yield from ("", f"% ---- {name}", *_opening(source))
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


def _opening(source: list[str]) -> Iterator[str]:
    for line in source[1:]:
        if not line.startswith("%") or line.startswith(("%@", "%!")):
            return
        yield line
