"""Works out predicates that depend on each other. A rule that has looked up a key runs again if that gets more rows."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING, Any

from judgecall.datalog.program import Cycle
from judgecall.datalog.symbols import Row
from judgecall.datalog.tables import EMPTY, KeyOf, Table, described, indexed

if TYPE_CHECKING:
    from judgecall.datalog.running import Run

_arrivals = count()


class Fixpoint:
    def __init__(self, run: "Run", cycle: Cycle) -> None:
        self._run = run
        self._cycle = cycle
        self._known: dict[int, Table] = {}
        self._live: dict[str, tuple[Table, dict[Any, list[Row]]]] = {}
        self._live_at: dict[int, list[tuple[KeyOf, Table, dict[Any, list[Row]]]]] = {}
        self._current: Row = ()
        self._due: dict[Row, None] = {}
        """Each is the number of a routine, and then the values to run it with."""

    def reach(self) -> Iterable[int]:
        """The levels that got any row."""
        run, cycle, due = self._run, self._cycle, self._due
        routines, done, given, note, watch = run.runner.routines, run.done, run.given, run.note, self._watch
        waiting = cycle.levels.start - 1
        out: dict[int, Table] = defaultdict(dict)
        for level in [level for level in run.out if level < cycle.levels.stop]:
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
                if call[0] in cycle.tallies:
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
            key_of = key_of or _no_key
            self._live[name] = indexed(rows, key_of), defaultdict(list)
            self._live_at.setdefault(level, []).append((key_of, *self._live[name]))
        table, readers = self._live[name]
        readers[key].append(self._current)
        found: Collection[Row] = table.get(key, ())
        return found

    def _keep(self, level: int, fresh: Table, out: dict[int, Table]) -> None:
        if known := self._known.get(level):
            if not known.keys().isdisjoint(fresh):
                fresh = {row: None for row in fresh if row not in known}
                if not fresh:
                    return
            known.update(fresh)
        else:
            self._known[level] = fresh
        for key_of, table, readers in self._live_at.get(level, ()):
            for row in fresh:
                key = key_of(row)
                if key in table:
                    table[key].append(row)
                else:
                    table[key] = [row]
                if key in readers:
                    self._due.update(dict.fromkeys(readers.pop(key)))
        if level in self._cycle.wakes:
            self._run.wake(self._cycle.wakes[level], fresh, out)


def _no_key(row: Row) -> Row:
    return ()
