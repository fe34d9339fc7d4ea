"""Compiles a card in Scryfall's form into facts."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from judgecall.cards.card import Card, Face, face_term
from judgecall.oracle.reading import read_text
from judgecall.oracle.terminals import mana_run, mana_symbol, subtypes
from judgecall.rulebook.handlers import unhandled
from judgecall.terms import Term, make

_SUPERTYPES = {"basic", "legendary", "ongoing", "snow", "world"}
_STARRED = re.compile(r"(?:(\d{1,6})\+)?\*(?:\+(\d{1,6}))?")
_NEEDED_NUMBERS = {"creature": ("power", "toughness"), "planeswalker": ("loyalty",), "battle": ("defense",)}


class _Unreadable(Exception):
    pass


def compile_card(record: Mapping[str, Any]) -> Card:
    name, layout = record["name"], record.get("layout", "normal")
    faces = record.get("card_faces") or [record]
    return Card(
        name,
        layout,
        tuple(_compile_face(face, face_term(name, number), layout) for number, face in enumerate(faces, 1)),
        in_tournaments="vintage" in record.get("legalities", {}),
        popularity=record.get("edhrec_rank"),
    )


def _compile_face(record: Mapping[str, Any], face: Term, layout: str) -> Face:
    name = record["name"]
    try:
        characteristics = [make("name", name), *_characteristics(record)]
        if missing := next(filter(None, map(unhandled, [Term(layout), *characteristics])), None):
            raise _Unreadable(f"(no rule: {missing})")
    except _Unreadable as problem:
        return Face(name, (str(make("name", name)),), ((0, str(make("unread", face, 0))),), (), ((0, str(problem)),))
    is_spell = any(make("type", Term(kind)) in characteristics for kind in ("instant", "sorcery"))
    legendary = make("supertype", Term("legendary")) in characteristics
    reading = read_text(record.get("oracle_text") or "", face, _own_names(name, legendary), is_spell)
    return Face(
        name,
        tuple(map(str, characteristics)),
        tuple((line, str(ability)) for line, ability in reading.abilities),
        tuple(reading.reminder_lines),
        tuple(sorted(reading.blockers.items())),
    )


def _own_names(name: str, legendary: bool) -> tuple[str, ...]:
    """The name, and the openings of it by which a legend's text may call it."""
    words = name.split(",")[0].split()
    short = [" ".join(words[:count]) for count in range(1, len(words) + 1)] if legendary else [name.split(",")[0]]
    return tuple(dict.fromkeys([name, *(opening for opening in short if opening != "The")]))


def _characteristics(record: Mapping[str, Any]) -> Iterator[Term]:
    if not record.get("type_line"):
        raise _Unreadable("(missing data: type line)")
    types, *rest = re.split(r"\s*[—–]\s*|\s+--?\s+", record["type_line"].replace("’", "'"), maxsplit=1)
    words = types.lower().split()
    for word in words:
        if not (word.isascii() and word.isalpha()):
            raise _Unreadable("(type line)")
        yield make("supertype" if word in _SUPERTYPES else "type", Term(word))
    yield from (make("subtype", subtype) for subtype in _subtypes(" ".join(rest)))
    if cost := record.get("mana_cost"):
        symbols = [mana_symbol(token) for token in re.findall(r"\{[^{}]*\}|\S", cost)]
        if None in symbols:
            raise _Unreadable("(mana cost)")
        yield make("mana_cost", mana_run([symbol for symbol in symbols if symbol]))
    yield from (make("color", Term(letter.lower())) for letter in record.get("color_indicator") or ())
    for key in ("power", "toughness", "loyalty", "defense"):
        if record.get(key) is not None:
            yield _printed_number(key, str(record[key]))
        elif any(key in _NEEDED_NUMBERS.get(word, ()) for word in words):
            raise _Unreadable(f"(missing data: {key})")


def _subtypes(text: str) -> list[str]:
    known = {subtype.lower(): subtype for subtype in subtypes()}
    found = [known.get(word.lower()) for word in re.findall(r"Time Lord|\S+", text)]
    if None in found:
        raise _Unreadable("(unknown subtype)")
    return [subtype for subtype in found if subtype]


def _printed_number(key: str, text: str) -> Term:
    if re.fullmatch(r"[+-]?[0-9]{1,6}", text):
        return make(key, int(text))
    if key in ("power", "toughness") and (starred := _STARRED.fullmatch(text)):
        return make(key, make("star", int(starred[1] or starred[2] or 0)))
    raise _Unreadable(f"(printed {key})")
