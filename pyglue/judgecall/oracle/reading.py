"""Reads a face's rules text: every word of a line, in one way, or not at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from judgecall.oracle.bindings import unmade_choices
from judgecall.oracle.envelopes import outline
from judgecall.oracle.labels import without_labels
from judgecall.oracle.parser import MAX_TOKENS, Parser, Refusal
from judgecall.oracle.resolver import one_meaning
from judgecall.oracle.tokens import Line, split_lines
from judgecall.oracle.variables import settle_x
from judgecall.terms import Term, chain, make, subterms, unchain

_OLD_ENTERS = "enters the battlefield"
"""The wording before 2024, which some card data still has."""


@dataclass
class Reading:
    abilities: list[tuple[int, Term]] = field(default_factory=list)
    """Each with the number of its line."""
    reminder_lines: list[int] = field(default_factory=list)
    blockers: dict[int, str] = field(default_factory=dict)
    """For each line that wasn't read, a few words that say what stopped it."""


def read_text(
    oracle_text: str, face: Term, own_names: tuple[str, ...], is_spell: bool, cost_has_x: bool = False
) -> Reading:
    reading = Reading()
    instructions: list[tuple[Line, tuple[Term, ...]]] = []
    section: Term | None = None
    for line in lines_of(oracle_text):
        if not line.text:
            reading.reminder_lines.append(line.number)
            continue
        names = tuple(name for name in own_names if name in line.text)
        abilities = []
        try:
            readings = _readings(line.text, names, is_spell, line.number * MAX_TOKENS if is_spell else 0)
            if all(term.signature == "spell/1" for term in readings):
                instructions.append((line, readings))
            elif all(term.signature == "section/2" for term in readings):
                heading = one_meaning(readings, is_spell)
                section = heading.term(0)
                reading.abilities += [(line.number, ability) for ability in unchain("and", heading.term(1))]
            else:
                abilities = unchain("and", one_meaning(readings, is_spell))
        except Refusal as refusal:
            reading.blockers[line.number] = str(refusal)
            abilities = outline(line, names, make("unread", face, line.number))
        reading.abilities += [(line.number, _in_section(section, ability)) for ability in abilities]
    joined = _join_instructions(reading, instructions, face)
    reading.abilities.sort(key=lambda entry: entry[0])
    _settle_x(reading, face, cost_has_x)
    _refuse_unmade_choices(reading, face)
    if joined and joined[0] in reading.blockers:
        # They are one ability, which stands under the first.
        reading.blockers |= dict.fromkeys(joined, reading.blockers[joined[0]])
    return reading


def lines_of(oracle_text: str) -> Iterator[Line]:
    return (replace(line, text=without_labels(line.text, oracle_text)) for line in split_lines(oracle_text))


def _settle_x(reading: Reading, face: Term, cost_has_x: bool) -> None:
    for index, settled in enumerate(settle_x([ability for _, ability in reading.abilities], cost_has_x)):
        if settled:
            reading.abilities[index] = reading.abilities[index][0], settled
        else:
            _refuse(reading, index, face, {Term("x")}, "(unclear: X)")


def _refuse_unmade_choices(reading: Reading, face: Term) -> None:
    unmade = unmade_choices([ability for _, ability in reading.abilities])
    for index, (_, ability) in enumerate(reading.abilities):
        if unmade and not unmade.isdisjoint(subterms(ability)):
            _refuse(reading, index, face, unmade, "(unclear: a choice that nothing makes)")


def _refuse(reading: Reading, index: int, face: Term, unclear: set[Term], why: str) -> None:
    """The ability's cost or trigger condition stays, unless it is what is unclear."""
    line, ability = reading.abilities[index]
    unread = make("unread", face, line)
    stays = ability.signature in ("activated/2", "triggered/2") and unclear.isdisjoint(subterms(ability.args[0]))
    reading.abilities[index] = line, make(ability.name, ability.args[0], unread) if stays else unread
    reading.blockers.setdefault(line, why)


def read_phrase(phrase: str, text: str) -> Term | None:
    """The meaning of a keyword, cost or other phrase that a scenario gives."""
    try:
        return one_meaning(tuple(Parser(text).readings(phrase)), is_spell=False)
    except Refusal:
        return None


@lru_cache(maxsize=1 << 12)
def _readings(text: str, names: tuple[str, ...], is_spell: bool, offset: int) -> tuple[Term, ...]:
    parser = Parser(text, names, offset)
    readings = parser.readings("spell_line" if is_spell else "line")
    if not readings and _OLD_ENTERS in text:
        return _readings(text.replace(_OLD_ENTERS, "enters"), names, is_spell, offset)
    if not readings:
        words = parser.sentence.words[max(parser.furthest - 1, 0) : parser.furthest + 2]
        raise Refusal(re.sub(r"\d+", "N", " ".join(words).strip()))
    return tuple(readings)


def _join_instructions(reading: Reading, instructions: list[tuple[Line, tuple[Term, ...]]], face: Term) -> list[int]:
    """The lines of an instant or sorcery are one run of sentences, so that each can refer to the ones before."""
    texts: list[list[Term]] = [[]]
    joined: list[int] = []
    meaning = None
    for line, readings in instructions:
        longer = [[*text, option.term(0)] for text in texts for option in readings][:MAX_TOKENS]
        try:
            meaning = one_meaning(tuple(make("spell", make("sentences", chain("then", text))) for text in longer), True)
        except Refusal as refusal:
            reading.blockers[line.number] = str(refusal)
            reading.abilities.append((line.number, make("unread", face, line.number)))
        else:
            texts = longer
            joined.append(line.number)
    if meaning:
        reading.abilities.append((joined[0], meaning))
    return joined


def _in_section(condition: Term | None, ability: Term) -> Term:
    """Below a level bar or the like, an object has an ability only while the bar's condition holds."""
    if condition is None or ability.name == "unread":
        return ability
    return make("static", make("while", condition, make("affects", Term("this"), make("gains", ability))))
