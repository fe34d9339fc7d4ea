"""A line of play as a list of choices and steps, and the reasons why a search stopped."""

from dataclasses import dataclass

from judgecall.report.naming import Namer
from judgecall.search.solving import Solving
from judgecall.search.tree import Node, Stop
from judgecall.terms import Term, parse


@dataclass(frozen=True)
class Happening:
    """A step (with its rule), a choice (with who made it) or an assumption (with neither)."""

    text: str
    rule: str | None = None
    chooser: str | None = None


def namer_for(solving: Solving, node: Node) -> Namer:
    faces = solving.search.engine.fixed.get("face_has/2", ())
    namer = Namer(solving.scenario, (parse(fact) for fact in faces if fact.startswith("face_has(h(")))
    for earlier in node.line():
        namer.learn(earlier.position)
    return namer


def account(solving: Solving, node: Node) -> list[Happening]:
    namer = namer_for(solving, node)
    return [_happening(parse(note), namer) for earlier in node.line() for note in earlier.step.notes]


def _happening(note: Term, namer: Namer) -> Happening:
    text = namer.say(note.args[-1])
    if note.name == "did":
        return Happening(text, rule=str(note.args[0]))
    return Happening(text, chooser=namer.say(note.args[0])) if note.name == "chose" else Happening(text)


def reasons(solving: Solving, stop: Stop) -> str:
    namer = namer_for(solving, stop.node)
    atoms = [parse(reason) for reason in sorted(stop.reasons)]
    return "; ".join(
        namer.say(atom.args[-1]) + (f" (rule {atom.args[0]})" if atom.name == "illegal" else "") for atom in atoms
    )


def _action_number(solving: Solving, stop: Stop) -> int:
    """The action that was being taken, or waited for, when this line stopped."""
    return min(stop.began.terms("next_action/1")[0].number(0), len(solving.scenario.actions))


def why_illegal(solving: Solving) -> str:
    """Names the action that the furthest line of play failed at, and the rule."""
    number, _, stop = max(
        ((_action_number(solving, stop), stop.node.depth, stop) for stop in solving.search.dropped),
        key=lambda entry: entry[:2],
    )
    if not number:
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
