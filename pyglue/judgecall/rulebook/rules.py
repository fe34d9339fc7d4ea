"""The typed form of a rule, which slicing, the compiled evaluator and mutation share. It has no pools."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from judgecall.terms import Term, Value

SET, DISJUNCTION = "{}", ";"
"""The functions of the aggregates that have no `#` name."""


class Variable(Term):
    is_variable = True


class Operation(Term):
    """Arithmetic, an interval or an @function. In a pattern it fits anything, as a variable does."""

    is_variable = True


class Function(Term):
    """A term with a variable or an operation inside. A plain Term is ground."""


ROUND = Variable("round")
"""The parameter of the `tally` part."""


class Atom(NamedTuple):
    signature: str
    term: Term
    negations: int = 0


class Comparison(NamedTuple):
    """Each operator stands between two terms, as in `1 < X <= 3`."""

    operators: tuple[str, ...]
    terms: tuple[Value, ...]
    negations: int = 0


class Element(NamedTuple):
    """`terms : literal : condition`. One that has no terms is a conditional literal."""

    terms: tuple[Value, ...]
    literal: Atom | Comparison | None
    condition: tuple["Literal", ...]


class Aggregate(NamedTuple):
    function: str
    elements: tuple[Element, ...]
    guards: tuple[tuple[str, Value], ...] = ()
    """What its value is compared with, when the value stands on the left."""
    negations: int = 0


Literal: TypeAlias = Atom | Comparison | Element | Aggregate


@dataclass(frozen=True, eq=False)
class Rule:
    """A pool in a body gives a Rule for each alternative. They have the same lines."""

    file: str
    line: int
    last_line: int
    part: str
    head: tuple[Atom, ...] | Aggregate
    """The atoms that it derives, of which a constraint has none, or else a choice or a disjunction."""
    body: tuple[Literal, ...]
    head_text: str
    body_texts: tuple[str, ...]

    @cached_property
    def text(self) -> str:
        is_fact = self.head and not self.body
        return f"{self.head_text}." if is_fact else f"{self.head_text} :- {'; '.join(self.body_texts)}.".lstrip()

    @cached_property
    def heads(self) -> list[Term]:
        atoms = [each.literal for each in self.head.elements] if isinstance(self.head, Aggregate) else self.head
        return [atom.term for atom in atoms if isinstance(atom, Atom) and not atom.negations]

    @cached_property
    def requires(self) -> list[Term]:
        """Positive atoms at the top level of the body: the rule can't fire without them."""
        return [literal.term for literal in self.body if isinstance(literal, Atom) and not literal.negations]

    @cached_property
    def consults(self) -> list[Term]:
        """The other atoms that it reads: under `not`, or in aggregates and conditions."""
        literals = [literal for literal in self.body if not isinstance(literal, Atom) or literal.negations]
        for _, literal, condition in self.head.elements if isinstance(self.head, Aggregate) else ():
            literals += [*condition, literal] if literal and literal.negations else condition
        # To derive -p is to forbid p.
        opposites = [Term(head.name[1:], head.args) for head in self.heads if head.name[0] == "-"]
        return [*(atom.term for atom in atoms_in(literals)), *opposites]

    @property
    def reads(self) -> list[Term]:
        return [*self.requires, *self.consults]

    @property
    def literals(self) -> tuple[Literal, ...]:
        return (*self.body, self.head) if isinstance(self.head, Aggregate) else self.body

    @property
    def terms(self) -> list[Value]:
        """The outermost ones, in its heads and in all its literals."""
        return [*(part for head in self.heads for part in head.args), *terms_of(nested(self.literals))]

    @property
    def decides(self) -> bool:
        """Whether it bears on the models whatever reads its head, as a choice or a constraint does."""
        return isinstance(self.head, Aggregate) or not self.head or self.heads[0].name[0] == "-"


def nested(literals: Iterable[Literal]) -> Iterator[Literal]:
    """These literals, and all that are inside them."""
    for literal in literals:
        yield literal
        if isinstance(literal, Aggregate):
            yield from nested(literal.elements)
        elif isinstance(literal, Element):
            yield from nested((literal.literal, *literal.condition) if literal.literal else literal.condition)


def atoms_in(literals: Iterable[Literal]) -> list[Atom]:
    return [literal for literal in nested(literals) if isinstance(literal, Atom)]


def terms_of(literals: Iterable[Literal]) -> Iterator[Value]:
    """Their own terms, without those of the literals inside them."""
    for literal in literals:
        if isinstance(literal, Aggregate):
            yield from (bound for _, bound in literal.guards)
        else:
            yield from literal.term.args if isinstance(literal, Atom) else literal.terms


def variables(*values: Value) -> list[Variable]:
    found = []
    for value in values:
        if isinstance(value, Variable):
            found.append(value)
        elif isinstance(value, Function | Operation):
            found += variables(*value.args)
    return found


def operations(*values: Value) -> Iterator[Operation]:
    """Those that are inside no other."""
    for value in values:
        if isinstance(value, Operation):
            yield value
        elif isinstance(value, Function):
            yield from operations(*value.args)
