"""A line of open play as words, and as the actions of a scenario."""

from collections.abc import Iterator

from judgecall.play.actions import Action, ActionWriter, summary
from judgecall.play.bounds import STEP_NAMES
from judgecall.play.solving import has_begun
from judgecall.play.tree import Tree, choices_in, is_action, is_declaration, is_over
from judgecall.search.tree import Node


def told(tree: Tree, end: Node, since: int = 0) -> list[str]:
    """Each action on the way to `end`, leaving out the first `since` positions."""
    writer, line = ActionWriter(tree.engine, tree.solving.scenario), end.line()
    sentences = []
    for node in filter(is_action, line[since:]):
        action = writer.announced(_announcement(line, node))
        details = f" for X = {action['x']}" if "x" in action else ""
        details += f" -> {', '.join(action['targets'])}" if "targets" in action else ""
        details += ", in response" * ("on_stack/2" in node.position.facts)
        sentences.append(f"{writer.player(choices_in(node)[0])}: {summary(action)}{details}")
    return sentences


def scripted(tree: Tree, end: Node) -> Iterator[Action]:
    """The actions that follow the scenario's own, in place of its `pause`."""
    writer, line = ActionWriter(tree.engine, tree.solving.scenario), end.line()
    opening = next(filter(has_begun, line))
    latest, moved = opening, False
    resolved = _resolved_since_action(line[: opening.depth])
    for node in line[opening.depth :]:
        if node.task.startswith("resolving("):
            resolved += 1
        elif node.task == "ending_step":
            moved, resolved = True, 0
        elif is_action(node):
            if not is_declaration(node):
                yield from [_advance(latest, node)] * moved
            elif _turn(latest) != _turn(node):
                yield {"advance": {"turn": _turn(node), "step": "upkeep"}}
            action = writer.announced(_announcement(line, node))
            if "on_stack/2" in node.position.facts:
                action["respond"] = {"after": resolved} if resolved else True
            yield action
            latest, moved, resolved = node, False, 0
    in_combat = "attack_declared/0" in end.position.facts
    # A scenario finishes a combat by itself, unless its last action is `advance`.
    if not (is_over(end) and latest is not opening) if in_combat else moved:
        yield _advance(latest, end)


def _resolved_since_action(line: list[Node]) -> int:
    """Of the scenario's own actions, the `pause` aside."""
    taken = [node.depth for node in line if any(fact.startswith("next_action(") for fact in node.step.added)]
    return sum(node.task.startswith("resolving(") for node in line[max(taken[:-1], default=0) :])


def _announcement(line: list[Node], first: Node) -> list[Node]:
    ends = (node for node in line[first.depth :] if node.position.agenda == ("checking", "priority"))
    return line[first.depth : next(ends, line[-1]).depth + 1]


def _turn(node: Node) -> int:
    return node.position.terms("turn/1")[0].number(0)


def _advance(start: Node, end: Node) -> Action:
    step = STEP_NAMES[str(end.position.terms("step/1")[0].args[0])]
    return {"advance": step if _turn(start) == _turn(end) else {"turn": _turn(end), "step": step}}
