"""Which of a card's terms the rulebook implements, derived from the rules themselves."""

from collections import defaultdict
from functools import lru_cache

from judgecall.rulebook.book import rulebook
from judgecall.stored import stored_by_rules
from judgecall.terms import Term, fits, subterms


@stored_by_rules
def term_patterns() -> dict[str, set[Term]]:
    patterns = defaultdict(set)
    for rule in rulebook().rules:
        for atom in (*rule.heads, *rule.reads):
            for argument in atom.args:
                for pattern in subterms(argument):
                    patterns[pattern.signature].add(pattern)
    return patterns


@lru_cache(maxsize=1 << 16)
def unhandled(term: Term) -> str | None:
    """The name of a term within `term` that isn't declared, or that fits the pattern of no rule."""
    patterns = term_patterns().get(term.signature, ())
    if term.signature not in rulebook().terms or not any(fits(pattern, term) for pattern in patterns):
        return term.name
    return next(filter(None, (unhandled(argument) for argument in term.args if isinstance(argument, Term))), None)


@stored_by_rules
def task_patterns() -> dict[tuple[str, str], set[Term]]:
    """What rules spell as the last argument of a task that dispatches on it, by the signatures of both."""
    patterns = defaultdict(set)
    for rule in rulebook().step_rules:
        for atom in rule.requires:
            if atom.signature in rulebook().marked("dispatch") and isinstance(last := atom.args[-1], Term):
                patterns[atom.signature, last.signature].add(last)
    return dict(patterns)


@lru_cache(maxsize=1 << 14)
def is_dispatched(task: Term) -> bool:
    """Whether some rule is written for the instruction that is this task's last argument."""
    last = task.args[-1]
    return isinstance(last, Term) and any(
        fits(p, last) for p in task_patterns().get((task.signature, last.signature), ())
    )
