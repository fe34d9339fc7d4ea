"""One step as a commented program for stock clingo."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from judgecall.datalog.symbols import signature_of
from judgecall.errors import RulebookError, Unsupported
from judgecall.logic.lines import Line, Numbered
from judgecall.logic.paragraphs import shape_of
from judgecall.logic.single_shot import exact, only_awaiting
from judgecall.logic.wording import MOST_LISTED, answer_words, is_named, line_words, place_words, task_words
from judgecall.logic.written import neighbours, written
from judgecall.printable import one_line
from judgecall.rulebook.book import rulebook
from judgecall.search.account import worded
from judgecall.solver.clingo_call import MAX_MODELS, Answer, call
from judgecall.solver.position import Facts
from judgecall.solver.step import model_of, steps_of
from judgecall.solver.vocabulary import Fact, Output
from judgecall.terms import found_in, parse, subterms

_NUMBER = re.compile(r"\d+")
_HOW_TO_READ = """\
To solve it, save it as step.lp and run `clingo step.lp 0`, or `python -m clingo step.lp 0`.

The facts are a position and one task. Each answer set is one legal way to do that task, and these are its atoms:"""


def program(line: Line, step: Numbered) -> str:
    """Raises Unsupported rather than give one whose answer sets aren't the step's."""
    if not step.call.steps:
        why = worded(step.namer, step.call.moves[0].step.stops)
        raise Unsupported(f"step {step.number} has no program, as it is refused before its rules are run: {why}")
    part, _, groups = line.reference.request(step.call.position, step.call.view)
    answer = call(part, groups)
    if len(answer.models) > MAX_MODELS:
        raise Unsupported(f"step {step.number} has more than {MAX_MODELS:,} answer sets, which is too many to verify")
    if answer.models and steps_of(list(map(model_of, answer.models))) != step.call.steps:
        raise RulebookError(f"the evaluators disagree on {step.call.task}")
    if step.call.steps[0].awaited:
        part = only_awaiting(part)
    rules = neighbours([rulebook().step_rules[flow.order] for flow in part.flows])
    task = step.call.task
    given = {signature_of(min(group)): group for group in groups} | {signature_of(task): frozenset([task])}
    facts = {name: group for name, group in given.items() if name in part.reads or task in group}
    derived = {head.signature for rule in rules for head in rule.heads}
    read = {atom.signature for rule in rules for atom in rule.reads} - facts.keys()
    lines = [
        *_comment(_header(line, step, answer, part.outputs)),
        *_section("Who is who", _comment(_legend(line, step, facts))),
        *_facts(line, step, facts),
        *_section("What the rules derive for each other", _defined(read & derived)),
        *_section("What they read, but has no fact here that they could use", _defined(read - derived)),
        *_section("The rules that can fire on these facts and bear on the result", written(rules)),
        *_section("What is shown", ["#show.", *(f"#show {output}." for output in sorted(part.outputs))]),
    ]
    choices = {head.signature for rule in rules if rule.decides for head in rule.heads}
    return exact("\n".join([*lines, ""]), choices, list(map(frozenset, answer.models)))


def _comment(lines: Iterable[str]) -> Iterator[str]:
    """Whatever a title or a name holds, it can neither end the comment nor open a block of one."""
    for line in map(one_line, lines):
        indent = " " * (len(line) - len(line.lstrip()) + 4) * line.startswith(" ")
        pieces = textwrap.wrap(line, 118, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
        yield from (f"% {piece}".rstrip() for piece in pieces or [""])


def _section(title: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return ["", f"% ==== {title}", *body] if body else []


def _meaning(signature: str) -> str:
    declared = rulebook().predicates.get(signature)
    return (
        f"{shape_of(declared)}: {declared.meaning}"
        if declared
        else f"{signature}, which the rules derive from the cards"
    )


def _defined(signatures: set[str]) -> Iterator[str]:
    """`#defined` tells clingo that a predicate with no atom is no mistake."""
    declared = signatures & rulebook().predicates.keys()
    yield from (f"{f'#defined {signature}.':<32} % {one_line(_meaning(signature))}" for signature in sorted(declared))
    own = [f"#defined {signature}." for signature in sorted(signatures - declared)]
    yield from (" ".join(own[first : first + 3]) for first in range(0, len(own), 3))


def _header(line: Line, step: Numbered, answer: Answer, outputs: Collection[str]) -> Iterator[str]:
    scenario = line.scenario
    yield f"Step {step.number} of {scenario.title or 'a scenario'}" + f"  [{scenario.file}:{scenario.line}]" * bool(
        scenario.file
    )
    yield f"The task is {task_words(step)}"
    yield from filter(None, [place_words(step), line_words(line)])
    yield from ("", *_HOW_TO_READ.split("\n"))
    yield from (f"  {_meaning(output)}" for output in sorted(outputs))
    if Output.REFUSAL in outputs:
        yield "A `refusal` counts only when there is no answer set. In an answer set it means nothing."
    yield ""
    count = len(answer.models)
    if not count:
        yield "It has no answer set. judgecall reads the reason off the ground program (`clingo --text step.lp`):"
        refusals = [Output.REFUSAL(*reason.args) for reason in Output.ILLEGAL.among(answer.reasons)]
        yield from (f"  {reason}" for reason in refusals or answer.reasons)
        yield f"That is: {worded(step.namer, answer.reasons)}."
    elif step.call.steps[0].awaited:
        yield "Its one answer set says that it reads an open choice, which is narrowed before the task is tried again."
        yield "That makes the rest of the step void, so only the rules behind `awaits` are here."
    else:
        yield f"It has {count:,} answer set{'s, which clingo may find in another order' * (count > 1)}:"
        for number, words in enumerate(answer_words(step)[:MOST_LISTED], 1):
            yield f"  {number}. {words}" + "  [the line goes on with this one]" * (
                count > 1 and number == step.followed
            )
        yield from ["  and so on"] * (count > MOST_LISTED)


def _legend(line: Line, step: Numbered, facts: Facts) -> Iterator[str]:
    named = {
        term
        for group in facts.values()
        for fact in group
        for term in subterms(parse(fact))
        if term.signature in ("p/1", "id/1", "h/2")
    }
    position, say = step.call.position, step.namer.say
    zones, owners = ({fact.args[0]: fact.args[1] for fact in position.terms(name)} for name in (Fact.ZONE, Fact.OWNER))
    # The shortest text that gives an ability has the fewest others in it.
    by_length = sorted(line.fixed.get(Fact.GIVES_ABILITY, ()), key=lambda fact: (-len(fact), fact))
    texts = {fact.args[1]: fact.args[0] for fact in map(parse, by_length)}
    holders = defaultdict(set)
    for face, quality in (parse(fact).args for fact in line.fixed.get(Fact.FACE_HAS, ()) if ",ability(" in fact):
        holders[next(iter(found_in(quality, "h/2")), None)].add(say(face))
    for term in sorted(named, key=lambda term: (("p", "id", "h").index(term.name), term.args)):
        details = [say(term) if is_named(step, term) else "not a card, but an event, an effect or an open choice"]
        details[0] += f" of {' and '.join(sorted(holders[term]))}" if term in holders else ""
        details += [f"zone {zones[term]}"] if term in zones else []
        details += [f"owned by {say(owners[term])}"] if term in owners else []
        yield f"  {term!s:<8} {', '.join(details)}" + (f": {say(texts[term])}" if term in texts else "")


def _facts(line: Line, step: Numbered, facts: Facts) -> Iterator[str]:
    origins: dict[str, Collection[str]] = {
        "The task": [signature_of(step.call.task)],
        "The view: what the layer system derives from the position": step.call.view,
        "The cards and the scenario, which hold all game long": line.fixed,
    }
    sections: dict[str, list[str]] = {"The task": [], "The position": []}
    for signature in sorted(facts):
        title = next((title for title, names in origins.items() if signature in names), "The position")
        ordered = sorted(facts[signature], key=lambda fact: _NUMBER.sub(lambda number: number[0].zfill(10), fact))
        sections.setdefault(title, []).extend(["", *_comment([_meaning(signature)]), *(f"{f}." for f in ordered)])
    for title, lines in sections.items():
        yield from _section(title, lines)
