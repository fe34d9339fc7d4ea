"""The loops that can be reached from a position, and what each amounts to."""

from typing import Any

from judgecall.play.bounds import Bound
from judgecall.play.lines import told
from judgecall.play.rounds import Loop, LoopFinder
from judgecall.play.tree import Tree, Walk, suppositions, why_no_play
from judgecall.rulebook.wording import english
from judgecall.scenario.model import Scenario
from judgecall.search.account import account, why_incomplete
from judgecall.search.assumptions import with_assumptions
from judgecall.solver.engine import Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.position import Position, grouped
from judgecall.solver.step import Step
from judgecall.solver.symmetry import merge_key
from judgecall.solver.vocabulary import Fact, Given, Output, Task, Word
from judgecall.terms import Term, parse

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
                if suppositions(loop.boundaries[-1]):
                    tree.doubt_supposition(loop.boundaries[-1])
                elif node in loop.boundaries:
                    loops.append(loop_data(tree, finder, loop))
        verdict = why_incomplete(tree.solving) if tree.doubts else ("searched", "")
        if not (tree.opened or loops):
            verdict = why_no_play(tree.solving.run())
    except LimitReached as limit:
        verdict = ("limit", str(limit))
    return with_assumptions(no_loops(*verdict), tree.solving) | {"bound": str(bound), "loops": loops}


def loop_data(tree: Tree, finder: LoopFinder, loop: Loop) -> dict[str, Any]:
    argument = _why_endless(tree, loop)
    judgement = _judgement(tree, loop, bool(argument))
    if Fact.LOOP_KIND(Term("mandatory")) in judgement.reports and not argument:
        # It may yet end the game.
        while loop.rounds < MOST_ROUNDS and finder.go_round(loop):
            pass
        judgement = _judgement(tree, loop, is_endless=False)
    (kind,) = Fact.LOOP_KIND.among(judgement.reports)
    draws = (str(report.args[0]) == "yes" for report in Fact.LOOP_DRAWS.among(judgement.reports))
    start, end = loop.boundaries[:2]
    amounts = [{"player": item.player, "what": item.what, "amount": count} for item, count in sorted(loop.change)]
    history = account(tree.solving, end, start.depth + 1)
    return {
        "setup": told(tree, start),
        "round": told(tree, end, start.depth + 1),
        "steps": [str(entry) for entry in history],
        "gains": [entry for entry, (_, count) in zip(amounts, sorted(loop.change), strict=True) if count > 0],
        "costs": [entry for entry, (_, count) in zip(amounts, sorted(loop.change), strict=True) if count < 0],
        "kind": str(kind.args[0]),
        "infinite": bool(argument),
        "because": argument,
        "rounds_seen": loop.rounds,
        "ends_game": loop.last is not None,
        "draws": next(draws, None),
        "rules": [{"rule": did.args[0], "text": english(did.args[1])} for did in Output.DID.among(judgement.notes)],
    }


def _judgement(tree: Tree, loop: Loop, is_endless: bool) -> Step:
    """What the rulebook makes of the loop."""
    branching = (step.task for step in loop.steps if len(tree.children(step.parent or step)) > 1)
    seen = [Given.ROUND_BRANCHES(parse(task)) for task in branching]
    flags = {Given.ROUND_HAS_ACTION: loop.actions, Given.LOOP_IS_ENDLESS: is_endless, Given.LOOP_ENDS_GAME: loop.last}
    seen += [flag() for flag, is_so in flags.items() if is_so]
    (move,) = tree.engine.moves(Position(grouped(seen), (Task.JUDGING_LOOP(),), 0))
    return move.step


def _why_endless(tree: Tree, loop: Loop) -> str:
    """The argument that each round makes the next possible, if there is one."""
    if any(choice.term(0).signature == Word.CHANCE for step in loop.steps for choice in step.step.choices):
        return ""
    # The first round may leave marks that later ones only renew.
    before, after = (boundary.position for boundary in loop.boundaries[-2:])
    if merge_key(before) == merge_key(after):
        return "each round ends in the very position that it began in"
    if any(count < 0 for _, count in loop.change):
        return ""
    first, second = (tree.engine.moves(position.doing(Task.DISCOUNTING()))[0].target for position in (before, after))
    if first and second and merge_key(first) == merge_key(second):
        return "each round ends in the position that it began in, but for more mana or life, which no card here counts"
    return ""
