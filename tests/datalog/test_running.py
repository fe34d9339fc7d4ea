"""The compiled evaluator finds the answer sets that clingo finds, or declines."""

import contextlib
import dataclasses
import random
from functools import cache

import clingo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.datalog.plan import Planner, card_program, step_program
from judgecall.datalog.running import Runner
from judgecall.datalog.symbols import spelled
from judgecall.datalog.tables import flagged, toggle
from judgecall.errors import RulesError, Untranslatable
from judgecall.rulebook.reader import read_rules
from judgecall.solver.clingo_call import Functions
from judgecall.solver.position import grouped

PROGRAMS = [
    "out(X, Y) :- go, p(X), e(X, Y), not q(Y).",
    "out(X, Z) :- e(X, f(Y)), e(Y, Z), not e(Z, f(_)).",
    "out(X, X) :- go, e(X, X). out(X, Y) :- go, e(g(X, Y), X). out(a, 0) :- go, e(a, _), not e(_, f(a)).",
    "out((X; f(X)), (1; 2)) :- go, e(X, (a; f(_))). out(X, no) :- go, p(X), not e(X, (a; b)).",
    "out(X, Y) :- go, p(X), q(Y), X < Y. out(X, same) :- go, p(X), X = (a; 2). out(Y, in) :- go, p(X), X = f(Y).",
    "out(X * Y - 1, |X - Y| + X / 2 + Y \\ 2) :- go, n(X), n(Y). out(-X, X & 1) :- go, n(X), not n(X + 1).",
    "out(X, 1..X) :- go, n(X). out(X, low) :- go, n(X), X = 0..1. out(any, low) :- go, n(-2..0).",
    "out(C, S) :- go, C = #count { X : p(X); X : q(X) }, S = #sum { N, X : n(N), p(X); -N : n(N) }.",
    "out(L, H) :- go, L = #min { X : p(X) }, H = #max { X : q(X); 0 }.",
    "out(X, 2) :- go, p(X), 2 { e(X, _); q(X) }. out(a, b) :- go, not 1 #count { X : p(X) } 2.",
    "out(X, all) :- go, p(X), q(Y) : e(X, Y). out(X, top) :- go, n(X), Y <= X : n(Y).",
    "out(X, Y) :- go, p(X), not not q(X), q(Y), not p(Y) : X != Y.",
    "out(@parts(X), @name(X)) :- go, p(X). out(X, @handle(X)) :- go, q(X).",
    "r(X, Y) :- go, e(X, Y). r(X, Z) :- r(X, Y), r(Y, Z). out(X, Y) :- r(X, Y), not r(Y, X).",
    "s(X) :- go, p(X). t(Y) :- s(X), e(X, Y). s(X) :- go, q(X), t(X). out(X, 0) :- t(X), not s(X).",
    "t(X) :- q(X). t(Y) :- s(X), e(X, Y). s(X) :- go, p(X), t(X). out(X, t) :- go, t(X). out(X, s) :- s(X).",
    "u(X) :- p(X), not v(X). v(X) :- q(X). v(X) :- go, e(X, _). out(X, u) :- go, u(X).",
    "out(X, 0) :- go, e(X, round). out(round, X) :- go, p(X).",
    "{ c(a; b) } :- go. :- go, twin(A, B), c(B), not c(A). :- go, twin(A, _), q(A). out(X, c) :- c(X).",
    "{ c(X) } :- go, p(X). :- c(X), c(Y), e(X, Y). out(X, c) :- c(X). out(no, no) :- go, not c(_).",
    "{ c(X) : p(X) } = 1 :- go. 1 { c(X) : q(X) } 2 :- go. c(a) :- go, n(0). out(X, c) :- c(X).",
    "{ c(X, 1..2) } 1 :- go, p(X). :- go, n(T), #sum { N, X : c(X, N) } < T. out(X, N) :- c(X, N).",
    "{ c(X) : p(X) } 1 :- go. { d(Y) : e(X, Y) } = 1 :- c(X). out(Y, d) :- d(Y). out(X, c) :- go, q(X), not c(X).",
    "N { c(X) : p(X) } N :- go, n(N), not n(N - 1). r(X) :- c(X). r(Y) :- r(X), e(X, Y). out(X, r) :- r(X).",
    "out(X ** |Y|, X ^ Y) :- go, n(X), n(Y). out(X ? Y, ~X & Y) :- go, n(X), n(Y). out(-2 ** 2, 1 - 2 - 3) :- go.",
    "out(X, Y) :- go, n(X), n(Y), -2 < X <= Y != 2.",
    "out(X, in) :- go, n(X), 0 < (1..2) = X. out(X, Y) :- go, n(X), Y = X < 1.",
    "out(S, C) :- go, S = #sum+ { N : n(N) }, C = #count { : p(_) }.",
    "out(a, b) :- go, not not 1 < #count { X : p(X) } != 3.",
    "out(N, of) :- go, n(N), { p(_); q(_) } = (N..N + 1). out(X, 3) :- go, p(X), (q(X); e(X, X)) = (q(a); e(a, a)).",
    "out(a, 1) :- go, n(0; 1) : p(a; b). out(X, 2) :- go, p(X), #false : e(X, _). out(b, 3) :- go, #true, not #false.",
    "out(X', _Y) :- go, e(X', _Y), not q(_Y). out((X,), ()) :- go, p(X). out(X, f()) :- go, p(X), X < #sup, (X,) > ().",
    "out(X, 0) :- p(X), not q(X). :- n(3), not p(_). { c(X) } :- q(X). out(X, c) :- c(X), not not p(X).",
    "(0; 1) { c(X) : p(X) } 1 :- go. { d(X) : q(X) } = (1..1) :- go, q(_). out(X, c) :- c(X). out(X, d) :- d(X).",
]
TERMS = st.sampled_from(["a", "b", "2", '"a, (b"', "f(a)", "f(b)", "g(a,b)"])
FACTS = st.builds(
    lambda p, q, e, n: ["go", "twin(a,b)", *p, *q, *e, *n],
    st.lists(TERMS.map("p({})".format), max_size=3),
    st.lists(TERMS.map("q({})".format), max_size=3),
    st.lists(st.builds("e({},{})".format, TERMS, TERMS), max_size=8),
    st.lists(st.integers(-3, 3).map("n({})".format), max_size=3),
)


@cache
def runner_for(text, tasks=frozenset(["go/0"])):
    rules = read_rules({"test.lp": text})["test.lp"]
    return Runner(Planner(rules, frozenset(["out/2", "refusal/2"]), tasks).program())


def as_given(runner, facts):
    found = flagged(grouped(facts))
    for predicate, place in runner.program.sorted_by.items():
        toggle(found, found.get(predicate, ()), place)
    return found


def evaluated(runner, facts, seeds=("go/0",)):
    models = runner.answer_sets(as_given(runner, facts), seeds, {})
    return models and sorted(sorted(spelled("out/2", row) for row in model.get("out/2", ())) for model in models)


def solved(text, facts):
    control = clingo.Control(["0", "--warn=none"])
    control.add(f"{text} {'.'.join(facts)}. #show out/2.")
    control.ground([("base", [])], Functions())
    with control.solve(yield_=True) as models:
        return sorted(sorted(map(str, model.symbols(shown=True))) for model in models)


@pytest.mark.parametrize("text", PROGRAMS)
@settings(max_examples=40)
@given(FACTS)
def test_it_agrees_with_clingo(text, facts):
    expected = solved(text, facts)
    assert evaluated(runner_for(text), facts) == expected
    assert (
        evaluated(runner_for(text, frozenset(["go/0", "p/1", "q/1", "e/2", "n/1"])), facts, grouped(facts)) == expected
    )


def random_rule(chance):
    """It is safe, but needn't be stratified or have the task."""
    derived = [f"d{number}" for number in range(5)]

    def atom(variable):
        return f"{chance.choice([*derived, 'p', 'q'])}({variable})"

    tests = [
        *(f"{sign}{atom(variable)}" for sign in ("", "not ") for variable in "X_"),
        f"not not {atom('X')}",
        f"{atom('Y')} : e(X, Y)",
        f"#count {{ Y : {atom('Y')}, Y != X }} > 0",
        "not go",
        "e(X, _)",
    ]
    body = [atom("X"), *chance.sample(tests, chance.randrange(3)), *["go"] * chance.randrange(2)]
    chance.shuffle(body)
    head = chance.choice(derived)
    heads = [*[f"{head}(X)"] * 9, f"{{ {head}(X) }}", f"{{ {head}(Y) : e(X, Y) }} = 1", ""]
    return f"{chance.choice(heads)} :- {'; '.join(body)}."


def test_it_agrees_with_clingo_on_random_programs():
    chance, compared = random.Random(1), 0
    facts = ["go", "p(a)", "p(b)", "q(b)", "q(c)", "e(a,b)", "e(a,c)", "e(b,c)", "e(c,a)"]
    for _ in range(1000):
        shown = "".join(f"out(X, {number}) :- d{number}(X)." for number in chance.sample(range(5), 3))
        text = " ".join([*(random_rule(chance) for _ in range(chance.randint(2, 7))), shown])
        with contextlib.suppress(Untranslatable):
            runner = runner_for(text)
            for some in (facts, ["go", *chance.sample(facts[1:], 5)]):
                assert evaluated(runner, some) in (None, solved(text, some)), text
            compared += 1
    assert compared > 100


def test_tallies_wait_for_their_round():
    runner = runner_for(
        """
        tallied_in_round(E, N) :- go, depth(E, N). true(E) :- go, p(E). true(E) :- denied(E). out(E, true) :- true(E).
        #program tally(round). denied(no(E)) :- tallied_in_round(no(E), round), not true(E).
        """
    )
    facts = ["go", "p(a)", "depth(no(a),1)", "depth(no(b),1)", "depth(no(no(a)),2)", "depth(no(no(b)),2)"]
    assert evaluated(runner, facts) == [["out(a,true)", "out(no(b),true)", "out(no(no(a)),true)"]]


@pytest.mark.parametrize(
    "text",
    [
        "out(X + X, 0) :- go, p(X).",
        "out(X * 2, 0) :- go, p(X).",
        "out(S, 0) :- go, S = #sum { X : p(X) }.",
        "out(1 / N, 0) :- go, n(N).",
        "out(2 ** (N + 31), 0) :- go, n(N).",
        "out(2 ** (N - 1), 0) :- go, n(N).",
        "out(-X, 0) :- go, p(X).",
        "out((N + 65536) * 65536, 0) :- go, n(N).",
        "{ out(1..30, 0) } :- go.",
    ],
)
def test_it_declines_bad_arithmetic_and_large_choices(text):
    assert evaluated(runner_for(text), ["go", "p(a)", "n(0)"]) is None


def test_a_refusal_is_given_only_if_no_choice_bears_on_it():
    runner = runner_for("refusal(1, X) :- go, p(X). refusal(2, X) :- go, q(X), not c(X). { c(X) } :- go, q(X). :- go.")
    assert list(runner.refusals(as_given(runner, ["go", "p(a)"]), ["go/0"], {})["refusal/2"]) == [(1, "a")]
    assert not runner.refusals(as_given(runner, ["go", "p(a)", "q(a)"]), ["go/0"], {})


@pytest.mark.parametrize(
    "text",
    [
        "a :- go, not b. b :- go, not a.",
        "a; b :- go.",
        "out(X, Y) :- go, p(X).",
        "out(X, 0) :- go, n(X + 1).",
        "out(X, 0) :- go, n(X), not 0 < X < 3.",
        "-out(X, 0) :- go, n(X).",
        "{ a; b } :- go.",
        "1 = #count { X : c(X) : p(X) } :- go.",
        "not a :- go.",
        "a :- go, not not a.",
        "out(S, 0) :- go, S = #sum { : p(_) }.",
        "a :- go, n(1..2) : p(_).",
        f"a :- go, {', '.join(f'e(X{n}, X{n + 1})' for n in range(25))}.",
        "{ c(Y) } :- go, c(X), e(X, Y).",
        "r(X) :- p(X). r(Y) :- r(X), e(X, Y).",
        "s(X) :- go, p(X), #count { Y : s(Y) } > 1.",
    ],
)
def test_it_refuses_rules_that_it_cannot_run(text):
    with pytest.raises(Untranslatable, match=r"test\.lp:1: "):
        runner_for(text)


def test_it_refuses_an_unknown_function():
    with pytest.raises(RulesError, match=r"test\.lp:1: there is no function @other"):
        runner_for("out(@other(X), 0) :- go, n(X).")


def test_it_refuses_a_rule_that_derives_a_task():
    with pytest.raises(Untranslatable, match="go/0"):
        runner_for("go :- p(_).")


def test_a_program_that_another_python_compiled_runs_from_its_source():
    program = dataclasses.replace(runner_for(PROGRAMS[0]).program, python=b"other", bytecodes=[])
    assert evaluated(Runner(program), ["go", "p(a)", "e(a,b)"]) == [["out(a,b)"]]


def test_it_can_run_the_whole_rulebook():
    assert card_program().outputs and step_program().outputs
