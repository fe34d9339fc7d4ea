"""Finds the answer sets of a program on some facts: level by level, and on a copy for each way to make a choice."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, count
from operator import itemgetter
from typing import Any, TypeAlias

from judgecall.datalog.program import (
    AWAITS,
    REFUSAL,
    SCC,
    START,
    UNSUPPORTED,
    VIOLATED,
    OnDemand,
    Program,
    Routines,
    Triggered,
)
from judgecall.datalog.symbols import Row, Symbol, forget_if_many, parts
from judgecall.datalog.tables import (
    EMPTY,
    UNKNOWN,
    Given,
    Group,
    KeyOf,
    Table,
    described,
    indexed,
    sorted_source,
    subject_name,
    table_of,
)

MAX_TRIES = 400
"""Past so many ways to choose, clingo's search is the quicker."""
_KEPT_ON_DEMAND = 1_000

Model: TypeAlias = dict[str, Collection[Row]]
"""The rows of each output."""
Read: TypeAlias = dict[str, None]
"""Its keys are the sources that were looked at."""
_Choice: TypeAlias = tuple[int, int, frozenset[Row]]
"""The least and the most to take of some rows."""
_ONE_ROW: list[Row] = [()]
_NO_KEY: KeyOf = itemgetter(slice(0))
_arrivals = count()


class _TooManyTries(Exception):
    pass


class Runner:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.routines = Routines(program)
        self.awaits = program.levels.get(AWAITS, VIOLATED)
        self.unusual = {VIOLATED, self.awaits, *program.choices, *program.sccs}
        self.sole_routine = {
            level: triggered.always[0]
            for level, triggered in program.triggered.items()
            if not triggered.by_functor and level not in self.unusual
        }
        self.on_demand: dict[Row, dict[KeyOf | None, Table]] = {}
        """The tables of a predicate that needed no task, by its level and the sources that it follows from."""

    def answer_sets(
        self, given: Given, seeds: Iterable[str], read: Read, find_unknown: Callable[[], Group] = frozenset
    ) -> list[Model] | None:
        """None if this is for clingo. The facts of the `seeds` trigger the first rules."""
        return self._search(given, seeds, read, _Search(find_unknown))

    def refusals(
        self, given: Given, seeds: Iterable[str], read: Read, find_unknown: Callable[[], Group] = frozenset
    ) -> Model:
        """Why there is no answer set: the refusals, or what is awaited. Empty if this is for clingo."""
        models = self._search(given, seeds, read, _Search(find_unknown, is_for_refusals=True)) or [{}]
        # Only grounding can tell whether a doubt stands however the choices are made.
        outputs = (AWAITS,) if UNSUPPORTED in models[0] else (REFUSAL, AWAITS)
        return {output: models[0][output] for output in outputs if output in models[0]}

    def _search(self, given: Given, seeds: Iterable[str], read: Read, search: "_Search") -> list[Model] | None:
        forget_if_many()
        if len(self.on_demand) > _KEPT_ON_DEMAND:
            self.on_demand.clear()
        run, triggered = Run(self, given, read, search), self.program.triggered
        models: list[Model] = []
        try:
            if START in triggered:
                run.trigger(triggered[START], _ONE_ROW, run.out)
            for predicate in seeds:
                if predicate in triggered:
                    run.trigger(triggered[predicate], table_of(given[predicate], None), run.out)
            run.finish(models)
        except (_TooManyTries, ArithmeticError, TypeError):
            # The last two come of arithmetic that is undefined or wraps. clingo says which rule is at fault.
            return None
        return models


@dataclass(slots=True)
class _Search:
    """What the branches of one run share."""

    find_unknown: Callable[[], Group]
    is_for_refusals: bool = False
    """Then it passes over constraints and choices."""
    tries: int = 0


class Run(Table):
    """Holds tables by name, and makes each when it is first read."""

    __slots__ = ("done", "given", "note", "out", "read", "runner", "search")

    def __init__(self, runner: Runner, given: Given, read: Read, search: _Search) -> None:
        self.runner = runner
        self.given = given
        self.read = read
        self.note = read.setdefault
        self.search = search
        self.done: dict[int, Table] = {}
        """The rows of each level that is complete and has any."""
        self.out: dict[int, Table] = defaultdict(dict)
        """The same for the levels still to come."""

    def __missing__(self, name: str) -> Table:
        source, key_of = described(name)
        if isinstance(source, str):
            if (group := self.given[source]) is UNKNOWN:
                group = self.search.find_unknown()
            self.read[source] = None
            table = table_of(group, key_of)
        elif rules := self.runner.program.on_demand.get(source):
            table = self._on_demand(source, rules, key_of)
        else:
            assert key_of
            table = indexed(self.done[source], key_of)
        self[name] = table
        return table

    def about(self, predicate: str, subject: Symbol) -> Table:
        source = subject_name(predicate, subject)
        self.read[source] = None
        return table_of(self.given[source], None) if source in self.given else EMPTY

    def sorted(self, predicate: str, place: int, term: Symbol, columns: tuple[int, ...]) -> Table:
        """The facts that have this term's functor in this place, by these columns."""
        source, key_of = sorted_source(predicate, place, parts[term][0], columns)
        self.read[source] = None
        return table_of(self.given[source], key_of) if source in self.given else EMPTY

    def _on_demand(self, level: int, rules: OnDemand, key_of: KeyOf | None) -> Table:
        done = self.done
        if level in done or not done.keys().isdisjoint(rules.levels):
            if key_of:
                return indexed(self[str(level)], key_of)
            return self.without_task(level, rules)[None] | done.get(level, EMPTY)
        tables = self.without_task(level, rules)
        if key_of and key_of not in tables:
            tables[key_of] = indexed(tables[None], key_of)
        return tables[key_of]

    def without_task(self, level: int, rules: OnDemand) -> dict[KeyOf | None, Table]:
        """The tables of what a predicate's rules derive that need no task."""
        kept = self.runner.on_demand if self.done.keys().isdisjoint(rules.levels) else {}
        key = (level, *map(self.given.get, rules.sources))
        self.read.update(rules.sources)
        if key not in kept:
            found: Table = {}
            self.runner.routines[rules.routine](_ONE_ROW, self, self.done, self.given, self.note, {level: found})
            kept[key] = {None: found}
        return kept[key]

    def trigger(self, triggered: Triggered, rows: Collection[Row], out: dict[int, Table]) -> None:
        routines, done, given, note = self.runner.routines, self.done, self.given, self.note
        always, by_functor = triggered
        for number in always:
            routines[number](rows, self, done, given, note, out)
        for place, numbers in by_functor.items():
            deltas: dict[int, list[Row]] = {}
            for row in rows:
                functor = parts[row[place]][0]
                if functor in numbers:
                    deltas.setdefault(numbers[functor], []).append(row)
            for number in deltas:
                routines[number](deltas[number], self, done, given, note, out)

    def finish(self, models: list[Model]) -> None:
        out, done, program, unusual = self.out, self.done, self.runner.program, self.runner.unusual
        triggered, routines, sole_routine = program.triggered, self.runner.routines, self.runner.sole_routine
        given, note = self.given, self.note
        while out:
            level = min(out)
            if level in sole_routine:
                done[level] = rows = out.pop(level)
                routines[sole_routine[level]](rows, self, done, given, note, out)
            elif level not in unusual:
                done[level] = rows = out.pop(level)
                if level in triggered:
                    self.trigger(triggered[level], rows, out)
            elif level in program.sccs:
                for complete in _Fixpoint(self, program.sccs[level]).reach():
                    if complete in triggered:
                        self.trigger(triggered[complete], done[complete], out)
            elif level == self.runner.awaits != VIOLATED:
                models.append({AWAITS: out[level]})
                return
            elif self.search.is_for_refusals:
                if level in program.choices_behind_refusals:
                    return
                del out[level]
            else:
                if level != VIOLATED:
                    self._choose(level, models)
                return
        models.append({program.outputs[level]: done[level] for level in done.keys() & program.outputs.keys()})

    def _choose(self, level: int, models: list[Model]) -> None:
        ways = self._ways(self.out.pop(level), self.out.pop(level + 1, {}))
        for way in ways:
            run = self if way is ways[-1] else self._copy()
            if way:
                run.out[level + 1] = way
            run.finish(models)

    def _ways(self, choices: Iterable[_Choice], certain: Table) -> list[Table]:
        ways = [certain]
        decided = set(certain)
        for least, most, options in choices:
            undecided = options - decided
            decided |= undecided
            longer: list[Table] = []
            for way in ways:
                taken = len(options.intersection(way))
                for size in range(max(least - taken, 0), min(most - taken, len(undecided)) + 1):
                    for more in combinations(undecided, size):
                        longer.append(way | dict.fromkeys(more))
                        if self.search.tries + len(longer) > MAX_TRIES:
                            raise _TooManyTries
            ways = longer
        self.search.tries += len(ways) - bool(ways)
        return ways

    def _copy(self) -> "Run":
        run = Run(self.runner, self.given, self.read, self.search)
        run.update(self)
        run.done.update(self.done)
        run.out.update({level: rows.copy() for level, rows in self.out.items()})
        return run


class _Fixpoint:
    """Evaluates an SCC semi-naively. A rule that has looked up a key runs again if that gets more rows."""

    def __init__(self, run: Run, scc: SCC) -> None:
        self._run = run
        self._scc = scc
        self._known: dict[int, Table] = {}
        self._live: dict[str, tuple[Table, dict[Any, list[Row]]]] = {}
        self._live_at: dict[int, list[tuple[KeyOf, Table, dict[Any, list[Row]]]]] = {}
        self._current: Row = ()
        self._due: dict[Row, None] = {}
        """Each is the number of a routine, and then the values to run it with."""

    def reach(self) -> Iterable[int]:
        """The levels that got any row."""
        run, scc, due = self._run, self._scc, self._due
        routines, done, given, note, watch = run.runner.routines, run.done, run.given, run.note, self._watch
        waiting = scc.levels.start - 1
        out: dict[int, Table] = defaultdict(dict)
        for level in [level for level in run.out if level < scc.levels.stop]:
            out[level] = run.out.pop(level)
        tallies: list[tuple[int, int, int, Row]] = []
        while True:
            if out:
                level, rows = out.popitem()
                if level == waiting:
                    due.update(rows)
                else:
                    self._keep(level, rows, out)
            elif due:
                # Last come, first run: the parts of an expression are asked after it, so they are answered before it.
                self._current = call = due.popitem()[0]
                if call[0] in scc.tallies:
                    heappush(tallies, (call[1], call[0], next(_arrivals), call))
                else:
                    routines[call[0]](call, run, done, given, note, out, watch)
            elif tallies:
                # Within a round, each tally sees what those before it in the rulebook found.
                self._current = call = heappop(tallies)[-1]
                routines[call[0]](call, run, done, given, note, out, watch)
            else:
                done.update(self._known)
                return self._known

    def _watch(self, name: str, key: Any) -> Collection[Row]:
        if name not in self._live:
            level, key_of = described(name)
            assert isinstance(level, int)
            rows = self._known.get(level, EMPTY)
            if rules := self._run.runner.program.on_demand.get(level):
                rows = rows | self._run.without_task(level, rules)[None]
            key_of = key_of or _NO_KEY
            self._live[name] = indexed(rows, key_of), defaultdict(list)
            self._live_at.setdefault(level, []).append((key_of, *self._live[name]))
        table, readers = self._live[name]
        readers[key].append(self._current)
        found: Collection[Row] = table.get(key, ())
        return found

    def _keep(self, level: int, delta: Table, out: dict[int, Table]) -> None:
        if known := self._known.get(level):
            if not known.keys().isdisjoint(delta):
                delta = {row: None for row in delta if row not in known}
                if not delta:
                    return
            known.update(delta)
        else:
            self._known[level] = delta
        for key_of, table, readers in self._live_at.get(level, ()):
            for row in delta:
                key = key_of(row)
                if key in table:
                    table[key].append(row)
                else:
                    table[key] = [row]
                if key in readers:
                    self._due.update(dict.fromkeys(readers.pop(key)))
        if level in self._scc.triggered:
            self._run.trigger(self._scc.triggered[level], delta, out)
