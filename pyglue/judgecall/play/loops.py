"""The loops that can be reached from a position, and what each amounts to."""

from typing import Any

from judgecall.play.bounds import Bound
from judgecall.play.lines import told
from judgecall.play.rounds import Loop, LoopFinder
from judgecall.play.tree import Tree, Walk, choices_in, suppositions
from judgecall.scenario.model import Scenario
from judgecall.search.account import account, why_incomplete
from judgecall.search.assumptions import with_assumptions
from judgecall.search.tree import Node
from judgecall.solver.engine import Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.symmetry import merge_key

MOST_ROUNDS = 64


def no_loops(verdict: str, message: str) -> dict[str, Any]:
    return {"verdict": verdict, "message": message, "bound": "", "loops": []}


def loops_data(scenario: Scenario, limits: Limits, bound: Bound, settings: Settings | None = None) -> dict[str, Any]:
    tree = Tree(scenario, limits, bound, settings)
    finder, loops = LoopFinder(tree), []
    walk = Walk(tree, tree.root, bound.depth)
    try:
        for node in walk:
            if loop := finder.closed_at(node):
                walk.prune(node)
                if suppositions(loop.stops[-1]):
                    tree.doubt_supposition(loop.stops[-1])
                elif node in loop.stops:
                    loops.append(loop_data(tree, finder, loop))
        verdict = why_incomplete(tree.solving) if tree.doubts else ("searched", "")
        if not (tree.opened or loops):
            verdict = tree.why_unopened()
    except LimitReached as limit:
        verdict = ("limit", str(limit))
    return with_assumptions(no_loops(*verdict), tree.solving) | {"bound": str(bound), "loops": loops}


def loop_data(tree: Tree, finder: LoopFinder, loop: Loop) -> dict[str, Any]:
    argument = _why_endless(tree, loop)
    kind = "optional" if loop.actions else "open" if any(_is_choice(tree, step) for step in loop.steps) else "mandatory"
    while kind == "mandatory" and not argument and loop.rounds < MOST_ROUNDS and finder.go_round(loop):
        pass
    draws = {"optional": False, "open": None, "mandatory": True if argument else False if loop.last else None}[kind]
    start, end = loop.stops[:2]
    amounts = [{"player": item.player, "what": item.what, "amount": count} for item, count in sorted(loop.change)]
    history = account(tree.solving, end, start.depth + 1)
    return {
        "setup": told(tree, start),
        "round": told(tree, end, start.depth + 1),
        "steps": [str(entry) for entry in history],
        "gains": [entry for entry, (_, count) in zip(amounts, sorted(loop.change), strict=True) if count > 0],
        "costs": [entry for entry, (_, count) in zip(amounts, sorted(loop.change), strict=True) if count < 0],
        "kind": kind,
        "infinite": bool(argument),
        "because": argument,
        "rounds_seen": loop.rounds,
        "ends_game": loop.last is not None,
        "draws": draws,
    }


def _is_choice(tree: Tree, step: Node) -> bool:
    """Passing isn't one: nobody has to act to end a loop (732.5)."""
    return not step.task.startswith("offering(") and len(tree.children(step.parent or step)) > 1


def _why_endless(tree: Tree, loop: Loop) -> str:
    """The argument that each round makes the next possible, if there is one."""
    if any(choice.term(0).name == "chance" for step in loop.steps for choice in choices_in(step)):
        return ""
    # The first round may leave marks that later ones only renew.
    before, after = (stop.position for stop in loop.stops[-2:])
    if merge_key(before) == merge_key(after):
        return "each round ends in the very position that it began in"
    if any(count < 0 for _, count in loop.change):
        return ""
    first, second = (tree.engine.moves(position.doing("discounting"))[0].target for position in (before, after))
    if first and second and merge_key(first) == merge_key(second):
        return "each round ends in the position that it began in, but for more mana or life, which no card here counts"
    return ""
