"""The rulebook is read by people, a paragraph at a time."""

import re

from judgecall.rulebook.book import rulebook

SOURCES = rulebook().sources


def test_a_line_has_at_most_120_columns_unless_it_declares_a_term():
    assert [
        f"{file}:{number}"
        for file, source in SOURCES.items()
        for number, line in enumerate(source.splitlines(), 1)
        if len(line) > 120 and not line.startswith("%!")
    ] == []


def test_a_file_has_at_most_250_lines():
    assert [file for file, source in SOURCES.items() if len(source.splitlines()) > 250] == []


def test_each_paragraph_of_rules_has_a_sentence():
    assert [
        (file, rule[0])
        for file, source in SOURCES.items()
        for paragraph in source.split("\n\n")
        if (rule := re.search(r"^[^%#\n].*", paragraph, re.MULTILINE)) and not re.search("^% ", paragraph, re.MULTILINE)
    ] == []
