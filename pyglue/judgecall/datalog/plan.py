"""Stratifies rules, and plans each as routines that run on the delta of its trigger atom."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import count

from judgecall.datalog.clauses import Clause, Normalizer, untranslatable
from judgecall.datalog.codegen import Naming, Writer, marks
from judgecall.datalog.program import AWAITS, REFUSAL, SCC, START, VIOLATED, OnDemand, Program, Triggered
from judgecall.datalog.strata import strata
from judgecall.datalog.tables import TWINS
from judgecall.graphs import reachable
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.rules import ROUND, Atom, Literal, Rule, atoms_in

_LEVELS_IN_A_STRATUM = 10_000
_FROM_THE_START = -1


def card_program() -> Program:
    """Every given fact is a task to it."""
    rules = rulebook().card_rules
    derived = {head.signature for rule in rules for head in rule.heads}
    given = frozenset(atom.signature for rule in rules for atom in rule.reads) - derived
    return Planner(rules, rulebook().card_outputs, given).program()


def step_program() -> Program:
    marked = rulebook().marked
    return Planner(rulebook().step_rules, marked("output"), marked("task"), marked("by_subject")).program()


def _needs(clause: Clause) -> list[Atom]:
    return [literal for literal in clause.body if isinstance(literal, Atom) and not literal.negations]


def _reads(clause: Clause) -> set[str]:
    return {atom.signature for atom in clause.rule.reads}


class Planner:
    """Raises Untranslatable."""

    def __init__(
        self,
        rules: list[Rule],
        outputs: frozenset[str],
        tasks: frozenset[str],
        by_subject: frozenset[str] = frozenset(),
    ) -> None:
        self._clauses = clauses = [clause for rule in rules for clause in Normalizer(rule).clauses()]
        self._program = Program(by_subject=by_subject)
        self._routines: dict[Hashable, int] = {}
        self._lines: dict[int, list[str]] = defaultdict(list)
        self._derived = {clause.predicate for clause in clauses} - {""}
        self._chosen = {clause.predicate for clause in clauses if clause.choice}
        if culprit := next((clause for clause in clauses if clause.predicate in tasks), None):
            raise untranslatable(culprit.rule, f"it derives the task {culprit.predicate}")
        self._number_levels(outputs)
        self._task_dependent = self._needing_a_task(tasks, outputs)
        on_demand = self._derived - self._task_dependent
        self._naming = Naming(self._program.levels, on_demand, self._sorting_places(), by_subject)
        self._program.sorted_by = self._naming.sorted_by
        self._find_what_is_on_demand()

    def program(self) -> Program:
        for clause in self._clauses:
            self._write(clause)
        self._program.compile(["\n".join(self._lines[number]) for number in range(len(self._routines))])
        return self._program

    def _number_levels(self, outputs: frozenset[str]) -> None:
        reads: dict[str, set[str]] = {predicate: set() for predicate in ("", *sorted(self._derived))}
        for clause in self._clauses:
            reads[clause.predicate] |= _reads(clause) & self._derived
        constrained = reads.pop("")
        groups = strata(reads, constrained | ({AWAITS} & self._derived), self._chosen)
        self._stratum = {predicate: number for number, group in enumerate(groups) for predicate in group}
        self._scc_of: dict[str, frozenset[str]] = defaultdict(frozenset)
        self._spare_levels = []
        program = self._program
        for number, group in enumerate(groups, 1):
            first = number * _LEVELS_IN_A_STRATUM
            levels = range(first + 1, first + 1 + len(group))
            program.levels.update(zip(group, levels, strict=True))
            self._spare_levels.append(count(levels.stop))
            if not reads[group[0]].isdisjoint(group):
                program.sccs.update(dict.fromkeys([first, *levels], SCC(levels, {}, set())))
                self._scc_of.update(dict.fromkeys(group, frozenset(group)))
            if group[0] in self._chosen:
                program.choices.add(first)
        program.choices_behind_refusals = {program.levels[p] - 1 for p in reachable([REFUSAL], reads) & self._chosen}
        program.outputs = {program.levels[output]: output for output in outputs & self._derived}

    def _needing_a_task(self, tasks: frozenset[str], outputs: frozenset[str]) -> set[str]:
        """The tasks, and the predicates that have no atom without one or have to be worked out anyway."""
        found = self._derived | tasks
        needs = [(clause.predicate, {atom.signature for atom in _needs(clause)}) for clause in self._clauses]
        anyway = outputs | self._chosen
        while free := {head for head, needed in needs if head in found and found.isdisjoint(needed)} - anyway:
            found -= free
        return found

    def _sorting_places(self) -> dict[str, int]:
        places: dict[str, Counter[int]] = defaultdict(Counter)
        whole = self._derived | self._task_dependent | {TWINS}
        for clause in self._clauses:
            for atom in atoms_in(clause.literals):
                if atom.signature not in whole:
                    places[atom.signature].update(marks(atom).keys())
        return {predicate: counts.most_common(1)[0][0] for predicate, counts in places.items() if counts}

    def _trigger(self, clause: Clause) -> Atom | None:
        """The first atom that depends on the task. The rule runs on its delta."""
        return next((atom for atom in _needs(clause) if atom.signature in self._task_dependent), None)

    def _find_what_is_on_demand(self) -> None:
        reads: dict[str, set[str]] = defaultdict(set)
        triggered = set()
        for clause in self._clauses:
            if clause.predicate in self._naming.on_demand and not self._trigger(clause):
                reads[clause.predicate].update(
                    atom.signature if atom.signature in self._derived else self._naming.source(atom)
                    for atom in atoms_in(clause.literals)
                )
            else:
                triggered.add(clause.predicate)
        levels = self._program.levels
        self._complete_after = dict(self._stratum)
        for predicate, direct in reads.items():
            reached = reachable(direct, reads)
            self._program.on_demand[levels[predicate]] = OnDemand(
                self._routine(predicate),
                dict.fromkeys(sorted(reached - self._derived)),
                frozenset(levels[other] for other in reached & triggered),
            )
            awaited = [self._stratum[other] for other in (reached | {predicate}) & triggered]
            self._complete_after[predicate] = max(awaited, default=_FROM_THE_START)

    def _routine(self, key: Hashable) -> int:
        return self._routines.setdefault(key, len(self._routines))

    def _awaited(self, literals: Iterable[Literal]) -> int:
        """The stratum after which all that these read is complete."""
        read = (self._complete_after.get(atom.signature, _FROM_THE_START) for atom in atoms_in(literals))
        return max(read, default=_FROM_THE_START)

    def _write(self, clause: Clause) -> None:
        trigger, scc = self._trigger(clause), self._scc_of[clause.predicate]
        is_on_demand = clause.predicate in self._naming.on_demand and not trigger
        is_tally = clause.rule.part == "tally"
        self._check(clause, trigger, is_on_demand)
        level = self._program.levels.get(clause.predicate, VIOLATED) - bool(clause.choice)
        writer = Writer(clause, level, self._naming, scc)
        if is_on_demand:
            writer.begin(None, lambda literal: True)
            self._lines[self._routine(clause.predicate)] += writer.end()
            return
        source = trigger.signature if trigger else START
        reached = self._stratum[clause.predicate] - 1 if source in scc else self._stratum.get(source, _FROM_THE_START)
        rest = writer.begin(trigger, lambda literal: not is_tally and self._awaited([literal]) <= reached)
        routine = self._triggered_by(trigger, source in scc)
        if rest:
            later = self._routine(len(self._routines))
            if is_tally or any(atom.signature in scc for atom in atoms_in(rest)):
                component = self._program.sccs[level]
                component.tallies.update([later] * is_tally)
                self._lines[routine] += writer.wait(component.levels.start - 1, later)
            else:
                place = next(self._spare_levels[self._awaited(rest)])
                self._program.triggered[place] = Triggered([later], {})
                self._lines[routine] += writer.wait(place, None)
            routine = later
        self._lines[routine] += writer.end()

    def _check(self, clause: Clause, trigger: Atom | None, is_on_demand: bool) -> None:
        scc = self._scc_of[clause.predicate]
        if clause.rule.part == "tally":
            if not (scc and trigger and trigger.signature == "tallied_in_round/2" and trigger.term.args[1] == ROUND):
                raise untranslatable(
                    clause.rule, "a tally must begin with `tallied_in_round(_, round)`, and answer what was asked"
                )
        elif any(atom.signature in scc for atom in clause.rule.consults):
            raise untranslatable(clause.rule, "it isn't stratified: it negates or counts what depends on it")
        if scc and clause.choice:
            raise untranslatable(clause.rule, "it isn't stratified: its choice depends on what it chooses")
        if is_on_demand and not scc.isdisjoint(_reads(clause)):
            raise untranslatable(clause.rule, "it is recursive and has no task in its body")
        if is_on_demand and TWINS in _reads(clause):
            raise untranslatable(clause.rule, "it reads twins and has no task in its body")

    def _triggered_by(self, trigger: Atom | None, within_scc: bool) -> int:
        source = trigger.signature if trigger else START
        mark = next(iter(marks(trigger).items()), None) if trigger else None
        routine = self._routine((source, mark, within_scc))
        level = self._program.levels.get(source)
        if level and within_scc:
            triggered = self._program.sccs[level].triggered.setdefault(level, Triggered([], {}))
        else:
            triggered = self._program.triggered.setdefault(level or source, Triggered([], {}))
        if mark:
            triggered.by_functor.setdefault(mark[0], {})[mark[1]] = routine
        else:
            triggered.always[:] = [routine]
        return routine
