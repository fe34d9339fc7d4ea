"""A line of play as a list of choices and steps, and the reasons why a line stopped."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from judgecall.rulebook.order import stage_place
from judgecall.search.nodes import Node, Stop
from judgecall.search.solving import Solving
from judgecall.search.unread import blocking_sentences, unread_reasons
from judgecall.solver.limits import LimitReached
from judgecall.solver.naming import Namer
from judgecall.solver.vocabulary import Fact, Mark, Output, Word, marked
from judgecall.terms import Term, Value, parse


@dataclass(frozen=True)
class Happening:
    kind: str
    """`step`, `choice`, `payment` (a choice of mana), `assumption`, or `miss` for something that didn't happen."""
    text: str
    rule: str | None = None
    chooser: str | None = None

    @property
    def clause(self) -> str:
        """A choice, as it reads after "if"."""
        return f"by chance {self.text}" if self.chooser == "chance" else f"{self.chooser} chooses {self.text}"

    def __str__(self) -> str:
        if self.chooser:
            return f"{'choice':<8} " + (f"by chance: {self.text}" if self.chooser == "chance" else self.clause)
        return f"{self.rule or 'assumed':<8} {self.text}"


_DEATHS_BY_TOUGHNESS = ("704.5f", "704.5g")
_NEW_STEP = "500.1"
_CONSEQUENCES = ("119.3", "122.1", "400.7")
"""Of things that happen together, those under these rules read best last."""


def account(solving: Solving, node: Node, since: int = 0) -> list[Happening]:
    """What happened on the way to `node`, leaving out the first `since` positions."""
    namer = solving.namer(node)
    happenings = []
    for earlier in node.line()[since:]:
        notes = sorted(map(parse, earlier.step.notes), key=lambda note: note.args[0] in _CONSEQUENCES)
        dying = {note.term(1).args[0] for note in notes if note.args[0] in _DEATHS_BY_TOUGHNESS}
        if dying and solving.explaining and earlier.parent:
            happenings += _effects(solving, earlier.parent, namer, dying)
        happenings += [_happening(note, namer, earlier.task) for note in notes]
    # One mention of what is assumed overall is enough.
    overall = [_happening(parse(note), namer, "") for note in solving.engine.assumed]
    happenings = [entry for at, entry in enumerate(happenings) if entry not in overall or at == happenings.index(entry)]
    # A step of the turn in which nothing happens needs no mention.
    rules = [entry.rule for entry in happenings]
    happenings = [entry for place, entry in enumerate(happenings) if rules[place : place + 2] != [_NEW_STEP] * 2]
    return happenings + (_effects(solving, node, namer) if solving.explaining and not since else [])


def layer_trace(solving: Solving, node: Node) -> tuple[list[Term], list[Term]]:
    """The `layered` notes of this position in the order that they apply, and the notes on dependencies."""
    try:
        notes = solving.engine.layer_notes(node.position)
    except LimitReached:
        return [], []
    effects, dependencies = Output.LAYERED.among(notes), list(dict.fromkeys(Output.DID.among(notes)))
    # Where equal timestamps had to be told apart, this counts those that came before each source.
    rank = Counter(fact.args[1] for fact in node.position.terms(Fact.EARLIER))
    # Effects that were applied together are listed by timestamp; dependent ones are in order already.
    if not dependencies:
        effects.sort(key=lambda note: (note.number(2), rank[note.args[3]]))
    effects.sort(key=lambda note: stage_place(note.term(1).term(0).name))
    return effects, dependencies


def _effects(solving: Solving, node: Node, namer: Namer, on: Collection[Value] | None = None) -> list[Happening]:
    """The continuous effects on these objects, or at the end on all, without which their state would be a riddle."""
    effects, dependencies = layer_trace(solving, node)
    counted: Counter[Happening] = Counter()
    for note in sorted(effects, key=lambda note: namer.say(note.args[0])):
        if note.term(4).signature != Word.HAS_COUNTERS and (on is None or note.args[0] in on):
            thing, source, change = (namer.say(note.args[place]) for place in (0, 3, 4))
            when = "in the end, " * (on is None)
            counted[Happening("step", f"{when}{thing} {change} (from {source})", layer_of(note)[1])] += 1
    waits = dict.fromkeys(_happening(note, namer, "") for note in dependencies if counted)
    return [*waits, *counted.elements()]


def layer_of(note: Term) -> tuple[str, str]:
    """The name and rule of the layer in a `layered` note."""
    _, name, rule = note.term(1).args
    return str(name), str(rule)


def _happening(note: Term, namer: Namer, task: str) -> Happening:
    text = namer.say(note.args[-1], task)
    if note.signature == Output.CHOSE:
        kind = "payment" if note.term(1).signature in marked(Mark.PAYMENT) else "choice"
        return Happening(kind, text, chooser=namer.say(note.args[0]))
    if note.signature == Output.ASSUMED:
        return Happening("assumption", text)
    return Happening("step" if note.signature == Output.DID else "miss", text, rule=str(note.args[0]))


def reasons(solving: Solving, stop: Stop) -> str:
    return worded(solving.namer(stop.node), stop.reasons)


def worded(namer: Namer, stops: Collection[str]) -> str:
    atoms = [parse(reason) for reason in sorted(stops)]
    rules = {atom: f" (rule {atom.args[0]})" for atom in Output.ILLEGAL.among(stops) if atom.args[0]}
    return "; ".join(namer.say(atom.args[-1]) + rules.get(atom, "") for atom in atoms)


def why_incomplete(solving: Solving) -> tuple[str, str]:
    """The verdict for a search that didn't cover everything, and its reasons."""
    stops, unread = solving.unsupported or solving.search.doubts, unread_reasons(solving)
    others = {tuple(reason for reason in stop.reasons if reason not in unread): stop for stop in stops}
    distinct = [replace(stop, reasons=rest) for rest, stop in others.items() if rest][:5]
    texts = list(dict.fromkeys(reasons(solving, stop) for stop in distinct))
    if solving.unsupported:
        return "unsupported", "; ".join([*texts, blocking_sentences(unread.values())] if unread else texts)
    return "limit", "; ".join(filter(None, [solving.cut_short, *texts]))
