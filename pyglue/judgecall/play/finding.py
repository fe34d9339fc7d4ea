"""What `find` answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from judgecall.cards.card import name_key
from judgecall.errors import InvalidInput
from judgecall.play.actions import ActionWriter, summary
from judgecall.play.bounds import Bound
from judgecall.play.cooperating import Cooperation
from judgecall.play.forcing import Forcing
from judgecall.play.goals import winner_wanted, with_goal
from judgecall.play.lines import told
from judgecall.play.loops import loop_data
from judgecall.play.replay import line_as_scenario
from judgecall.play.tree import Tree, actions_to, chosen, is_own_option, why_no_play
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_data
from judgecall.search.account import reasons, why_incomplete
from judgecall.search.assumptions import with_assumptions
from judgecall.search.nodes import Node, closeness
from judgecall.solver.engine import Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.terms import Term

_MOST_ANSWERS = 20


def no_line(verdict: str, message: str) -> dict[str, Any]:
    nothing: dict[str, Any] = {"actions": [], "scenario": None, "loop": None, "answers": [], "obstacles": []}
    return {"verdict": verdict, "message": message, "bound": "", "shortest": False, **nothing}


def finding_data(
    data: Mapping[str, Any],
    limits: Limits,
    bound: Bound,
    goal: Sequence[Any] = (),
    player: str | None = None,
    settings: Settings | None = None,
) -> dict[str, Any]:
    """`data` is a valid scenario. Raises InvalidInput for a wrong goal or player."""
    data = with_goal(data, goal)
    try:
        scenario = read_data(data)
    except InvalidScenario as error:
        raise InvalidInput(f"in the goal, {error.problem}") from None
    tree = Tree(scenario, limits, bound, settings)
    search = (Forcing if bound.forced else Cooperation)(tree, _seat(scenario, player))
    with tree.solving.within_limits():
        search.run()
    # Telling what was found gets as long again.
    tree.engine.renew_limits()
    try:
        found = _line(data, tree, search, limits) if search.end else _failure(tree, search.ruled_out)
    except LimitReached as limit:
        found = no_line("limit", str(limit))
    return with_assumptions(found, tree.solving) | {"bound": str(bound)}


def _seat(scenario: Scenario, player: str | None) -> Term:
    name = player or winner_wanted(scenario.expectations[0].claims) or scenario.active
    known = {name_key(each): seat for each, seat in scenario.seats.items()}
    if name_key(name) not in known:
        raise InvalidInput(f"no player is called {name!r}. The players are {', '.join(scenario.seats)}")
    return known[name_key(name)]


def _line(data: Mapping[str, Any], tree: Tree, search: Forcing | Cooperation, limits: Limits) -> dict[str, Any]:
    assert search.end
    length = search.ruled_out if isinstance(search, Forcing) else actions_to(search.end)
    shortest = not tree.doubts and length <= search.ruled_out
    message = f"{'at most ' * isinstance(search, Forcing)}{length} action{'s' * (length != 1)}. "
    if shortest:
        message += "Fewer won't do"
    elif tree.doubts:
        message += f"Fewer may do, as not every line could be followed: {why_incomplete(tree.solving)[1]}"
    else:
        message += f"Fewer may do, but not fewer than {search.ruled_out}"
    found = no_line("found", message) | {"shortest": shortest, "actions": told(tree, search.end)}
    if isinstance(search, Forcing):
        answers = ("; ".join(told(tree, end, reply.depth)) for reply, end in search.answers())
        found["answers"] = list(dict.fromkeys(islice(answers, _MOST_ANSWERS)))
    elif search.loop:
        found["loop"] = loop_data(tree, search.finder, search.loop)
    with suppress(LimitReached, InvalidScenario):
        found["scenario"] = line_as_scenario(data, tree, search.end, limits)
    return found


def _failure(tree: Tree, ruled_out: int) -> dict[str, Any]:
    if not tree.opened and not tree.solving.cut_short:
        return no_line(*why_no_play(tree.solving.run()))
    if tree.doubts:
        return no_line(*why_incomplete(tree.solving))
    if ruled_out <= tree.solving.bound.depth:
        return no_line(
            "limit", tree.solving.cut_short + f". No line has fewer than {ruled_out} actions" * (ruled_out > 1)
        )
    return no_line("none", "no line within the bound reaches the goal") | {"obstacles": _obstacles(tree)}


def _obstacles(tree: Tree) -> list[str]:
    """The actions that were never legal, and why."""
    writer = ActionWriter(tree.engine, tree.solving.scenario)

    def label(action: Node) -> str:
        return f"{writer.player(action.step.choices[0])} can't {summary(writer.begun(action))}"

    taken = set(map(label, tree.completed.values()))
    closest = {
        label(action): stop
        for stop, action in sorted(tree.refusals.values(), key=closeness)
        if is_own_option(action.position, action.step.choices[0].term(0), chosen(action)[0])
    }
    return [f"{text}: {reasons(tree.solving, closest[text])}" for text in sorted(closest.keys() - taken)]
