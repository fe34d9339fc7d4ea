"""A line of play as a list of choices and steps, and the reasons why a search stopped."""

from dataclasses import dataclass

from judgecall.search.solving import Solving
from judgecall.search.tree import Node, Stop
from judgecall.solver.naming import Namer
from judgecall.terms import Term, parse


@dataclass(frozen=True)
class Happening:
    kind: str
    """`step`, `choice`, `payment` (a choice of mana), `assumption`, or `miss` for something that didn't happen."""
    text: str
    rule: str | None = None
    chooser: str | None = None

    def __str__(self) -> str:
        if self.chooser:
            return f"{'choice':<8} " + (f"by chance: {self.text}" if self.chooser == "chance" else f"{self.chooser} chooses {self.text}")
        return f"{self.rule or 'assumed':<8} {self.text}"


_PAYMENTS = ("taps_for_mana", "spends")
_CONSEQUENCES = ("119.3", "122.1", "400.7")
"""Of things that happen together, those under these rules read best last."""


def account(solving: Solving, node: Node, since: int = 0) -> list[Happening]:
    """What happened on the way to `node`, leaving out the first `since` positions."""
    namer = solving.namer(node)
    return [
        _happening(note, namer, earlier.task)
        for earlier in node.line()[since:]
        for note in sorted(map(parse, earlier.step.notes), key=lambda note: note.args[0] in _CONSEQUENCES)
    ]


def _happening(note: Term, namer: Namer, task: str) -> Happening:
    text = namer.say(note.args[-1], task)
    if note.name == "chose":
        return Happening("payment" if note.term(1).name in _PAYMENTS else "choice", text, chooser=namer.say(note.args[0]))
    if note.name == "assumed":
        return Happening("assumption", text)
    return Happening("step" if note.name == "did" else "miss", text, rule=str(note.args[0]))


def cited_rules(stop: Stop) -> list[str]:
    return [str(parse(reason).args[0]) for reason in stop.reasons]


def reasons(solving: Solving, stop: Stop) -> str:
    namer = solving.namer(stop.node)
    atoms = [parse(reason) for reason in sorted(stop.reasons)]
    return "; ".join(
        namer.say(atom.args[-1]) + (f" (rule {atom.args[0]})" if atom.name == "illegal" and atom.args[0] else "") for atom in atoms
    )


def _action_number(stop: Stop) -> int:
    """The action that was being taken, or waited for, when this line stopped."""
    return next((fact.args[0] for fact in stop.began.terms("next_action/1") if isinstance(fact.args[0], int)), 0)


def furthest(stops: list[Stop]) -> Stop:
    return max(stops, key=lambda stop: (_action_number(stop), stop.node.depth))


def why_illegal(solving: Solving) -> str:
    """Names the action that the furthest line of play failed at, and the rule."""
    stop = furthest(solving.search.dropped)
    number = _action_number(stop)
    if not 0 < number <= len(solving.scenario.actions):
        return reasons(solving, stop)
    action = solving.scenario.actions[number - 1]
    return f"action {number} ({action.summary}, line {action.line}) is illegal: {reasons(solving, stop)}"


def why_incomplete(solving: Solving) -> tuple[str, str]:
    """The verdict for a search that didn't cover everything, and its reasons."""
    stops = solving.unsupported or solving.search.doubts
    distinct = list({stop.reasons: stop for stop in stops}.values())[:5]
    texts = list(dict.fromkeys(reasons(solving, stop) for stop in distinct))
    if solving.unsupported:
        return "unsupported", "; ".join(texts)
    return "limit", "; ".join(filter(None, [solving.cut_short, *texts]))
