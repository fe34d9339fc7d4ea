"""Steps in words."""

from judgecall.logic.lines import PROBE, PUT_OFF, VIEW, Line, Numbered
from judgecall.rulebook.book import rulebook
from judgecall.search.account import worded
from judgecall.search.assumptions import proviso
from judgecall.solver.engine import Move
from judgecall.solver.vocabulary import Output
from judgecall.terms import Value, make, parse

MOST_LISTED = 30
"""Of one step's answer sets."""
_NOBODY = make("id", 0)
_PLACES = {
    VIEW: "It is one of the steps in which the layer system derives the view for step {}.",
    PROBE: "It is part of a probe: step {} plays on from a copy of the position, to learn what would happen.",
    PUT_OFF: "It was tried inside step {} and put off, as it turns on an open choice, which has to be narrowed first.",
}


def is_named(step: Numbered, thing: Value) -> bool:
    """Events, open choices and the like have an identity, but no name."""
    return step.namer.say(thing) != step.namer.say(_NOBODY)


def _argument_words(step: Numbered, argument: Value) -> str:
    return step.namer.say(argument, step.call.task) if is_named(step, argument) else str(argument)


def task_words(step: Numbered) -> str:
    task = parse(step.call.task)
    declared = rulebook().predicates.get(task.signature)
    # The meaning speaks of the arguments by their names.
    names = [f"{name} = " for name in declared.shape.args] if declared else [""] * len(task.args)
    arguments = "; ".join(name + _argument_words(step, value) for name, value in zip(names, task.args, strict=True))
    return task.name + f"({arguments})" * bool(arguments) + (f": {declared.meaning}" if declared else "")


def place_words(step: Numbered) -> str:
    return _PLACES.get(step.call.within, "").format(step.number.rpartition(".")[0])


def line_words(line: Line) -> str:
    return " ".join([_numbering(line), *(f"Here {words}." for words in proviso())])


def _numbering(line: Line) -> str:
    taken = " and ".join(f"answer set {answer} at step {number}" for number, answer in line.taking.items())
    if line.verdict:
        which = f"the line of play that takes {taken}" if taken else "the line of play that gets furthest"
        return f"Steps are numbered along {which}. It stops at step {len(line)}, {line.verdict}: {line.why}."
    if taken:
        return f"Steps are numbered along the first line of play to an outcome that takes {taken}."
    return "Steps are numbered along the line of play to the first outcome that `solve` finds."


def answer_words(step: Numbered) -> list[str]:
    """What is chosen in each answer set, or else what happens."""
    task, found = step.call.task, []
    for move in step.call.moves or [Move(each, None) for each in step.call.steps]:
        namer = step.namer.fork()
        if move.target:
            namer.learn(move.target, task)
        choices, deeds = ([note.args for note in kind.among(move.step.notes)] for kind in (Output.CHOSE, Output.DID))
        words = [f"{namer.say(player)} chooses {namer.say(what, task)}" for player, what in choices]
        words = words or [f"{namer.say(what, task)} (rule {rule})" for rule, what in deeds]
        words += [f"the line stops: {worded(namer, move.step.stops)}"] if move.step.stops else []
        found.append("; ".join(words) or "no choice, and nothing for the account of the game")
    return found
