"""The ways to declare this turn's next attack or block, if the stack is empty and everybody passes until then."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, groupby, product
from typing import Any

from judgecall.datalog.symbols import signature_of
from judgecall.play.actions import Action, entry_text, summary
from judgecall.play.bounds import STEP_NAMES
from judgecall.play.cases import ANY_WAY, DEPENDS, Case, Findings, judged
from judgecall.play.tree import DECLARATIONS, declared, is_final, stack_size, step_of
from judgecall.play.ways import Move, Way
from judgecall.search.nodes import Node
from judgecall.solver.symmetry import Numbering
from judgecall.solver.vocabulary import Fact, Output, Task, Word

_AFTER_BLOCKS = list(STEP_NAMES)[list(STEP_NAMES).index("declare_blockers") :]
_END_OF_COMBAT = Task.BEGINNING(Word.END_OF_COMBAT.term())


def declarations(case: Case, spelled_out: bool) -> list[Move]:
    if stack_size(case.node) or not _is_in_time(case.node):
        return []
    makers: dict[str, tuple[str, str]] = {}
    cases = case.tried(partial(_try, makers, spelled_out))
    moves = []
    for player, kind in dict.fromkeys(makers.values()):
        own = [
            replace(found, ways={key: way for key, way in found.ways.items() if makers[key] == (player, kind)})
            for found in cases
        ]
        moves.append(judged(Move(player, kind, {kind: []}), own))
    for refused in {repr(move): move for found in cases for move in found.obstacles}.values():
        always = all(refused in found.obstacles for found in cases)
        moves.append(refused if always else replace(refused, legal=None, because=DEPENDS, depends=True))
    return moves


def _is_in_time(node: Node) -> bool:
    return step_of(node) not in _AFTER_BLOCKS


def _try(makers: dict[str, tuple[str, str]], spelled_out: bool, found: Findings) -> None:
    """Notes in `makers` the player and the kind of each way."""
    attacked = Fact.ATTACK_DECLARED in found.case.node.position.facts
    engine = found.case.solving.engine
    pending, seen = [found.case.node.doing(Task.PRIORITY())], Numbering()
    while pending and ANY_WAY not in found.waiting:
        node = pending.pop()
        if is_final(node) or node.position.agenda[0] == _END_OF_COMBAT or not (attacked or _is_in_time(node)):
            continue
        children = found.children(node)
        if kind := DECLARATIONS.get(node.to_do):
            for player, way, child in _ways(found, kind, children, spelled_out):
                makers[way.key] = player, kind
                found.complete(way, child, _is_paid_for)
            continue
        for child in children:
            if not engine.may_merge(child.position, len(children) > 1) or seen.is_new(child.position):
                pending.append(child)


def _is_paid_for(node: Node) -> bool:
    return Task.CONFIRMING_DECLARATION not in map(signature_of, node.position.agenda)


def _ways(found: Findings, kind: str, children: Sequence[Node], spelled_out: bool) -> Iterator[tuple[str, Way, Node]]:
    if not children:
        return
    first, writer = children[0], found.case.writer
    names = writer.names((first.parent or first).position)
    for note in Output.MISSED.among(first.step.notes):
        rule, why = note.args
        holder, creature, _ = note.term(1).args
        say, action = found.case.namer_at(first).say, {kind: [names.get(creature)]}
        found.obstacles.append(Move(say(holder), summary(action), action, because=f"{say(why)} (rule {rule})"))
    free = Fact.COULD_DECLARE.among(first.step.reports)
    others = {pair.args[-1] for pair in (*free, *(pair for child in children for pair in declared(child)))}
    if free:
        creatures = [
            sorted((writer.entry(kind, pair.args[1:], others, names) for pair in pairs), key=entry_text)
            for _, pairs in groupby(free, key=lambda pair: pair.args[1])
        ]
        creatures.sort(key=str)
        whole = Way(_declaring(kind, [entries[0] for entries in creatures]), any_of=creatures)
        for way in _each_of(found, kind, creatures) if spelled_out else [whole]:
            yield writer.player(free[0]), way, first
    for child in children:
        if pairs := declared(child):
            entries = [writer.entry(kind, pair.args, others, names) for pair in pairs]
            yield writer.player(child.step.choices[0]), Way(_declaring(kind, entries)), child


def _each_of(found: Findings, kind: str, creatures: list[list[Any]]) -> Iterator[Way]:
    """Creatures that are written alike are interchangeable."""
    groups = [
        list(combinations_with_replacement([[], *([entry] for entry in entries)], len(list(alike))))
        for entries, alike in groupby(creatures)
    ]
    for picks in product(*groups):
        found.case.solving.engine.count_position()
        if entries := [entry for group in picks for pick in group for entry in pick]:
            yield Way(_declaring(kind, entries))


def _declaring(kind: str, entries: list[Any]) -> Action:
    return {kind: sorted(entries, key=entry_text)}
