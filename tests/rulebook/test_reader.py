"""The reader gives each rule's atoms, lines and text, and refuses whatever isn't a rule."""

import pytest
from clingo import ast
from judgecall.errors import RulesError
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.reader import read_rules


def read(source):
    return read_rules({"test.lp": source})["test.lp"]


def test_a_rule_has_its_lines_and_atoms():
    source = '%* #include "é". *%\n#program cards.\n{ a(X) : b(X) } :-\n  c(1; "é"), not d,\n  e(Y) : f(Y). % é\n'
    first, second = read(source)
    assert (first.file, first.line, first.last_line, first.part, first.decides) == ("test.lp", 3, 5, "cards", True)
    atoms = [[str(atom) for atom in group] for group in (second.heads, second.requires, second.consults)]
    assert atoms == [["a(X)"], ['c("é")'], ["d", "e(Y)", "f(Y)", "b(X)"]]
    assert first.text == "{ a(X): b(X) } :- c(1); not d; e(Y): f(Y)."


def test_the_texts_of_the_rules_are_the_rulebook_without_its_pools():
    def unpooled(source):
        statements = []
        ast.parse_string(source, statements.append)
        return {str(rule) for each in statements if each.ast_type == ast.ASTType.Rule for rule in each.unpool()}

    book = rulebook()
    assert unpooled("\n".join(rule.text for rule in book.rules)) == unpooled("\n".join(book.sources.values()))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a :- b", "unexpected EOF"),
        ("#script (python)\n#end.", "#script"),
        ('#include "x".', "'#include'"),
        ("é.", "'é'"),
        ("p(“a”).", "'“'"),
        ("a. \0 b.", "x00"),
        ('p("a).', "lexer error"),
        ("#show a/0.", "#show"),
        ("#const n = 1.", "#const"),
        (":~ a. [1]", ":~"),
        ("#program tally(n).", "#program tally"),
        ("a :- &b { c }.", "theory atom"),
        (f"p({'f(' * 2000}a{')' * 2000}).", "nested too deeply"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_anything_else_is_refused_with_its_line(text, said):
    with pytest.raises(RulesError, match=rf"test\.lp:2: .*{said}"):
        read(f"% é #fine\n{text}")
