from collections import Counter

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.order import procedures, stage_places
from judgecall.solver.step import steps_of


def test_each_stage_and_procedure_is_listed_once():
    listed = Counter(name for stages in procedures().values() for name in stages)
    assert listed == Counter([*stage_places(), *procedures().keys() - {"agenda"}])


def test_each_stage_has_a_task():
    heads = [head for rule in rulebook().step_rules for head in rule.heads]
    assert {head.term(0).name for head in heads if head.signature == "then/2"} == stage_places().keys()


def test_tasks_go_by_their_stages_and_then_by_the_stages_arguments():
    rows = [("last", "a"), ("next(10)", "b"), ("choose_targets", "c"), ("next(2)", "d"), ("choose_modes", "e")]
    (step,) = steps_of([{"then/2": rows}])
    assert step.tasks == ("d", "b", "e", "c", "a")
