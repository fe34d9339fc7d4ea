"""Terms as text behave as clingo's do."""

import clingo
from hypothesis import given
from hypothesis import strategies as st
from judgecall.datalog import symbols
from judgecall.solver.clingo_call import Functions
from judgecall.terms import parse

NAMES = st.sampled_from(["a", "b", "and", "id"])
STRINGS = st.text('ab ,()"\\\n|é', max_size=4).map(clingo.String)
SYMBOLS = st.recursive(
    st.integers(-3, 12).map(clingo.Number) | NAMES.map(clingo.Function) | STRINGS,
    lambda inner: st.builds(clingo.Function, NAMES | st.just(""), st.lists(inner, min_size=1, max_size=3)),
    max_leaves=6,
)


def ours(symbol):
    return symbol.number if symbol.type == clingo.SymbolType.Number else str(symbol)


@given(st.lists(SYMBOLS | st.sampled_from([clingo.Infimum, clingo.Supremum])))
def test_they_sort_alike(found):
    assert sorted(map(ours, found), key=symbols.rank) == list(map(ours, sorted(found)))


@given(NAMES, st.lists(SYMBOLS, min_size=1, max_size=3))
def test_they_come_apart_and_go_together_alike(name, arguments):
    text, pieces = str(clingo.Function(name, arguments)), (f"{name}/{len(arguments)}", *map(ours, arguments))
    symbols.parts.clear()
    assert symbols.parts[text] == pieces
    assert symbols.built[pieces] == text
    assert symbols.term_of(text) == parse(text)


@given(SYMBOLS, STRINGS, STRINGS)
def test_the_functions_take_clingos_symbols_apart_and_together(term, first, second):
    functions, is_function = Functions(), term.type == clingo.SymbolType.Function
    assert functions.parts(term) == (term.arguments if is_function else [])
    assert functions.name(term) == [clingo.String(term.name if is_function else "")]
    assert functions.spaced(first, second) == [clingo.String(f"{first.string} {second.string}")]
    assert (functions.handle(term) == functions.handle(first)) == (term == first)


@given(st.integers(-20, 20), st.integers(-5, 5).filter(bool))
def test_they_divide_alike(dividend, divisor):
    assert symbols.quotient(dividend, divisor) == clingo.parse_term(f"{dividend}/{divisor}").number
    assert symbols.remainder(dividend, divisor) == clingo.parse_term(f"{dividend}\\{divisor}").number
