"""Every action that each player could take next, and why they can't take the others."""

from collections.abc import Iterator
from typing import Any

from judgecall.play.actions import ActionWriter, awaited_moment
from judgecall.play.bounds import Bound
from judgecall.play.cases import Case
from judgecall.play.declarations import declarations
from judgecall.play.options import with_priority
from judgecall.play.solving import OpenSolving
from judgecall.play.tree import stack_size, why_no_play
from judgecall.play.ways import Move
from judgecall.report.board import open_parts
from judgecall.scenario.model import Scenario
from judgecall.search.account import account, why_incomplete
from judgecall.search.assumptions import with_assumptions
from judgecall.search.nodes import Node, expand
from judgecall.search.outcome import DESCRIPTION, Outcome
from judgecall.solver.engine import Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.step import Step
from judgecall.solver.vocabulary import Fact, Task

_REST_OF_TURN = Bound(until="cleanup", all_mana=True)


def no_moves(verdict: str, message: str) -> dict[str, Any]:
    return {"verdict": verdict, "message": message, "positions": []}


def moves_data(
    scenario: Scenario, limits: Limits, spelled_out: bool = False, settings: Settings | None = None
) -> dict[str, Any]:
    """One position for each way in which the scenario's own actions can end.

    With `spelled_out`, each attack and block is a way of its own, even where the creatures combine freely.
    """
    solving = OpenSolving(scenario, limits, settings or Settings(), bound=_REST_OF_TURN, counting=False, listing=True)
    solving.run()
    if solving.cut_short:
        return no_moves("limit", solving.cut_short)
    endings = [ending for ending in solving.final_positions if all(n.done != Task.LOOPING for n in ending.node.line())]
    if not endings:
        return no_moves(*why_no_play(solving))
    try:
        positions = list(_positions(solving, endings, spelled_out))
    except LimitReached as limit:
        return no_moves("limit", str(limit))
    listing = no_moves(*(("listed", "") if solving.complete else why_incomplete(solving))) | {"positions": positions}
    return with_assumptions(listing, solving)


def _positions(solving: OpenSolving, endings: list[Outcome], spelled_out: bool) -> Iterator[dict[str, Any]]:
    writer = ActionWriter(solving.engine, solving.scenario)
    for ending, (start, reviews) in solving.parts(endings, lambda ending: _opened(solving, ending.node)):
        case = Case(solving, writer, start)
        yield {
            "choices": [entry.clause for entry in account(solving, ending.node) if entry.chooser],
            "open": [part._asdict() for part in sorted(open_parts(ending, case.namer))],
            "moves": [vars(move) | {"ways": list(map(vars, move.ways))} for move in _moves(case, reviews, spelled_out)],
        }


def _opened(solving: OpenSolving, ending: Node) -> tuple[Node, dict[str, Step]]:
    """Where play opens, and the step that reports each player's options. May raise Awaiting."""

    def done(node: Node, task: str) -> Node | None:
        position = node.position.without(*DESCRIPTION).doing(task) if node is ending else node.position.doing(task)
        children, stops = expand(solving.engine, node.after(Step(), position), first_own=position.next_identity)
        solving.search.doubts += stops
        assert len(children) < 2, task
        return children[0] if children else None

    start = done(ending, Task.OPENING())
    if start is None or Fact.OPEN_UNTIL not in start.position.facts:
        return ending, {}
    reviews = {player: done(start, Task.REVIEWING(seat)) for player, seat in solving.scenario.seats.items()}
    return start, {player: review.step for player, review in reviews.items() if review}


def _moves(case: Case, reviews: dict[str, Step], spelled_out: bool) -> Iterator[Move]:
    scenario = case.solving.scenario
    moment = awaited_moment(scenario) if stack_size(case.node) else {}
    for player, review in reviews.items():
        yield from with_priority(case, player, scenario.seats[player], review, moment)
    if reviews:
        yield from declarations(case, spelled_out)
