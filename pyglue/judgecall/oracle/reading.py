"""Reads a face's rules text: every word of a line, in one way, or not at all."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from judgecall.oracle.bindings import unmade_choices
from judgecall.oracle.labels import without_labels
from judgecall.oracle.parser import MAX_TOKENS, Parser, TooAmbiguous
from judgecall.oracle.resolver import resolve
from judgecall.oracle.sentences import Unresolved
from judgecall.oracle.tokens import Line, split_lines
from judgecall.oracle.variables import settle_x
from judgecall.rulebook.handlers import unhandled
from judgecall.terms import Term, chain, make, subterms, unchain

_ZONE_WORDS = {"graveyard", "hand", "library", "exile", "exiled", "command", "suspended", "stack"}
_OLD_ENTERS = re.compile("enters the battlefield")
"""The wording before 2024, which some card data still has."""
_MANA_WORDS = {"add", "adds", "unspent"}


@dataclass
class Reading:
    abilities: list[tuple[int, Term]] = field(default_factory=list)
    """Each with the number of its line."""
    reminder_lines: list[int] = field(default_factory=list)
    blockers: dict[int, str] = field(default_factory=dict)
    """For each line that wasn't read, a few words that say what stopped it."""


class _Refusal(Exception):
    pass


def read_text(
    oracle_text: str, face: Term, own_names: tuple[str, ...], is_spell: bool, cost_has_x: bool = False
) -> Reading:
    reading = Reading()
    instructions: list[tuple[Line, tuple[Term, ...]]] = []
    section: Term | None = None
    for printed in split_lines(oracle_text):
        if not printed.text:
            reading.reminder_lines.append(printed.number)
            continue
        line = Line(printed.number, without_labels(printed.text, oracle_text))
        names = tuple(name for name in own_names if name in line.text)
        abilities = []
        try:
            readings = _readings(line.text, names, is_spell, line.number * MAX_TOKENS if is_spell else 0)
            if all(term.signature == "spell/1" for term in readings):
                instructions.append((line, readings))
            elif all(term.signature == "section/2" for term in readings):
                heading = _one_meaning(readings, is_spell)
                section = heading.term(0)
                reading.abilities += [(line.number, ability) for ability in unchain("and", heading.term(1))]
            else:
                abilities = unchain("and", _one_meaning(readings, is_spell))
        except _Refusal as refusal:
            reading.blockers[line.number] = str(refusal)
            abilities = _outline(line, names, make("unread", face, line.number), is_spell)
        reading.abilities += [(line.number, _in_section(section, ability)) for ability in abilities]
    if instructions and not reading.blockers:
        _join_instructions(reading, instructions, face)
    reading.abilities.sort(key=lambda entry: entry[0])
    _settle_x(reading, face, cost_has_x)
    if not reading.blockers:
        _refuse_unmade_choices(reading, face)
    return reading


def _settle_x(reading: Reading, face: Term, cost_has_x: bool) -> None:
    settled = settle_x([ability for _, ability in reading.abilities], cost_has_x)
    for index, ((line, _), ability) in enumerate(zip(reading.abilities, settled, strict=True)):
        if ability is None:
            reading.blockers.setdefault(line, "(unclear: X)")
        reading.abilities[index] = (line, ability or make("unread", face, line))


def _refuse_unmade_choices(reading: Reading, face: Term) -> None:
    unmade = unmade_choices([ability for _, ability in reading.abilities])
    for index, (line, ability) in enumerate(reading.abilities):
        if unmade and not unmade.isdisjoint(subterms(ability)):
            reading.blockers[line] = "(unclear: a choice that nothing makes)"
            reading.abilities[index] = (line, make("unread", face, line))


def read_phrase(phrase: str, text: str) -> Term | None:
    """The meaning of a keyword, cost or other phrase that a scenario gives."""
    try:
        return _one_meaning(tuple(Parser(text).readings(phrase)), is_spell=False)
    except (_Refusal, TooAmbiguous):
        return None


@lru_cache(maxsize=1 << 12)
def _readings(text: str, names: tuple[str, ...], is_spell: bool, offset: int) -> tuple[Term, ...]:
    parser = Parser(text, names, offset)
    try:
        readings = parser.readings("spell_line" if is_spell else "line")
    except TooAmbiguous:
        raise _Refusal("(more than one reading)") from None
    if not readings and (modern := _OLD_ENTERS.sub("enters", text)) != text:
        return _readings(modern, names, is_spell, offset)
    if not readings:
        words = parser.sentence.words[max(parser.furthest - 1, 0) : parser.furthest + 2]
        raise _Refusal(re.sub(r"\d+", "N", " ".join(words).strip()))
    return tuple(readings)


def _one_meaning(readings: tuple[Term, ...], is_spell: bool) -> Term:
    try:
        meanings = {resolve(reading, is_spell) for reading in readings}
    except Unresolved as error:
        raise _Refusal(f"(unclear: {error})") from None
    if len(meanings) != 1:
        raise _Refusal("(more than one reading)")
    (meaning,) = meanings
    if missing := unhandled(meaning):
        raise _Refusal(f"(no rule: {missing})")
    return meaning


def _join_instructions(reading: Reading, instructions: list[tuple[Line, tuple[Term, ...]]], face: Term) -> None:
    """The lines of an instant or sorcery are one run of sentences, so that each can refer to the ones before."""
    texts: list[list[Term]] = [[]]
    meaning = None
    for line, readings in instructions:
        texts = [[*text, option.term(0)] for text in texts for option in readings][:MAX_TOKENS]
        try:
            meaning = _one_meaning(tuple(make("spell", make("sentences", chain("then", text))) for text in texts), True)
        except _Refusal as refusal:
            reading.blockers[line.number] = str(refusal)
            reading.abilities.append((line.number, make("unread", face, line.number)))
            return
    assert meaning
    reading.abilities.append((instructions[0][0].number, meaning))


def _in_section(condition: Term | None, ability: Term) -> Term:
    """Below a level bar or the like, an object has an ability only while the bar's condition holds."""
    if condition is None or ability.name == "unread":
        return ability
    return make("static", make("while", condition, make("affects", Term("this"), make("gains", ability))))


def _outline(line: Line, names: tuple[str, ...], unread: Term, is_spell: bool) -> list[Term]:
    """Abilities whose effect alone is unread, if their kind and their cost or trigger condition are certain."""
    parser = Parser(line.text, names)
    words = parser.sentence.words
    if is_spell or not _MANA_WORDS.isdisjoint(words) or "may activate" in line.text:
        return [unread]
    try:
        # A comma may be inside the trigger condition, so every way to end it there must agree.
        openings = tuple(
            term
            for end, word in enumerate(words)
            if word in (",", ":", "—")
            for term in parser.readings("opening", 0, end + 1)
        )
        opening = _one_meaning(openings, is_spell=False) if len(openings) == 1 else None
    except (_Refusal, TooAmbiguous):
        return [unread]
    if opening is None or (opening.name == "triggered" and _condition_may_go_on(parser)):
        return [unread]
    abilities = [make(part.name, part.args[0], unread) for part in unchain("and", opening)]
    if _ZONE_WORDS.isdisjoint(words):
        return abilities
    return [make("restricted", ability, make("from_zone", Term("anywhere"))) for ability in abilities]


def _condition_may_go_on(parser: Parser) -> bool:
    """Whether the first comma could be one of a list, as in "enters, attacks, or dies"."""
    words = parser.sentence.words
    sentence = words[: words.index(".")] if "." in words else words
    return any(pair in ((",", "or"), (",", "and")) for pair in pairwise(sentence))
