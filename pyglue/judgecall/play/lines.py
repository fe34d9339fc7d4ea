"""A line of open play as words, and as the actions of a scenario."""

from collections.abc import Iterator

from judgecall.play.actions import Action, ActionWriter, summary
from judgecall.play.bounds import STEP_NAMES
from judgecall.play.solving import has_begun
from judgecall.play.tree import Tree, completes_action, is_action, is_declaration, is_over, stack_size, step_of
from judgecall.search.nodes import Node
from judgecall.solver.vocabulary import Fact, Task


def told(tree: Tree, end: Node, since: int = 0) -> list[str]:
    """Each action on the way to `end`, leaving out the first `since` positions."""
    writer, line = ActionWriter(tree.engine, tree.solving.scenario), end.line()
    sentences = []
    for node in filter(is_action, line[since:]):
        action = writer.announced(_announcement(line, node))
        details = f" for X = {action['x']}" if "x" in action else ""
        details += f" -> {', '.join(action['targets'])}" if "targets" in action else ""
        details += ", in response" * bool(stack_size(node))
        sentences.append(f"{writer.player(node.step.choices[0])}: {summary(action)}{details}")
    return sentences


def scripted(tree: Tree, end: Node) -> Iterator[Action]:
    """The actions that follow the scenario's own, in place of its `pause`."""
    writer, line = ActionWriter(tree.engine, tree.solving.scenario), end.line()
    opening = next(filter(has_begun, line))
    latest, moved = opening, False
    resolved = _resolved_since_action(line[: opening.depth])
    for node in line[opening.depth :]:
        if node.done == Task.RESOLVING:
            resolved += 1
        elif node.done == Task.ENDING_STEP:
            moved, resolved = True, 0
        elif is_action(node):
            if not is_declaration(node):
                yield from [_advance(latest, node)] * moved
            elif _turn(latest) != _turn(node):
                yield {"advance": {"turn": _turn(node), "step": "upkeep"}}
            action = writer.announced(_announcement(line, node))
            if stack_size(node):
                action["respond"] = {"after": resolved} if resolved else True
            yield action
            latest, moved, resolved = node, False, 0
    in_combat = Fact.ATTACK_DECLARED in end.position.facts
    # A scenario finishes a combat by itself, unless its last action is `advance`.
    if not (is_over(end) and latest is not opening) if in_combat else moved:
        yield _advance(latest, end)


def _resolved_since_action(line: list[Node]) -> int:
    """Of the scenario's own actions, the `pause` aside."""
    taken = [node.depth for node in line if Fact.NEXT_ACTION.among(node.step.added)]
    return sum(node.done == Task.RESOLVING for node in line[max(taken[:-1], default=0) :])


def _announcement(line: list[Node], first: Node) -> list[Node]:
    ends = filter(completes_action, line[first.depth :])
    return line[first.depth : next(ends, line[-1]).depth + 1]


def _turn(node: Node) -> int:
    return node.position.terms(Fact.TURN)[0].number(0)


def _advance(start: Node, end: Node) -> Action:
    step = STEP_NAMES[step_of(end)]
    return {"advance": step if _turn(start) == _turn(end) else {"turn": _turn(end), "step": step}}
