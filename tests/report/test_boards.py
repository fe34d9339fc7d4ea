"""How an outcome's objects and their layers are described."""

from judgecall.report.solution import Request, solution_data
from judgecall.report.text import solution_text
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits


def solved(scenario, *why):
    return {"title": "", **solution_data(Solving(scenario, Limits(), explaining=True).run(), Request(why))}


def test_layers_follow_the_order_that_was_given_to_equal_timestamps(read):
    data = solved(read("players: {Alice: {battlefield: [Humility, Opalescence]}, Bob: {}}"), "Humility")
    last = {
        thing["pt"]: thing["layers"]["effects"][-1]["source"]
        for outcome in data["outcomes"]
        for thing in outcome["objects"]
        if thing["card"] == "Humility"
    }
    assert last == {"1/1": "Humility", "4/4": "Opalescence"}


def test_what_is_printed_on_a_card_is_not_given_as_a_change(read):
    board = "players: {Alice: {battlefield: [Woodland Changeling, Llanowar Elves], hand: [Fire // Ice]}, Bob: {}}"
    text = solution_text(solved(read(board)))
    assert "Woodland Changeling 2/2 (every creature type)\n" in text
    assert "Llanowar Elves 1/1\n" in text
    assert "Alice has Fire // Ice in" in text


def test_many_outcomes_still_show_the_steps_of_one(read):
    board = "players: {Alice: {battlefield: [Memnite, Ornithopter, Grizzly Bears]}, Bob: {}}\nactions: [{cast: Shock}]"
    text = solution_text(solved(read(board)))
    assert "5 outcomes" in text
    assert text.count("Then, for outcome") == 1
