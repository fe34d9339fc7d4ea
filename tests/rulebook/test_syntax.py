"""The quick reader finds the same predicates in each rule as clingo's own parser."""

from collections import defaultdict

import pytest
from clingo import ast
from judgecall.rulebook.book import rulebook


class Atoms(ast.Transformer):
    def __init__(self):
        self.signatures = set()

    def visit_SymbolicAtom(self, atom):
        self.signatures |= {f"{symbol.name}/{len(symbol.arguments)}" for symbol in atom.symbol.unpool()}
        return atom


def signatures(*nodes):
    atoms = Atoms()
    for node in nodes:
        atoms(node)
    return atoms.signatures


@pytest.mark.parametrize("file", list(rulebook().sources))
def test_heads_and_bodies_agree_with_clingo(file):
    everything, required = defaultdict(set), defaultdict(set)

    def note(statement):
        if statement.ast_type == ast.ASTType.Rule:
            line = statement.location.begin.line
            plain = [
                x
                for x in statement.body
                if x.ast_type == ast.ASTType.Literal and x.atom.ast_type == ast.ASTType.SymbolicAtom
            ]
            everything[line] |= signatures(statement.head, *statement.body)
            required[line] |= signatures(*(literal for literal in plain if literal.sign == ast.Sign.NoSign))

    ast.parse_string(rulebook().sources[file], note)
    for rule in (rule for rule in rulebook().rules if rule.file == file):
        same_line = [other for other in rulebook().rules if (other.file, other.line) == (file, rule.line)]
        assert {atom.signature for other in same_line for atom in (*other.heads, *other.reads)} == everything[rule.line]
        assert {atom.signature for other in same_line for atom in other.requires} == required[rule.line]
    assert len(everything) == len({rule.line for rule in rulebook().rules if rule.file == file})
