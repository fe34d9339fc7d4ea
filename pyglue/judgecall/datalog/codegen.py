"""Writes a clause as Python: nested loops over tables, for each row in the delta of its trigger atom.

In a routine, `done` and `given` say what has any rows, `run` holds the tables, `note` records that a source was
looked at, `watch` looks up a key in the SCC that is being worked out, and `out` takes what is derived, by level.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from judgecall.datalog.clauses import AMONG, Clause, untranslatable
from judgecall.datalog.symbols import INFIMUM, SUPREMUM, Symbol, parts
from judgecall.datalog.tables import TWINS, flag_name, source_name, table_name
from judgecall.rulebook.rules import (
    ROUND,
    Aggregate,
    Atom,
    Comparison,
    Function,
    Literal,
    Operation,
    Variable,
    atoms_in,
    nested,
    operations,
    terms_of,
    variables,
)
from judgecall.terms import Value, to_asp

_MAX_LOOPS, _MAX_DEPTH = 20, 98
"""Python nests no deeper."""
# A unary plus makes Python refuse text, as clingo does.
_ARITHMETIC = {
    "+/2": "number(+{} + +{})",
    "-/2": "number({} - {})",
    "*/2": "number(+{} * +{})",
    "**/2": "power({}, {})",
    "//2": "quotient({}, {})",
    "\\/2": "remainder({}, {})",
    "&/2": "({} & {})",
    "?/2": "({} | {})",
    "^/2": "({} ^ {})",
    "-/1": "number(0 - {})",
    "~/1": "number(~{})",
    "|/1": "number(abs({}))",
}
_UNBOUND = "a variable gets its value from no atom, and stands alone on neither side of an `=`"
_TOTALS = {
    "#count": "len({})",
    "#sum": "number(sum([row[0] for row in {}]))",
    "#sum+": "number(sum([max(row[0], 0) for row in {}]))",
    "#min": f"min([row[0] for row in {{}}], key=rank, default={SUPREMUM!r})",
    "#max": f"max([row[0] for row in {{}}], key=rank, default={INFIMUM!r})",
}


def marks(atom: Atom) -> dict[int, Symbol]:
    """The functors that an atom spells, by the place of the argument."""
    return {
        place: argument.signature if isinstance(argument, Function) else parts[_symbol(argument)][0]
        for place, argument in enumerate(atom.term.args)
        if not isinstance(argument, Variable | Operation)
    }


def _symbol(ground: Value) -> Symbol:
    return ground if isinstance(ground, int) else to_asp(ground)


class Naming(NamedTuple):
    levels: Mapping[str, int]
    on_demand: Container[str]
    sorted_by: dict[str, int]
    by_subject: Container[str]

    def sorted_place(self, atom: Atom) -> int | None:
        """The argument whose functor says which source the atom reads."""
        place = self.sorted_by.get(atom.signature)
        return place if place in marks(atom) else None

    def source(self, atom: Atom) -> str:
        place = self.sorted_place(atom)
        return atom.signature if place is None else source_name(atom.signature, place, marks(atom)[place])


def _row(items: Iterable[str]) -> str:
    return f"({''.join(item + ', ' for item in items)})"


def _all_variables(literals: Iterable[Literal]) -> list[Variable]:
    return variables(*terms_of(nested(literals)))


class Writer:
    """Writes one clause, whose head has `level` and depends on the predicates of its `scc`."""

    def __init__(self, clause: Clause, level: int, naming: Naming, scc: Container[str]) -> None:
        self._clause = clause
        self._level = level
        self._naming = naming
        self._scc = scc
        self._lines: list[str] = []
        self._depth, self._loops = 1, 0
        self._bound: set[Variable] = set()
        self._numbers = count()
        self._rest: list[Literal] = []
        self._passed = {""}
        self._in_head = variables(*(term for row in clause.rows for term in row))
        self._global = {*self._in_head, *variables(*terms_of(clause.literals))}
        uses = Counter([*self._in_head, *_all_variables(clause.literals)])
        self._unused = {variable for variable in uses if uses[variable] == 1 and variable != ROUND}

    def begin(self, trigger: Atom | None, is_complete: Callable[[Literal], bool]) -> list[Literal]:
        """Writes the body up to the first literal that has to wait. Returns what is left."""
        body = [literal for literal in self._clause.body if literal is not trigger]
        is_last_check = trigger and trigger.signature in self._naming.levels and all(map(is_complete, body))
        if is_last_check and not self._clause.predicate and any(atom.signature == TWINS for atom in atoms_in(body)):
            # It only rules out the mirror image of another way to choose, and twins are costly to find.
            self._open("if run.search.tries")
        self._gate(filter(is_complete, body))
        if trigger:
            self._loop(trigger, "rows", (), min(marks(trigger), default=None))
        self._rest = self._conjunction(body, is_complete)
        choice = self._clause.choice
        return [*self._rest, choice] if choice and (self._rest or not is_complete(choice)) else self._rest

    def wait(self, level: int, routine: int | None) -> list[str]:
        """The lines so far, which leave their values at `level`: for all at once, or each for a call of `routine`."""
        choice = [self._clause.choice] if self._clause.choice else []
        needed = {*self._in_head, *_all_variables([*self._rest, *choice]), ROUND}
        kept = sorted(self._bound & needed, key=lambda variable: (variable != ROUND, variable.name))
        names = list(map(self._value, kept))
        self._line(f"out[{level}][{_row(names if routine is None else [str(routine), *names])}] = None")
        lines, self._lines, self._depth, self._loops = self._lines, [], 1, 0
        self._gate(self._rest)
        if routine is None:
            self._open(f"for {_row(names)} in rows")
        else:
            self._line(f"{_row(['_', *names])} = rows")
        return lines

    def end(self) -> list[str]:
        clause = self._clause
        self._conjunction(self._rest)
        if clause.choice:
            options = self._collect(clause.choice)
            least = [self._value(bound) for operator, bound in clause.choice.guards if operator != "<="]
            most = [self._value(bound) for operator, bound in clause.choice.guards if operator != ">="]
            bounds = f"max({_row(['0', *least])}), min({_row([f'len({options})', *most])})"
            self._line(f"out[{self._level}][{bounds}, frozenset({options})] = None")
        elif not clause.predicate:
            self._line(f"out[{self._level}][()] = None")
        for row in clause.rows:
            self._line(f"out[{self._level}][{self._values(row)}] = None")
        return self._lines

    def _gate(self, literals: Iterable[Literal]) -> None:
        """Most rules need something that has no rows at all, so that is tested before any loop."""
        needed = [literal for literal in literals if isinstance(literal, Atom) and not literal.negations]
        tests = [test for test in dict.fromkeys(map(self._has_rows, needed)) if test not in self._passed]
        if tests:
            self._passed.update(tests)
            self._open(f"if {' and '.join(sorted(tests, key=lambda test: 'given' in test))}")

    def _has_rows(self, atom: Atom) -> str:
        """Code that must be true before the atom's table is read, if any."""
        level = self._naming.levels.get(atom.signature)
        if not level:
            flag = flag_name(self._naming.source(atom))
            return f"(note({flag!r}) or {flag!r} in given)"
        return "" if atom.signature in self._scc or atom.signature in self._naming.on_demand else f"{level} in done"

    def _line(self, text: str) -> None:
        self._lines.append(" " * self._depth + text)

    def _open(self, header: str) -> None:
        self._line(header + ":")
        self._depth += 1
        self._loops += header.startswith("for ")
        if self._loops > _MAX_LOOPS or self._depth > _MAX_DEPTH:
            raise untranslatable(self._clause.rule, "its body is too long")

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outside = self._depth, self._loops, set(self._bound)
        yield
        self._depth, self._loops, self._bound = outside

    def _temporary(self) -> str:
        return f"t{next(self._numbers)}"

    def _knows(self, *expressions: Value) -> bool:
        return self._bound.issuperset(variables(*expressions))

    def _can_match(self, *patterns: Value) -> bool:
        return self._knows(*operations(*patterns))

    def _is_ready(self, literal: Literal) -> bool:
        if isinstance(literal, Comparison):
            left, right = literal.terms
            if literal.operators != ("=",):
                return self._knows(right) and (literal.operators == (AMONG,) or self._knows(left))
            return self._can_match(left, right) and (self._knows(left) or self._knows(right))
        if isinstance(literal, Aggregate):
            shared = self._global.intersection(_all_variables(literal.elements))
            return self._knows(*shared) and all(
                self._can_match(bound) if operator == "=" and not literal.negations else self._knows(bound)
                for operator, bound in literal.guards
            )
        assert isinstance(literal, Atom)
        named = [variable for variable in variables(*literal.term.args) if not _is_anonymous(variable)]
        return self._knows(*named) if literal.negations else self._can_match(*literal.term.args)

    def _cost(self, literal: Literal) -> int:
        """Literals go in the rule's own order, but for comparisons, which are cheap, and cross products."""
        if isinstance(literal, Comparison):
            return 3 if literal.operators == (AMONG,) and not self._knows(literal.terms[0]) else 0
        if isinstance(literal, Atom) and not literal.negations:
            used = set(variables(*literal.term.args)) - self._unused
            return 2 if used and self._bound.isdisjoint(used) and not self._is_likely_short(literal) else 1
        return 1

    def _is_likely_short(self, atom: Atom) -> bool:
        return not self._bound or bool(marks(atom))

    def _conjunction(
        self, literals: Iterable[Literal], is_complete: Callable[[Literal], bool] = lambda literal: True
    ) -> list[Literal]:
        rest = list(literals)
        while rest:
            if not (ready := list(filter(self._is_ready, rest))):
                raise untranslatable(self._clause.rule, _UNBOUND)
            literal = min(ready, key=self._cost)
            if not is_complete(literal):
                break
            rest.remove(literal)
            if isinstance(literal, Atom):
                self._atom(literal)
            elif isinstance(literal, Aggregate):
                self._aggregate(literal)
            elif isinstance(literal, Comparison):
                self._comparison(literal)
        return rest

    def _atom(self, atom: Atom) -> None:
        sorted_place = self._naming.sorted_place(atom)
        settled = (
            [sorted_place] if sorted_place is not None and self._is_only_a_functor(atom.term.args[sorted_place]) else []
        )
        keyed = [place for place, term in enumerate(atom.term.args) if self._knows(term) and place not in settled]
        settled += keyed
        exists, rows, found = self._lookup(atom, keyed)
        telling = self._naming.sorted_by.get(atom.signature)
        if sorted_place is None and telling is not None and telling in keyed:
            # Which source holds the rows is known only now.
            keys = [self._value(atom.term.args[place]) for place in keyed]
            table = f"run.sorted({atom.signature!r}, {telling}, {self._value(atom.term.args[telling])}, {tuple(keyed)})"
            rows = found = f"{table}.get({keys[0] if len(keys) == 1 else _row(keys)}, ())"
        elif 0 in keyed and sorted_place is None and atom.signature in self._naming.by_subject:
            settled, rows = [0], f"run.about({atom.signature!r}, {self._value(atom.term.args[0])})"
            found = rows
        if all(place in settled or term in self._unused for place, term in enumerate(atom.term.args)):
            self._open(f"if {'not ' * atom.negations}({' and '.join(filter(None, (exists, found))) or True})")
        elif atom.negations:
            with self._scope():
                self._loop(atom, f"({rows} if {exists} else ())" if exists else rows, settled, sorted_place)
                self._line("break")
            self._open("else")
        else:
            if exists:
                self._open(f"if {exists}")
            self._loop(atom, rows, settled, sorted_place)

    def _lookup(self, atom: Atom, keyed: list[int]) -> tuple[str, str, str]:
        """Code for whether the table may be read, for its rows that have the key, and for whether there are any."""
        keys = [self._value(atom.term.args[place]) for place in keyed]
        key = keys[0] if len(keys) == 1 else _row(keys)
        level = self._naming.levels.get(atom.signature)
        source = level or self._naming.source(atom)
        if atom.signature in self._scc:
            rows = f"watch({table_name(source, keyed)!r}, {key})"
            return "", rows, rows
        exists = "" if self._has_rows(atom) in self._passed else self._has_rows(atom)
        is_done = level and atom.signature not in self._naming.on_demand
        whole = f"done[{level}]" if is_done else f"run[{table_name(source, ())!r}]"
        if not keyed:
            return exists, whole, whole if atom.signature in self._naming.on_demand or atom.signature == TWINS else ""
        if len(keyed) == len(atom.term.args):
            return exists, "", f"{_row(keys)} in {whole}"
        table = f"run[{table_name(source, keyed)!r}]"
        return exists, f"{table}.get({key}, ())", f"{key} in {table}"

    def _is_only_a_functor(self, pattern: Value) -> bool:
        if isinstance(pattern, Function):
            return all(argument in self._unused for argument in pattern.args) and not self._knows(pattern)
        return len(parts[_symbol(pattern)]) == 1

    def _loop(self, atom: Atom, rows: str, settled: Container[int], sorted_place: int | None) -> None:
        """The `settled` arguments are known to match, and so is the functor at `sorted_place`."""
        names, matches = [], []
        for place, pattern in enumerate(atom.term.args):
            has_functor = place == sorted_place
            if place in settled or pattern in self._unused or (has_functor and self._is_only_a_functor(pattern)):
                names.append("_")
            elif isinstance(pattern, Variable) and pattern not in self._bound:
                self._bound.add(pattern)
                names.append(self._value(pattern))
            else:
                names.append(self._temporary())
                matches.append((pattern, names[-1], has_functor))
        if not set(names) <= {"_"}:
            self._open(f"for {_row(names)} in {rows}")
        for pattern, name, has_functor in matches:
            self._match(pattern, name, has_functor)

    def _match(self, pattern: Value, value: str, has_functor: bool = False) -> None:
        if isinstance(pattern, Function):
            pieces = self._temporary()
            self._line(f"{pieces} = parts[{value}]")
            if not has_functor:
                self._open(f"if {pieces}[0] == {pattern.signature!r}")
            for place, argument in enumerate(pattern.args, 1):
                self._match(argument, f"{pieces}[{place}]")
        elif not isinstance(pattern, Variable) or pattern in self._bound:
            self._open(f"if {value} == {self._value(pattern)}")
        elif pattern not in self._unused:
            self._bound.add(pattern)
            self._line(f"{self._value(pattern)} = {value}")

    def _comparison(self, comparison: Comparison) -> None:
        (operator,), (left, right), _ = comparison
        if operator == AMONG:
            assert isinstance(left, Variable) and isinstance(right, Operation)
            self._among(left, right)
        elif operator == "=":
            pattern, known = (left, right) if self._knows(right) else (right, left)
            self._match(pattern, self._value(known))
        else:
            self._open(f"if {_compared(self._value(left), operator, self._value(right))}")

    def _among(self, variable: Variable, values: Operation) -> None:
        function = "interval" if values.name == ".." else f"FUNCTIONS[{values.name[1:]!r}]"
        keyword = "if" if variable in self._bound else "for"
        self._bound.add(variable)
        self._open(f"{keyword} {self._value(variable)} in {function}{self._values(values.args)}")

    def _collect(self, aggregate: Aggregate) -> str:
        found = self._temporary()
        self._line(f"{found} = set()")
        for element in aggregate.elements:
            with self._scope():
                self._conjunction(element.condition)
                self._line(f"{found}.add({self._values(element.terms)})")
        return found

    def _aggregate(self, aggregate: Aggregate) -> None:
        total = self._temporary()
        self._line(f"{total} = {_TOTALS[aggregate.function].format(self._collect(aggregate))}")
        tests = []
        for operator, bound in aggregate.guards:
            if self._knows(bound):
                tests.append(_compared(total, operator, self._value(bound)))
            else:
                self._match(bound, total)
        if tests or aggregate.negations:
            self._open(f"if {'not ' * aggregate.negations}({' and '.join(tests) or True})")

    def _values(self, row: Iterable[Value]) -> str:
        return _row(map(self._value, row))

    def _value(self, expression: Value) -> str:
        if isinstance(expression, Variable):
            if expression not in self._bound:
                raise untranslatable(self._clause.rule, _UNBOUND)
            return f"v{expression.name}" if "'" not in expression.name else f"w{expression.name.encode().hex()}"
        if isinstance(expression, Function):
            return f"built[{_row([repr(expression.signature), *map(self._value, expression.args)])}]"
        if isinstance(expression, Operation):
            return _ARITHMETIC[expression.signature].format(*map(self._value, expression.args))
        return repr(_symbol(expression))


def _is_anonymous(variable: Variable) -> bool:
    return variable.name[0] == "_" and variable.name[1].isdigit()


def _compared(left: str, operator: str, right: str) -> str:
    if operator in ("=", "!="):
        return f"{left} {'==' if operator == '=' else '!='} {right}"
    return f"rank({left}) {operator} rank({right})"
