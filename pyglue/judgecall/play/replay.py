"""Turns a line of open play into a scenario, with the pins that settle its choices."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from judgecall.datalog.symbols import signature_of
from judgecall.play.lines import scripted
from judgecall.play.tree import Tree, chosen
from judgecall.scenario.reader import read_data
from judgecall.search.nodes import Node, expand
from judgecall.search.outcome import Outcome
from judgecall.search.pins import offers
from judgecall.search.solving import Solving
from judgecall.solver.engine import Move, Settings
from judgecall.solver.limits import Limits
from judgecall.solver.naming import Namer
from judgecall.solver.render import starting_position
from judgecall.solver.step import Step
from judgecall.solver.vocabulary import Mark, Word, marked
from judgecall.verify.cases import case_where
from judgecall.verify.checking import check
from judgecall.verify.claims import Undecidable

_Choice = tuple[Node, list[Move]]
_ANSWERS: dict[str, str] = {Word.ACCEPTS: "yes", Word.DECLINES: "no"}


def line_as_scenario(data: Mapping[str, Any], tree: Tree, end: Node, limits: Limits) -> dict[str, Any] | None:
    """A scenario that has been checked to hold. None, or InvalidScenario, if the line can't be written as one."""
    own = [action for action in data.get("actions", ()) if "pause" not in action]
    script = {key: value for key, value in data.items() if key not in ("actions", "choose", "expect")}
    script["actions"] = [*own, *scripted(tree, end)]
    settings = Settings(solver=tree.solving.settings.solver)
    solving = Solving(read_data(script | {"expect": data["expect"]}), limits, settings)
    ending = _followed(solving, end.line())
    if ending is None:
        return None
    pins = list(_pins(solving, ending))
    script |= ({"choose": pins} if pins else {}) | {"expect": data["expect"]}
    return script if check(read_data(script), limits, settings).verdict == "holds" else None


def _marks(task: str, step: Step) -> set[str]:
    """What tells a step from its alternatives. Both lines number their objects alike."""
    # The last argument of a task that begins an action says whether it is scripted.
    begun = (then.rpartition(",")[0] for then in step.tasks if signature_of(then) in marked(Mark.ANNOUNCES))
    return {*(f"{task} {text}" for text in (*step.notes, *step.added)), *begun}


def _followed(solving: Solving, model: list[Node]) -> Node | None:
    """An ending that meets the goal, found by making the model's choices first."""
    known = {mark for node in model for mark in _marks(node.task, node.step)}
    order = {node.task: node.depth for node in reversed(model)}

    def likeness(node: Node) -> tuple[int, int]:
        marks = _marks(node.task, node.step)
        return len(marks & known) - len(marks - known), -order.get(next(iter(node.position.agenda), ""), len(model))

    (goal,) = solving.scenario.expectations
    pending = [Node(starting_position(solving.scenario))]
    for _ in range(10 * len(model) + 1_000):
        if not pending:
            break
        node = pending.pop()
        if node.position.agenda:
            children, _ = expand(solving.engine, node)
            pending += sorted(children, key=likeness)
        else:
            with suppress(Undecidable):
                if case_where(solving, Outcome(node), goal.claims, True):
                    return node
    return None


def _pins(solving: Solving, ending: Node) -> Iterator[str | list[str]]:
    namer = Namer(solving.glossary)
    unpinned: list[_Choice] = []
    """The choices since the last pin, any of which could take the next for its own."""
    for node in ending.line():
        if node.parent and len(moves := solving.engine.moves(node.parent.position)) > 1:
            usable = [
                (len(kept), len(pin), sum(map(len, pin)), pin)
                for pin in _wordings(node, namer)
                for kept in [_kept(pin, (node.parent, moves), namer)]
                if len(kept) < len(moves)
                and any(move.step.notes == node.step.notes for move in kept)
                and not any(0 < len(_kept(pin, choice, namer)) < len(choice[1]) for choice in unpinned)
            ]
            if best := min(usable, default=None):
                unpinned.clear()
                yield best[-1][0] if len(best[-1]) == 1 else best[-1]
            else:
                unpinned.append((node.parent, moves))
        namer.learn(node.position, node.task)


def _wordings(node: Node, namer: Namer) -> list[list[str]]:
    choices = chosen(node)
    texts = [namer.say(choice, node.task) for choice in choices]
    answers = [[_ANSWERS[choice.signature]] for choice in choices if choice.signature in _ANSWERS]
    return [*answers, *([text] for text in texts), texts] if texts else []


def _kept(pin: list[str], choice: _Choice, namer: Namer) -> list[Move]:
    node, moves = choice
    return [move for move in moves if offers(node, move, pin, namer)]
