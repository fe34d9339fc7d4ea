"""The word classes that the grammar can't list: numbers, mana symbols, subtypes and the card's own name."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from judgecall.oracle.tokens import tokenize
from judgecall.rulebook.book import subtype_lists
from judgecall.terms import MAX_NUMBER, Term, Value, chain, make

_COLORS = "wubrg"
_INSIDE_NAMES = {",", "-", "of", "the", "to", "in", "from"}
_SAME_IN_PLURAL = (
    "Aetherborn Astartes Aurochs Azra Bison Caribou Custodes Drix Eldrazi Elk Equipment Fish Gith Graveborn Jellyfish "
    "Kavu Kithkin Kor Merfolk Moonfolk Myr Nephilim Plains Samurai Sheep Spacecraft Spawn Squid Starfish Treefolk "
    "Zubera"
)
_IRREGULAR_PLURALS = {
    "Child": "Children",
    "Cyberman": "Cybermen",
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
}


@dataclass(frozen=True)
class Sentence:
    """One line, ready to parse."""

    written: tuple[str, ...]
    words: tuple[str, ...]
    """In lower case, with an empty word after the last."""
    own_names: tuple[tuple[str, ...], ...]


Matches = Iterator[tuple[int, Value]]
"""Where each match ends, and its value."""


def mana_symbol(token: str) -> tuple[Term, int] | None:
    """A symbol such as {2} or {G/U/P}, as what it counts and how many."""
    parts = token[1:-1].lower().split("/") if token.startswith("{") and token.endswith("}") else []
    match parts:
        case [number] if number.isascii() and number.isdigit() and len(number) < 8:
            return Term("generic"), int(number)
        case ["s"]:
            return Term("snow_mana"), 1
        case [letter] if letter in [*_COLORS, "c", "x"]:
            return Term(letter), 1
        case [*halves, "p"] if halves and (inner := mana_symbol("{" + "/".join(halves) + "}")):
            return make("phyrexian", inner[0]), 1
        case [first, second] if first in [*_COLORS, "c", "2"] and second in [*_COLORS]:
            return make("hybrid", Term("two_generic" if first == "2" else first), Term(second)), 1
    return None


def mana_run(symbols: list[tuple[Term, int]]) -> Term:
    counts: Counter[Term] = Counter()
    for symbol, count in symbols:
        counts[symbol] += count
    return chain("and", [make("pips", symbol, count) for symbol, count in counts.items()])


def _plural(subtype: str) -> str:
    if subtype in _SAME_IN_PLURAL.split():
        return subtype
    if subtype.endswith(("lf", "rf")):
        return subtype[:-1] + "ves"
    if subtype.endswith("y") and subtype[-2] not in "aeou":
        return subtype[:-1] + "ies"
    return _IRREGULAR_PLURALS.get(subtype, subtype + ("es" if subtype.endswith(("s", "x", "ch", "sh")) else "s"))


@cache
def _spellings(plural: bool) -> dict[tuple[str, ...], str]:
    return {tuple(tokenize(_plural(subtype) if plural else subtype)): subtype for subtype in subtype_lists()}


def _subtype(sentence: Sentence, at: int, plural: bool = False, card_type: str | None = None) -> Matches:
    if sentence.words[at] and sentence.written[at][0].isupper():
        for end in range(at + 1, min(at + 3, len(sentence.written)) + 1):
            subtype = _spellings(plural).get(sentence.written[at:end])
            if subtype and card_type in (None, subtype_lists()[subtype]):
                yield end, subtype


def _number(sentence: Sentence, at: int) -> Matches:
    digits = sentence.words[at].replace(",", "")
    if digits.isascii() and digits.isdigit() and len(digits) < 8 and int(digits) <= MAX_NUMBER:
        yield at + 1, int(digits)


def _minus_number(sentence: Sentence, at: int) -> Matches:
    if sentence.words[at] == "-":
        yield from ((end, -int(str(number))) for end, number in _number(sentence, at + 1))


def _mana(sentence: Sentence, at: int) -> Matches:
    symbols: list[tuple[Term, int]] = []
    while symbol := mana_symbol(sentence.words[at + len(symbols)]):
        symbols.append(symbol)
    if symbols:
        yield at + len(symbols), mana_run(symbols)


def _mana_with(sentence: Sentence, at: int, has_x: bool) -> Matches:
    """A run that has no {X}, or one that has {X} and more."""
    for end, run in _mana(sentence, at):
        symbols = sentence.words[at:end]
        if ("{x}" in symbols) == has_x and symbols != ("{x}",):
            yield end, run


def _own_name(sentence: Sentence, at: int, quoted: bool) -> Matches:
    """Inside a granted ability, the name means the object that grants it (201.5a)."""
    for name in sentence.own_names:
        if sentence.written[at : at + len(name)] == name and sentence.written[:at].count('"') % 2 == quoted:
            yield at + len(name), " ".join(name)


def _name(sentence: Sentence, at: int) -> Matches:
    """A whole run of capitalised words. There is no match if the run could be a list of names."""
    written, end = (*sentence.written, ""), at
    reach = at
    while reach < len(sentence.written):
        word = written[reach]
        if word[0].isupper() or (end == reach > at and word in ("'s", "'")) or (end > at and written[reach - 1] == "-"):
            end = reach + 1
        elif end == at or word not in _INSIDE_NAMES:
            break
        reach += 1
    own = [name for name in sentence.own_names[:1] if written[at : at + len(name)] == name and at + len(name) > end]
    end = at + len(own[0]) if own else end
    following = [word for word in written[end : end + 3] if word != ","]
    if end > at and not (following[0] in ("and", "or") and following[1][:1].isupper()):
        yield end, re.sub(r" (?=[,'!-])|(?<=-) ", "", " ".join(written[at:end]))


def _verb_form(sentence: Sentence, at: int, third_person: bool) -> Matches:
    if sentence.words[at].endswith("s") == third_person:
        yield at, ""


def _capitalized(sentence: Sentence, at: int) -> Matches:
    if sentence.words[at] and sentence.written[at][0].isupper():
        yield at, ""


TERMINALS: dict[str, Callable[[Sentence, int], Matches]] = {
    "NUMBER": _number,
    "MINUS_NUMBER": _minus_number,
    "MANA": _mana,
    "FIXED_MANA": partial(_mana_with, has_x=False),
    "X_MANA": partial(_mana_with, has_x=True),
    "SUBTYPE": _subtype,
    "SUBTYPES": partial(_subtype, plural=True),
    "CREATURE_TYPE": partial(_subtype, card_type="creature"),
    "CREATURE_TYPES": partial(_subtype, plural=True, card_type="creature"),
    "OWN_NAME": partial(_own_name, quoted=False),
    "QUOTED_NAME": partial(_own_name, quoted=True),
    "NAME": _name,
    "BASE_FORM": partial(_verb_form, third_person=False),
    "THIRD_PERSON": partial(_verb_form, third_person=True),
    "CAPITALIZED": _capitalized,
}
LOOKAHEADS = {"BASE_FORM", "THIRD_PERSON", "CAPITALIZED"}
"""The terminals that only test the next word, and consume nothing."""

ANY_WORD, DIGITS, SYMBOL, NAME_START = "<word>", "<digits>", "<symbol>", "<own name>"


def first_words(terminal: str) -> set[str]:
    """The words and classes of word that a match can start with."""
    if "TYPE" in terminal:
        return {spelling[0].lower() for spelling in _spellings(plural=terminal.endswith("S"))}
    classes = {"NUMBER": DIGITS, "MINUS_NUMBER": "-", "OWN_NAME": NAME_START, "QUOTED_NAME": NAME_START}
    return {SYMBOL if terminal.endswith("MANA") else classes.get(terminal, ANY_WORD)}


def word_classes(word: str, starts_name: bool) -> set[str]:
    """What a word answers to in a set of first words."""
    tests = {DIGITS: word[:1].isdigit(), SYMBOL: word.startswith("{"), NAME_START: starts_name}
    return {word, ANY_WORD, *(name for name, passed in tests.items() if passed)}
