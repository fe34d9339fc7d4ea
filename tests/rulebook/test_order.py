from collections import Counter

import pytest
from judgecall.errors import DataError
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.order import procedures, stage_places
from judgecall.solver.step import steps_of


def test_each_stage_and_procedure_is_listed_once():
    listed = Counter(name for stages in procedures().values() for name in stages)
    assert listed == Counter([*stage_places(), *procedures().keys() - {"agenda"}])


def spelled(signature, place):
    """What the rules' heads have as this argument, variables aside."""
    arguments = (head.args[place] for rule in rulebook().rules for head in rule.heads if head.signature == signature)
    return {str(argument).partition("(")[0] for argument in arguments if not str(argument)[0].isupper()}


def test_each_stage_has_a_task():
    assert spelled("then/2", 0) | spelled("within_layer/2", 0) == stage_places().keys()


def test_each_layer_that_a_change_can_have_is_listed_and_has_a_name_in_reports():
    layers = spelled("layer_of/2", 1) | spelled("defined_in/2", 1)
    assert layers == spelled("within_layer/2", 0) == spelled("layer_called/3", 0)
    assert layers <= set(procedures()["layers"])


def test_a_stage_that_no_procedure_lists_is_an_error():
    with pytest.raises(DataError, match="flavor_layer isn't a stage"):
        steps_of([{"then/2": [("next", "a"), ("flavor_layer", "b")]}])


def test_tasks_go_by_their_stages_and_then_by_the_stages_arguments():
    rows = [("last", "a"), ("next(10)", "b"), ("choose_targets", "c"), ("next(2)", "d"), ("choose_modes", "e")]
    (step,) = steps_of([{"then/2": rows}])
    assert step.tasks == ("d", "b", "e", "c", "a")
