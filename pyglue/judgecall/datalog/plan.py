"""Turns rules into a program. A rule runs when an atom that it needs turns up, and waits for what isn't complete."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from judgecall.datalog.clauses import ROUND, Atom, Clause, Literal, Untranslatable, Variable, atoms_in, clauses_of
from judgecall.datalog.coding import Naming, Writer, marks
from judgecall.datalog.program import AWAITS, REFUSAL, START, VIOLATED, Cycle, OnDemand, Program, Wakes
from judgecall.datalog.strata import strata
from judgecall.datalog.tables import TWINS
from judgecall.graphs import reachable
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.syntax import Rule

_LEVELS_IN_A_STRATUM = 10_000
_FROM_THE_START = -1


class _Entry(NamedTuple):
    rule: Rule
    clause: Clause
    reads: set[str]

    @property
    def head(self) -> str:
        return self.clause.predicate

    @property
    def needs(self) -> list[Atom]:
        return [literal for literal in self.clause.body if isinstance(literal, Atom) and not literal.negated]


def card_program() -> Program:
    """Every given fact is a task to it."""
    rules = rulebook().card_rules
    derived = {head.signature for rule in rules for head in rule.heads}
    given = frozenset(atom.signature for rule in rules for atom in rule.reads) - derived
    return planned(rules, rulebook().card_outputs, given)


def step_program() -> Program:
    marked = rulebook().marked
    return planned(rulebook().step_rules, marked("output"), marked("task"), marked("by_subject"))


def planned(
    rules: list[Rule], outputs: frozenset[str], tasks: frozenset[str], by_subject: frozenset[str] = frozenset()
) -> Program:
    """Raises Untranslatable."""
    entries = []
    for rule in rules:
        with _blaming(rule):
            entries += [_Entry(rule, clause, {a.signature for a in rule.reads}) for clause in clauses_of(rule)]
    return _Planner(entries, outputs, tasks, by_subject).program()


@contextmanager
def _blaming(rule: Rule) -> Iterator[None]:
    try:
        yield
    except Untranslatable as reason:
        raise Untranslatable(f"{rule.file}:{rule.line}: {reason}") from None


class _Planner:
    def __init__(
        self, entries: list[_Entry], outputs: frozenset[str], tasks: frozenset[str], by_subject: frozenset[str]
    ) -> None:
        self._entries = entries
        self._program = Program(by_subject=by_subject)
        self._routines: dict[Hashable, int] = {}
        self._lines: dict[int, list[str]] = defaultdict(list)
        self._derived = {entry.head for entry in entries} - {""}
        self._chosen = {entry.head for entry in entries if entry.clause.choice}
        if derived_tasks := tasks & self._derived:
            raise Untranslatable(f"a rule derives the task {min(derived_tasks)}")
        self._number_levels(outputs)
        self._waking = self._needing_a_task(tasks, outputs)
        self._naming = Naming(self._program.levels, self._derived - self._waking, self._sorting_places(), by_subject)
        self._program.sorted_by = self._naming.sorted_by
        self._find_what_is_on_demand()

    def program(self) -> Program:
        for entry in self._entries:
            with _blaming(entry.rule):
                self._write(entry)
        self._program.sources = ["\n".join(self._lines[number]) for number in range(len(self._routines))]
        try:
            self._program.compile()
        except SyntaxError as error:
            raise Untranslatable(f"a rule is too long for Python: {error}") from None
        return self._program

    def _number_levels(self, outputs: frozenset[str]) -> None:
        reads: dict[str, set[str]] = {predicate: set() for predicate in ("", *sorted(self._derived))}
        for entry in self._entries:
            reads[entry.head] |= entry.reads & self._derived
        constrained = reads.pop("")
        groups = strata(reads, constrained | ({AWAITS} & self._derived), self._chosen)
        self._stratum = {predicate: number for number, group in enumerate(groups) for predicate in group}
        self._cycle_of: dict[str, frozenset[str]] = defaultdict(frozenset)
        self._spare_levels = []
        program = self._program
        for number, group in enumerate(groups, 1):
            first = number * _LEVELS_IN_A_STRATUM
            levels = range(first + 1, first + 1 + len(group))
            program.levels.update(zip(group, levels, strict=True))
            self._spare_levels.append(count(levels.stop))
            if not reads[group[0]].isdisjoint(group):
                program.cycles.update(dict.fromkeys([first, *levels], Cycle(levels, {}, set())))
                self._cycle_of.update(dict.fromkeys(group, frozenset(group)))
            if group[0] in self._chosen:
                program.choices.add(first)
        program.choices_behind_refusals = {program.levels[p] - 1 for p in reachable([REFUSAL], reads) & self._chosen}
        program.outputs = {program.levels[output]: output for output in outputs & self._derived}

    def _needing_a_task(self, tasks: frozenset[str], outputs: frozenset[str]) -> set[str]:
        """The tasks, and the predicates that have no atom without one or have to be worked out anyway."""
        found = self._derived | tasks
        needs = [(entry.head, {atom.signature for atom in entry.needs}) for entry in self._entries]
        anyway = outputs | self._chosen
        while free := {head for head, needed in needs if head in found and found.isdisjoint(needed)} - anyway:
            found -= free
        return found

    def _sorting_places(self) -> dict[str, int]:
        places: dict[str, Counter[int]] = defaultdict(Counter)
        for entry in self._entries:
            for atom in atoms_in(entry.clause.literals):
                if atom.signature not in self._derived and atom.signature not in self._waking:
                    places[atom.signature].update(marks(atom).keys())
        return {predicate: counts.most_common(1)[0][0] for predicate, counts in places.items() if counts}

    def _trigger(self, entry: _Entry) -> Atom | None:
        """The atom that wakes the rule. Rules name their occasion first."""
        return next((atom for atom in entry.needs if atom.signature in self._waking), None)

    def _find_what_is_on_demand(self) -> None:
        reads: dict[str, set[str]] = defaultdict(set)
        woken = set()
        for entry in self._entries:
            if entry.head in self._naming.on_demand and not self._trigger(entry):
                for atom in atoms_in(entry.clause.literals):
                    reads[entry.head].add(
                        atom.signature if atom.signature in self._derived else self._naming.source(atom)
                    )
                reads.setdefault(entry.head, set())
            else:
                woken.add(entry.head)
        levels = self._program.levels
        self._complete_after = dict(self._stratum)
        for predicate, direct in reads.items():
            reached = reachable(direct, reads)
            self._program.on_demand[levels[predicate]] = OnDemand(
                self._routine(predicate),
                dict.fromkeys(sorted(reached - self._derived)),
                frozenset(levels[other] for other in reached & woken),
            )
            awaited = [self._stratum[other] for other in (reached | {predicate}) & woken]
            self._complete_after[predicate] = max(awaited, default=_FROM_THE_START)

    def _routine(self, key: Hashable) -> int:
        return self._routines.setdefault(key, len(self._routines))

    def _awaited(self, literals: Iterable[Literal]) -> int:
        """The stratum after which all that these read is complete."""
        read = (self._complete_after.get(atom.signature, _FROM_THE_START) for atom in atoms_in(literals))
        return max(read, default=_FROM_THE_START)

    def _write(self, entry: _Entry) -> None:
        trigger, cycle = self._trigger(entry), self._cycle_of[entry.head]
        is_on_demand = entry.head in self._naming.on_demand and not trigger
        is_tally = entry.rule.part == "tally"
        self._check(entry, trigger, is_on_demand)
        level = self._program.levels.get(entry.head, VIOLATED) - bool(entry.clause.choice)
        writer = Writer(entry.clause, level, self._naming, cycle)
        if is_on_demand:
            writer.begin(None, lambda literal: True)
            self._lines[self._routine(entry.head)] += writer.end()
            return
        waker = trigger.signature if trigger else START
        reached = self._stratum[entry.head] - 1 if waker in cycle else self._stratum.get(waker, _FROM_THE_START)
        rest = writer.begin(trigger, lambda literal: not is_tally and self._awaited([literal]) <= reached)
        routine = self._woken_by(trigger, waker in cycle)
        if rest:
            later = self._routine(len(self._routines))
            if is_tally or any(atom.signature in cycle for atom in atoms_in(rest)):
                cycle_here = self._program.cycles[level]
                cycle_here.tallies.update([later] * is_tally)
                self._lines[routine] += writer.wait(cycle_here.levels.start - 1, later)
            else:
                place = next(self._spare_levels[self._awaited(rest)])
                self._program.wakes[place] = Wakes([later], {})
                self._lines[routine] += writer.wait(place, None)
            routine = later
        self._lines[routine] += writer.end()

    def _check(self, entry: _Entry, trigger: Atom | None, is_on_demand: bool) -> None:
        cycle = self._cycle_of[entry.head]
        if entry.rule.part == "tally":
            if not (cycle and trigger and trigger.signature == "due/2" and trigger.arguments[1] == Variable(ROUND)):
                raise Untranslatable("a tally must begin with the round in which it is due, and answer what was asked")
        elif any(atom.signature in cycle for atom in (*entry.rule.consults, *entry.rule.denies)):
            raise Untranslatable("it denies or counts what depends on it")
        if cycle and entry.clause.choice:
            raise Untranslatable("it chooses what it depends on")
        if is_on_demand and not cycle.isdisjoint(entry.reads):
            raise Untranslatable("it is recursive, and needs no task")
        if is_on_demand and TWINS in entry.reads:
            raise Untranslatable("it reads twins, and needs no task")

    def _woken_by(self, trigger: Atom | None, within_cycle: bool) -> int:
        waker = trigger.signature if trigger else START
        mark = next(iter(marks(trigger).items()), None) if trigger else None
        routine = self._routine((waker, mark, within_cycle))
        level = self._program.levels.get(waker)
        if level and within_cycle:
            wakes = self._program.cycles[level].wakes.setdefault(level, Wakes([], {}))
        else:
            wakes = self._program.wakes.setdefault(level or waker, Wakes([], {}))
        if mark:
            wakes.by_functor.setdefault(mark[0], {})[mark[1]] = routine
        else:
            wakes.always[:] = [routine]
        return routine
