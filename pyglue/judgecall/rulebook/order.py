"""The order of the stages that `then(Stage, Task)` names, from the rulebook's `procedure` facts."""

from collections.abc import Iterator

from judgecall.errors import DataError, RulesError
from judgecall.rulebook.book import heads_of, rulebook
from judgecall.stored import stored_by_rules
from judgecall.terms import Term

_WHOLE = "agenda"
_UNLISTED = "isn't a stage of a procedure in engine/order.lp"


def procedures() -> dict[str, list[str]]:
    facts = heads_of("procedure/2", rulebook().rules)
    return {str(fact.args[0]): list(map(str, fact.term(1).args)) for fact in facts}


@stored_by_rules
def stage_places() -> dict[str, int]:
    unvisited = procedures()

    def stages(name: str) -> Iterator[str]:
        if name not in unvisited:
            yield name
        for part in unvisited.pop(name, ()):
            yield from stages(part)

    places = {stage: place for place, stage in enumerate(stages(_WHOLE))}
    for rule in rulebook().step_rules:
        for stage in (head.args[0] for head in rule.heads if head.signature == "then/2"):
            if not isinstance(stage, Term) or not (stage.is_variable or stage.name in places):
                raise RulesError(rule.file, rule.line, f"{stage} {_UNLISTED}")
    return places


def stage_place(name: str) -> int:
    """A stage that a rule gives by a variable can be checked only here."""
    if (place := stage_places().get(name)) is None:
        raise DataError(f"{name} {_UNLISTED}")
    return place
