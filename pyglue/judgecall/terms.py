"""ASP terms as Python values: the form of abilities, facts and log entries."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

MAX_NUMBER = 1_000_000
"""clingo's integers wrap silently at 32 bits. Sums of numbers this small stay clear of that."""
STRING = r'"(?:\\.|[^"\\])*"'
_TOKEN = re.compile(rf"{STRING}|-?\d+|#?\w+|\S")
_ESCAPE = re.compile(r"\\(.)")


class Term(NamedTuple):
    """A constant or function term. In patterns, a capitalised name or `_` is a variable."""

    name: str
    args: tuple["Value", ...] = ()

    def __str__(self) -> str:
        if not self.name and len(self.args) < 2:
            return f"({to_asp(self.args[0])},)" if self.args else "()"
        return f"{self.name}({','.join(map(to_asp, self.args))})" if self.args else self.name

    @property
    def is_variable(self) -> bool:
        return self.name[:1].isupper() or self.name == "_"

    @property
    def signature(self) -> str:
        return f"{self.name}/{len(self.args)}"

    def term(self, index: int) -> "Term":
        """The argument at `index`, which the vocabulary says is a term."""
        argument = self.args[index]
        assert isinstance(argument, Term), self
        return argument

    def number(self, index: int) -> int:
        """The argument at `index`, which the vocabulary says is a number."""
        argument = self.args[index]
        assert isinstance(argument, int), self
        return argument


Value: TypeAlias = Term | int | str


def make(name: str, *args: Value) -> Term:
    return Term(name, args)


def to_asp(value: Value) -> str:
    """ASP source for a value. Text becomes a string, whatever it holds."""
    return _quoted(value) if isinstance(value, str) else str(value)


@lru_cache(maxsize=1 << 12)
def _quoted(text: str) -> str:
    # Most runs need clingo for nothing else, and it is slow to import.
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    import clingo

    return str(clingo.String(text))


def unquoted(string: str) -> str:
    return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], string[1:-1])


@lru_cache(maxsize=1 << 15)
def parse(text: str) -> Term:
    """The term that `text` spells. Raises ValueError if it spells none."""
    tokens = [*_TOKEN.findall(text), ""]
    value, end = _read(tokens, 0)
    if end != len(tokens) - 1 or not isinstance(value, Term):
        raise ValueError(f"not a term: {text}")
    return value


def _read(tokens: list[str], at: int) -> tuple[Value, int]:
    token = tokens[at]
    if token.startswith('"'):
        return unquoted(token), at + 1
    if token.lstrip("-").isdigit():
        return int(token), at + 1
    if token == "(":
        token = ""
    elif token.removeprefix("#").isidentifier():
        at += 1
    else:
        raise ValueError(f"unexpected {token!r} in {''.join(tokens)}")
    args = []
    if tokens[at] == "(":
        while tokens[at] != ")":
            if tokens[at] not in ("(", ","):
                raise ValueError(f"unexpected {tokens[at]!r} in {''.join(tokens)}")
            if tokens[at + 1] == ")" and not token:
                at += 1
                break
            argument, at = _read(tokens, at + 1)
            args.append(argument)
        at += 1
    return Term(token, tuple(args)), at


def subterms(value: Value) -> Iterator[Term]:
    """`value` and every term inside it, outermost first."""
    if isinstance(value, Term):
        yield value
        for argument in value.args:
            yield from subterms(argument)


def found_in(value: Value, *signatures: str) -> list[Term]:
    """Those of its subterms that have one of these signatures."""
    return [term for term in subterms(value) if term.signature in signatures]


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """`term` with `change` applied to each of its terms, innermost first."""
    return change(Term(term.name, tuple(rewrite(arg, change) if isinstance(arg, Term) else arg for arg in term.args)))


def fits(pattern: Value, value: Value) -> bool:
    """Whether `value` has the shape of `pattern`."""
    if not isinstance(pattern, Term):
        return pattern == value
    return pattern.is_variable or (
        isinstance(value, Term)
        and pattern.name == value.name
        and len(pattern.args) == len(value.args)
        and all(map(fits, pattern.args, value.args))
    )


def unchain(name: str, term: Term) -> list[Term]:
    """The links of a chain such as `and(a, and(b, c))`."""
    if term.name == name and len(term.args) == 2:
        return [*unchain(name, term.term(0)), *unchain(name, term.term(1))]
    return [term]


def chain(name: str, links: list[Term]) -> Term:
    return links[0] if len(links) == 1 else make(name, links[0], chain(name, links[1:]))
