"""Reads ASP with clingo's own parser, into the form of `rules`."""

import re
from collections.abc import Iterator
from functools import cache

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from judgecall.errors import RulesError
from judgecall.rulebook.rules import (
    DISJUNCTION,
    ROUND,
    SET,
    Aggregate,
    Atom,
    Comparison,
    Element,
    Function,
    Literal,
    Operation,
    Rule,
    Variable,
)
from judgecall.terms import Term, Value

_PARTS = ("#program base.", "#program cards.", "#program anywhere.", "#program tally(round).")
_HAZARD = re.compile(r"#(?=include)|[^\t\n\r -~]")
_MESSAGE = re.compile(r"<\w+>:(\d+):(\d+)\S* error: (.*)", re.DOTALL)
# These are in the order of clingo's enumerations.
_UNARY = ("-", "~", "|")
_BINARY = ("^", "?", "&", "+", "-", "*", "/", "\\", "**")
_COMPARISONS = (">", "<", "<=", ">=", "!=", "=")
_MIRRORED = ("<", ">", ">=", "<=", "!=", "=")
_AGGREGATES = ("#count", "#sum", "#sum+", "#min", "#max")
_TRUE, _FALSE = Comparison(("=",), (0, 0)), Comparison(("!=",), (0, 0))


def statements(file: str, source: str) -> list[AST]:
    """Raises RulesError, with the line, if clingo can't parse them."""
    found: list[AST] = []
    messages: list[str] = []
    # The parser follows an #include, and aborts the process on a character that isn't ASCII. So it first gets a copy
    # with a mark in their place, which is an error unless it is in a string or a comment.
    for text in dict.fromkeys([_HAZARD.sub("`", source), source.replace("\0", " ")]):
        found.clear()
        try:
            ast.parse_string(text, found.append, logger=lambda _, message: messages.append(message))
        except RuntimeError:
            raise located(file, source, messages) from None
    return found


def located(file: str, source: str, messages: list[str]) -> RulesError:
    """The first of clingo's messages about a file."""
    if not (match := _MESSAGE.match("".join(messages[:1]))):
        return RulesError(file, 1, "clingo can't read this as rules")
    lines = source.rstrip().split("\n")
    line, problem = min(int(match[1]), len(lines)), " ".join(match[3].split())
    if unsafe := re.findall(r"'([_A-Z][\w']*)' is unsafe", problem):
        problem = f"{unsafe[0]} is unsafe: a variable must get its values from a positive atom or an `=`"
    elif problem.endswith("`"):
        word = re.findall(r"#\w+|.|$", lines[line - 1][int(match[2]) - 1 :])[0]
        problem = f"rules can't have {word!r} outside a string or a comment"
    return RulesError(file, line, problem)


def read_rules(sources: dict[str, str]) -> dict[str, list[Rule]]:
    """The rules of each file. Raises RulesError for whatever else it holds."""
    readers = cache(_Reader)
    found: dict[str, list[Rule]] = {file: [] for file in sources}
    for file, source in sources.items():
        for statement in statements(file, source):
            kind = statement.ast_type
            try:
                if kind == ASTType.Program and str(statement) in _PARTS:
                    reader = readers(statement.name)
                elif kind == ASTType.Rule:
                    found[file] += reader.rules(file, statement)
                elif kind == ASTType.Definition:
                    raise ValueError("#const would rename a constant throughout the rulebook, so write a fact instead")
                elif kind not in (ASTType.Comment, ASTType.Defined):
                    raise ValueError(f"rules can't have `{str(statement).splitlines()[0]}`")
            except (ValueError, RecursionError) as error:
                problem = "its terms are nested too deeply" if isinstance(error, RecursionError) else str(error)
                raise RulesError(file, statement.location.begin.line, problem) from None
    return found


class _Reader:
    """Reads the rules of one part. Each attribute of a node costs several calls to C, so equal nodes are read once."""

    def __init__(self, part: str) -> None:
        self._part = part
        self._term, self._literal, self._text = cache(self._read_term), cache(self._read_literal), cache(str)

    def rules(self, file: str, statement: AST) -> Iterator[Rule]:
        begin, end = statement.location
        heads_by_body: dict[tuple[AST, ...], list[AST]] = {}
        for alternative in statement.unpool():
            heads_by_body.setdefault(tuple(alternative.body), []).append(alternative.head)
        for nodes, heads in heads_by_body.items():
            body, texts = tuple(map(self._literal, nodes)), tuple(map(self._text, nodes))
            for head, text in self._heads(statement.head, heads):
                yield Rule(file, begin.line, end.line, self._part, head, body, text, texts)

    def _heads(self, written: AST, alternatives: list[AST]) -> list[tuple[tuple[Atom, ...] | Aggregate, str]]:
        literals = list(map(self._literal, alternatives))
        if atoms := tuple(each for each in literals if isinstance(each, Atom) and not each.negations):
            return [(atoms, str(written))]
        if literals == [_FALSE]:
            return [((), "")]
        return [
            (each if isinstance(each, Aggregate) else Aggregate(DISJUNCTION, (self._alone(node),)), str(node))
            for each, node in zip(literals, alternatives, strict=True)
        ]

    def _alone(self, node: AST, condition: tuple[Literal, ...] = ()) -> Element:
        literal = self._literal(node)
        assert isinstance(literal, Atom | Comparison)
        return Element((), literal, condition)

    def _read_literal(self, node: AST) -> Literal:
        kind, negations = node.ast_type, 0
        if kind == ASTType.ConditionalLiteral:
            return self._element(node)
        if kind == ASTType.Literal:
            negations, node = node.sign, node.atom
            kind = node.ast_type
        match kind:
            case ASTType.SymbolicAtom:
                term = self._atom(node.symbol)
                return Atom(term.signature, term, negations)
            case ASTType.Comparison:
                terms = [node.term, *(guard.term for guard in node.guards)]
                operators = tuple(_COMPARISONS[guard.comparison] for guard in node.guards)
                return Comparison(operators, tuple(map(self._term, terms)), negations)
            case ASTType.BooleanConstant:
                return (_TRUE if node.value else _FALSE)._replace(negations=negations)
            case ASTType.Disjunction:
                return Aggregate(DISJUNCTION, tuple(map(self._element, node.elements)))
            case ASTType.Aggregate | ASTType.BodyAggregate | ASTType.HeadAggregate:
                sides = (_MIRRORED, node.left_guard), (_COMPARISONS, node.right_guard)
                guards = tuple((names[guard.comparison], self._term(guard.term)) for names, guard in sides if guard)
                function = SET if kind == ASTType.Aggregate else _AGGREGATES[node.function]
                return Aggregate(function, tuple(map(self._element, node.elements)), guards, negations)
        raise ValueError(f"rules can't have the theory atom `{node}`")

    def _element(self, node: AST) -> Element:
        if node.ast_type == ASTType.ConditionalLiteral:
            return self._alone(node.literal, tuple(map(self._literal, node.condition)))
        terms = tuple(map(self._term, node.terms))
        if node.ast_type == ASTType.HeadAggregateElement:
            return self._element(node.condition)._replace(terms=terms)
        return Element(terms, None, tuple(map(self._literal, node.condition)))

    def _atom(self, node: AST) -> Term:
        if node.ast_type == ASTType.Function:
            return _function(node.name, tuple(map(self._term, node.arguments)))
        negated = self._atom(node.argument)
        return _function(f"-{negated.name}", negated.args)

    def _read_term(self, node: AST) -> Value:
        match node.ast_type:
            case ASTType.Function:
                name, arguments = node.name, tuple(map(self._term, node.arguments))
                return Operation(f"@{name}", arguments) if node.external else _function(name, arguments)
            case ASTType.Variable:
                return Variable(node.name)
            case ASTType.Interval:
                return Operation("..", (self._term(node.left), self._term(node.right)))
            case ASTType.BinaryOperation:
                return Operation(_BINARY[node.operator_type], (self._term(node.left), self._term(node.right)))
            case ASTType.UnaryOperation:
                name, value = _UNARY[node.operator_type], self._term(node.argument)
                return -value if name == "-" and isinstance(value, int) else Operation(name, (value,))
        symbol = node.symbol
        if symbol.type in (SymbolType.Number, SymbolType.String):
            return int(symbol.number) if symbol.type == SymbolType.Number else str(symbol.string)
        return ROUND if self._part == "tally" and str(symbol) == ROUND.name else Term(str(symbol))


def _function(name: str, arguments: tuple[Value, ...]) -> Term:
    is_ground = not any(isinstance(argument, Variable | Function | Operation) for argument in arguments)
    return (Term if is_ground else Function)(name, arguments)
