"""Ground terms in the compiled evaluator: a number is an int, and any other term is its text as clingo prints it."""

import re
import sys
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

from judgecall.terms import STRING, Term, Value, unquoted

Symbol: TypeAlias = Any
"""An int or a str. Only the rules know which is where."""
Row: TypeAlias = tuple[Symbol, ...]
"""The arguments of an atom."""

SUPREMUM, INFIMUM = "#sup", "#inf"
_KEPT_TERMS = 50_000
_PUNCTUATION = re.compile(rf"{STRING}|[(),]")


class _Parts(dict[Symbol, Row]):
    def __missing__(self, symbol: Symbol) -> Row:
        found: Row = (symbol,)
        if isinstance(symbol, str) and symbol[-1] == ")":
            name, _, inside = symbol[:-1].partition("(")
            pieces = _split(inside) if "(" in inside or '"' in inside else inside.split(",")
            arguments = [int(piece) if piece[0] in "-0123456789" else piece for piece in pieces if piece]
            found = (sys.intern(f"{name}/{len(arguments)}"), *arguments)
        self[symbol] = found
        return found


class _Built(dict[Row, str]):
    def __missing__(self, pieces: Row) -> str:
        text = self[pieces] = spelled(pieces[0], pieces[1:])
        parts[text] = pieces
        return text


parts = _Parts()
"""A term's functor, and then its arguments. The functor is the signature of a function, or else the term itself."""
built = _Built()
"""The reverse of `parts`, for functions."""


def spelled(signature: str, arguments: Row) -> str:
    name = signature.partition("/")[0]
    if not name and len(arguments) == 1:
        return f"({arguments[0]},)"
    return f"{name}({','.join(map(str, arguments))})" if arguments or not name else name


def _split(arguments: str) -> list[str]:
    pieces = []
    start = depth = 0
    for match in _PUNCTUATION.finditer(arguments):
        mark = match[0]
        if mark == "(":
            depth += 1
        elif mark == ")":
            depth -= 1
        elif mark == "," and not depth:
            pieces.append(arguments[start : match.start()])
            start = match.end()
    return [*pieces, arguments[start:]]


@lru_cache(maxsize=1 << 13)
def signature_of(atom: str) -> str:
    return parts[atom][0] if atom[-1] == ")" else sys.intern(f"{atom}/0")


@lru_cache(maxsize=1 << 13)
def term_of(text: str) -> Term:
    """As `terms.parse`, for text that is known to be a term. It reads only the parts that it hasn't met before."""
    return Term(text.partition("(")[0], tuple(map(_value, parts[text][1:])))


def _value(symbol: Symbol) -> Value:
    return symbol if isinstance(symbol, int) else unquoted(symbol) if symbol[0] == '"' else term_of(symbol)


def forget_if_many() -> None:
    if len(parts) > _KEPT_TERMS:
        parts.clear()
        built.clear()


@lru_cache(maxsize=1 << 12)
def rank(symbol: Symbol) -> Row:
    """Sorts as clingo does: numbers, constants, strings, and then functions by size, name and arguments."""
    if isinstance(symbol, int):
        return 1, symbol
    if symbol in (INFIMUM, SUPREMUM):
        return (0 if symbol == INFIMUM else 5,)
    if symbol[0] == '"':
        return 3, unquoted(symbol)
    functor, *arguments = parts[symbol]
    name = functor.partition("/")[0]
    return (4, len(arguments), name, *map(rank, arguments)) if arguments else (2, name)


def number(value: int) -> int:
    """clingo's numbers wrap at 32 bits."""
    if not -(1 << 31) < value < 1 << 31:
        raise OverflowError(value)
    return value


def interval(low: int, high: int) -> range:
    return range(low, high + 1)


def quotient(dividend: int, divisor: int) -> int:
    """clingo rounds towards zero."""
    size = abs(dividend) // abs(divisor)
    return size if (dividend < 0) == (divisor < 0) else -size


def power(base: int, exponent: int) -> int:
    if not 0 <= exponent < 32:
        raise OverflowError(exponent)
    return number(base**exponent)


def remainder(dividend: int, divisor: int) -> int:
    return dividend - divisor * quotient(dividend, divisor)


@lru_cache(maxsize=1 << 12)
def _name(term: Symbol) -> Row:
    is_named = isinstance(term, str) and term[0] not in '"#'
    return (f'"{term.partition("(")[0]}"' if is_named else '""',)


def _handle(term: Symbol) -> Row:
    text = str(term).encode()
    return (f"h({zlib.crc32(text) >> 1},{zlib.adler32(text) >> 1})",)


def _spaced(first: Symbol, second: Symbol) -> Row:
    if first[0] != '"' or second[0] != '"':
        raise TypeError(f"@spaced joins strings, not {first} and {second}")
    return (f"{first[:-1]} {second[1:]}",)


FUNCTIONS: dict[str, Callable[..., Row]] = {
    "parts": lambda term: parts[term][1:],
    "name": _name,
    "handle": _handle,
    "spaced": _spaced,
}
"""The @functions, for both evaluators. Each returns all of its values."""
