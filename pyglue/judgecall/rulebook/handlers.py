"""Which of a card's terms the rulebook implements, derived from the rules themselves."""

from collections import defaultdict
from functools import cache, lru_cache

from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, fits, subterms


@cache
def _patterns() -> dict[str, set[Term]]:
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
    patterns = _patterns().get(term.signature, ())
    if term.signature not in rulebook().terms or not any(fits(pattern, term) for pattern in patterns):
        return term.name
    return next(filter(None, (unhandled(argument) for argument in term.args if isinstance(argument, Term))), None)


@cache
def _task_patterns(signature: str) -> set[Term]:
    atoms = (atom for rule in rulebook().step_rules for atom in rule.requires if atom.signature == signature)
    return {last for atom in atoms if isinstance(last := atom.args[-1], Term) and not last.is_variable}


@lru_cache(maxsize=1 << 14)
def is_dispatched(task: Term) -> bool:
    """Whether some rule is written for the instruction that is this task's last argument."""
    return any(fits(pattern, task.args[-1]) for pattern in _task_patterns(task.signature))
