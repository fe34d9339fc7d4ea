"""The moves of a player who has priority."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from judgecall.datalog.symbols import signature_of
from judgecall.play.actions import Action, announcement, summary
from judgecall.play.cases import DEPENDS, Case, Findings, judged
from judgecall.play.tree import chosen, is_own_option
from judgecall.play.ways import Move, Way
from judgecall.search.nodes import Node, Stop
from judgecall.solver.position import anatomy
from judgecall.solver.step import Step
from judgecall.solver.symmetry import twins
from judgecall.solver.vocabulary import Fact, Given, Mark, Output, Task, marked
from judgecall.terms import Term, Value, parse

_UNSEEN = {
    "hidden": ("a hidden card", "it depends on which card that is"),
    "unknown": ("an unknown card", "it depends on a library that the scenario leaves out"),
}


@dataclass
class _Options:
    """Those that a scenario would write as one action."""

    action: Action
    is_own: bool = False
    is_plainly_legal: bool = False
    tasks: list[tuple[Value, str]] = field(default_factory=list)
    """For each that has to be tried, its object and its first task."""
    refusals: dict[tuple[Term, int], list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each that is plainly illegal, how far it would get, and why no further."""


class _Proposal(NamedTuple):
    way: Way
    node: Node
    """Where it is about to be priced."""
    terms: tuple[Step, ...]
    """The steps that led there, but for those that chose targets."""


def with_priority(case: Case, player: str, seat: Term, review: Step, moment: Action) -> list[Move]:
    """`review` is the step that reported the player's options."""
    hidden = {case.writer.faces.get(report.args[0]) for report in Fact.UNSEEN_FACE.among(review.reports)}
    moves = []
    for options in _grouped(case, player, seat, review):
        move = Move(player, summary(options.action), options.action | moment)
        judged(move, case.tried(partial(_try, options, move.action)))
        if hidden.intersection(options.action.get(key) for key in ("cast", "play", "activate", "card")):
            move.depends = True
            move.legal, move.because = (True, "") if move.legal else (None, DEPENDS)
        if options.is_own or move.legal is not False:
            moves.append(move)
    for zone, kind in {report.args[1:] for report in Fact.UNSEEN_OPTION.among(review.reports)}:
        card, because = _UNSEEN[str(kind)]
        moves.append(Move(player, f"play {card} from {zone}", {}, None, because, depends=str(kind) == "hidden"))
    return sorted(moves, key=lambda move: move.label)


def _grouped(case: Case, player: str, seat: Term, review: Step) -> list[_Options]:
    groups: dict[str, _Options] = {}
    for report in map(parse, review.reports):
        if report.signature not in (Fact.TO_TRY, Fact.PLAINLY_LEGAL, Fact.PLAINLY_ILLEGAL):
            continue
        option = report.term(0)
        action = case.writer.for_option(player, option, case.names)
        options = groups.setdefault(str(action), _Options(action))
        options.is_own |= is_own_option(case.node.position, seat, option)
        options.is_plainly_legal |= report.signature == Fact.PLAINLY_LEGAL
        if report.signature == Fact.TO_TRY:
            options.tasks.append((option.args[0], str(report.args[1])))
        elif report.signature == Fact.PLAINLY_ILLEGAL:
            options.refusals[option, report.number(1)].append(Output.ILLEGAL(*report.args[2:]))
    return list(groups.values())


def _try(options: _Options, action: Action, found: Findings) -> None:
    start, plain = found.case.node, Way(action)
    for (_, steps), reasons in options.refusals.items():
        found.refusals.append(Stop(replace(start, depth=start.depth + steps), tuple(reasons)))
    if options.is_plainly_legal:
        found.ways[plain.key] = plain
    repeats = {parse(fact).args[1] for fact in twins(start.position)} if len(options.tasks) > 2 else set()
    for thing, task in options.tasks:
        if thing in repeats:
            continue
        if signature_of(task) in marked(Mark.ANNOUNCES):
            _pay_for_each(found, _announcements(found, start.doing(task), action))
        else:
            # A land has been played once the rules let it move.
            is_done = partial(_has_done, task) if signature_of(task) == Task.PLAYING_LAND else _has_finished
            found.complete(plain, start.doing(task), is_done)


def _pay_for_each(found: Findings, proposals: Iterable[_Proposal]) -> None:
    """Those that differ only in their targets share one payment, unless it reads them."""
    payments: dict[tuple[Step, ...], Findings] = {}
    for way, node, terms in proposals:
        is_done = partial(_has_done, Task.COMPLETING(*parse(node.position.agenda[0]).args))
        if terms not in payments:
            unaimed = node.position.given([Given.ANY_AIM()])
            payments[terms] = Findings(found.case)
            payments[terms].complete(way, replace(node, position=unaimed), is_done)
            found.refusals += payments[terms].refusals
            found.doubts += payments[terms].doubts
        payment = payments[terms]
        if payment.ways:
            found.case.solving.engine.count_position()
            found.ways[way.key] = way
        elif Task.HEEDING_AIM() in payment.waiting.values():
            found.complete(way, node, is_done)
        elif payment.waiting:
            (found.waiting[way.key],) = payment.waiting.values()


def _has_done(task: str, node: Node) -> bool:
    return node.task == task or _has_finished(node)


def _has_finished(node: Node) -> bool:
    return not node.position.agenda


def _announcements(found: Findings, start: Node, action: Action) -> Iterator[_Proposal]:
    """Each choice of costs, modes, X and targets."""
    case = found.case
    pending: list[tuple[Node, list[Term], list[str], tuple[Step, ...]]] = [(start, [], [], ())]
    while pending:
        node, choices, words, terms = pending.pop()
        terms += (node.step,) * (node.done not in marked(Mark.AIMS))
        if made := chosen(node):
            is_old = all(number < case.first_own for choice in made for number in anatomy(str(choice)).identities)
            namer = case.namer if is_old else case.namer_at(node)
            choices, words = choices + made, words + [namer.say(choice) for choice in made]
        if node.to_do == Task.PRICING:
            yield _Proposal(Way(action | announcement(choices, case.names), words), node, terms)
        else:
            pending += [(child, choices, words, terms) for child in reversed(found.children(node))]
