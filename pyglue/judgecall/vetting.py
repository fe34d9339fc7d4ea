"""Finds the mistakes in a user's own rules that would otherwise pass in silence. It runs under those rules."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import chain
from pathlib import PurePath

import clingo
from clingo.ast import ASTType

from judgecall.datalog.compiled import programs
from judgecall.datalog.symbols import FUNCTIONS
from judgecall.errors import RulesError, Untranslatable
from judgecall.graphs import reachable
from judgecall.rulebook.allowances import ALWAYS, ON_DEMAND, is_ground
from judgecall.rulebook.book import dependencies, read_before, replaced_by, rulebook, shipped_rules
from judgecall.rulebook.order import stage_places
from judgecall.rulebook.reader import located, read_rules, statements
from judgecall.rulebook.rules import Rule, atoms_in, nested, terms_of
from judgecall.rulebook.slicing import NO_TASK, step_outlines
from judgecall.solver.vocabulary import Fact, Output
from judgecall.spelling import Spelling
from judgecall.stored import extra_sources
from judgecall.terms import STRING, Term, Value, subterms

_LONG_NUMBER = re.compile(rf"%.*|{STRING}|\b(\d{{10,}})")
_LARGEST = (1 << 31) - 1
_MAX_DEPTH = 60
"""Python can't compile one that is much deeper."""
_WAY_OUT = "Rewrite it, or pass --solver clingo, which is slower"


def vet(solver: str) -> None:
    """Raises RulesError, or Untranslatable if only the compiled evaluator can't take the rules."""
    for file, source in extra_sources().items():
        _check_place(file, source)
        _check_source(file, source)
    vocabulary = _Vocabulary()
    for rule in rulebook().new_rules:
        for problem in (*vocabulary.problems(rule), *_problems_of_form(rule)):
            raise RulesError(rule.file, rule.line, problem)
    _check_rounds()
    _check_tasks()
    stage_places()
    if solver == "compiled":
        _compile()


def _check_place(file: str, source: str) -> None:
    """A copy of a file of the rulebook that is outside its folder would leave the old rules in force."""
    texts = {rule.text for rule in read_rules({file: source})[file]}
    if replaced_by(file):
        return
    for shipped, rules in shipped_rules().items():
        if PurePath(shipped).name == PurePath(file).name and any(rule.text in texts for rule in rules):
            raise RulesError(file, 1, f"this repeats asp/{shipped}. To replace it, the path must end in {shipped}")


def _check_source(file: str, source: str) -> None:
    """The reader has taken it, so it has no script for clingo to run."""
    for match in _LONG_NUMBER.finditer(source):
        if match[1] and float(match[1]) > _LARGEST:
            raise RulesError(file, source.count("\n", 0, match.start()) + 1, f"a number can be at most {_LARGEST:,}")
    messages: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda _, message: messages.append(message))
    try:
        control.add(source.replace("\0", " "))
        control.ground([])
    except RuntimeError:
        raise located(file, source, messages) from None


def _problems_of_form(rule: Rule) -> Iterator[str]:
    if rule.decides and rule.part in ("cards", "anywhere"):
        yield "the cards part must have one answer set, so a choice or a constraint belongs under `#program base.`"
    terms = (*rule.heads, *terms_of(nested(rule.literals)))
    if any(_is_deeper(term, _MAX_DEPTH) for term in terms):
        yield f"a term can be nested at most {_MAX_DEPTH} deep"
    for term in chain.from_iterable(map(subterms, terms)):
        if term.name.startswith("@") and term.name[1:] not in FUNCTIONS:
            yield f"there is no function {term.name}, only @{', @'.join(FUNCTIONS)}"


def _is_deeper(value: Value, depth: int) -> bool:
    return isinstance(value, Term) and (not depth or any(_is_deeper(part, depth - 1) for part in value.args))


def _heads(rules: Iterable[Rule]) -> set[str]:
    return {head.signature for rule in rules for head in rule.heads}


def _reads(rules: Iterable[Rule]) -> set[str]:
    return {atom.signature for rule in rules for atom in rule.reads}


def _carried(rule: Rule, *outputs: Output) -> list[str]:
    """The facts or tasks that it names in these outputs."""
    terms = (head.args[-1] for head in rule.heads if head.signature in outputs)
    return [term.signature for term in terms if isinstance(term, Term) and not term.is_variable]


class _Vocabulary:
    """Where each predicate gets its atoms. It can get them from one place only."""

    def __init__(self) -> None:
        book = rulebook()
        shipped = [rule for rules in shipped_rules().values() for rule in rules]
        cards = [rule for rule in shipped if rule.part in ("cards", "anywhere")]
        steps = [rule for rule in shipped if rule.part != "cards"]
        stored = {name for rule in book.rules for name in _carried(rule, Output.ADD)}
        self._given = (_reads(shipped) - _heads(shipped)) | stored | rulebook().marked("task")
        self._of_cards = _heads(cards) - _heads(steps)
        self._only_in_steps = _heads(book.step_rules) - _reads(rule for rule in steps if rule.part == "anywhere")
        self._only_in_steps |= book.marked("output")
        self._seen_by_cards = _reads(cards) | _heads(cards) | _heads(book.card_rules)
        vouched = {
            f"{statement.name}/{statement.arity}"
            for file, source in extra_sources().items()
            for statement in statements(file, source)
            if statement.ast_type == ASTType.Defined
        }
        known = _heads(shipped) | _reads(shipped) | book.predicates.keys() | vouched
        self._derived, self._read = known | _heads(book.new_rules) | stored, known | _reads(book.new_rules)
        self._spelling = Spelling(vouched)
        self._requested = {head.name for rule in book.new_rules for head in rule.heads}

    def problems(self, rule: Rule) -> Iterator[str]:
        for name in sorted(_heads([rule])):
            if name in rulebook().marked("task"):
                yield f"{name} is a task, which no rule can derive. Derive `then(Stage, Task)` to have it done"
            elif name in self._given:
                yield f"{name} is given to the rules, so none can derive it. Derive `add(Fact)` to change a position"
            elif name in self._of_cards and rule.part != "cards":
                yield f"{name} is derived from the cards, so this rule belongs under `#program cards.`"
            elif name in self._only_in_steps and rule.part == "cards":
                yield f"{name} is derived in each step, so this rule belongs under `#program base.`"
            elif name not in self._read and not rule.decides:
                yield f"no rule reads {name}, so this one has no effect. {_advice(name, self._read)}"
        for name in _carried(rule, Output.THEN, Output.PROBE_ALL, Output.PROBE_ANY):
            if name not in (tasks := rulebook().marked("task")):
                yield f"{name} isn't a task. {_guess(name, tasks)}A new one is declared with `%@ [task]`"
        for name in _carried(rule, Output.ADD, Output.DEL):
            if name not in self._read:
                yield f"no rule reads {name}, so this one has no effect. {_advice(name, self._read)}"
        for name in (atom.signature for atom in atoms_in(rule.literals)):
            if name not in self._derived:
                yield f"nothing derives or gives {name}, so it is always false. {_advice(name, self._derived)}"
            elif rule.part == "cards" and name not in self._seen_by_cards:
                yield f"the cards part can't see {name}, so this rule belongs under `#program base.`"
        for term, known in self._spelling.unknown(rule):
            hint = _guess(term.name, known, 0.6) if term.args == () else _guess(term.signature, known)
            yield f"{term} never occurs there. {hint}If it is as you want it, add `#defined {term.signature}.`"
        for atom in rule.reads:
            request = ON_DEMAND.get(atom.signature)
            is_open = request and request not in self._requested and not is_ground(atom.args[1])
            if is_open and atom not in read_before(rule.file):
                yield (
                    f"{atom.signature} has only the verbs that are asked for. Write the verb out, "
                    f"or add `{request}(Verb) :- {ALWAYS}.` for each one under `#program cards.`"
                )


def _guess(name: str, known: Iterable[str], likeness: float = 0.75) -> str:
    return "".join(f"Did you mean {close}? " for close in get_close_matches(name, known, 1, likeness))


def _advice(name: str, known: set[str]) -> str:
    return f"{_guess(name, known)}If it is as you want it, add `#defined {name}.`"


def _check_tasks() -> None:
    """A rule that changes the position whatever the task does so in every step, and the search may never end."""
    book = rulebook()
    taskless = [book.step_rules[order] for order in sorted(step_outlines()[NO_TASK].orders)]
    wanted: set[str] = {Output.ADD, Output.DEL, Output.THEN, Output.HALT, Output.PROBE_ALL, Output.PROBE_ANY}
    seen = set[str]()
    while deriving := [rule for rule in taskless if _heads([rule]) & wanted]:
        for rule in filter(book.new_rules.__contains__, deriving):
            problem = "this has no task in its body, so it would change the position in every step. Add one, such as "
            raise RulesError(rule.file, rule.line, problem + "`checking` for a state-based action, or `setting_up`")
        seen |= wanted
        wanted = {atom.signature for rule in deriving for atom in rule.requires} - seen


def _check_rounds() -> None:
    """clingo grounds the evaluator of expressions round by round, which is exact only if these two things hold."""
    book = rulebook()
    between = [rule for rule in book.step_rules if book.stages[rule] == "match"]
    unfinished = _heads(rule for rule in book.step_rules if book.stages[rule] in ("match", "tally"))
    for rule in between:
        if Fact.TALLIED_IN_ROUND in _heads([rule]):
            raise _blamed(RulesError, rule, "what a rule `asks` can't depend on the answer to anything asked")
    for rule in between:
        for name in sorted(unfinished.intersection(atom.signature for atom in rule.consults)):
            raise _blamed(RulesError, rule, f"an answer to what is asked can't negate or count another, such as {name}")


def _compile() -> None:
    for rule in rulebook().new_rules:
        if rule.part == "tally":
            # The two evaluators order the tallies of a round differently.
            raise Untranslatable(rule.file, rule.line, f"the compiled evaluator can't run a new tally. {_WAY_OUT}")
    try:
        programs()
    except Untranslatable as error:
        file, line, problem = error.args
        rule = next(rule for rule in rulebook().rules if (rule.file, rule.line) == (file, line))
        raise _blamed(Untranslatable, rule, f"{problem}. {_WAY_OUT}") from None


def _blamed(kind: type[RulesError], rule: Rule, problem: str) -> RulesError:
    """The error at this rule, or if it is an old one, at a new rule that closes a cycle through it."""
    reads, readers = dependencies(rulebook().rules)
    upstream, downstream = reachable(_reads([rule]), reads), reachable(_heads([rule]), readers)
    culprits = (new for new in rulebook().new_rules if upstream & _heads([new]) and downstream & _reads([new]))
    if rule in rulebook().new_rules or not (culprit := next(culprits, None)):
        return kind(rule.file, rule.line, problem)
    return kind(culprit.file, culprit.line, f"this makes a cycle through {rule.file}:{rule.line}, where {problem}")
