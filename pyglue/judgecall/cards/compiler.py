"""Compiles a card in Scryfall's form into facts."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from judgecall.cards.card import Card, Face, face_term
from judgecall.oracle.envelopes import custom_clues, envelope
from judgecall.oracle.nouns import has_head, head_types
from judgecall.oracle.parser import Refusal
from judgecall.oracle.reading import lines_of, read_text
from judgecall.oracle.terminals import mana_run, mana_symbol
from judgecall.rulebook.book import subtype_lists
from judgecall.rulebook.handlers import unhandled
from judgecall.terms import Term, make, rewrite, subterms

_SUPERTYPES = {"basic", "legendary", "ongoing", "snow", "world"}
_STARRED = re.compile(r"(?:(\d{1,6})\+)?\*(?:\+(\d{1,6}))?")
_NEEDED_NUMBERS = {"creature": ("power", "toughness"), "planeswalker": ("loyalty",), "battle": ("defense",)}
_SLOTS_PER_HALF = 20
_CREATURE = make("type", Term("creature"))
_ATTACHMENTS = {make("subtype", "Aura"), make("subtype", "Equipment")}


def compile_card(record: Mapping[str, Any], oracle_wording: bool = True) -> Card:
    faces = record.get("card_faces") or [record]
    return Card(
        record["name"],
        record.get("layout", "normal"),
        tuple(_compile_face(record, face, number, oracle_wording) for number, face in enumerate(faces, 1)),
        in_tournaments="vintage" in record.get("legalities", {}),
        popularity=record.get("edhrec_rank"),
    )


def _compile_face(card: Mapping[str, Any], record: Mapping[str, Any], number: int, oracle_wording: bool) -> Face:
    name, face, layout = record["name"], face_term(card["name"], number), card.get("layout", "normal")
    text = record.get("oracle_text") or ""
    flaws: list[str] = []
    try:
        characteristics = [make("name", name), *_characteristics(record, flaws), *_indicator(record, layout, number)]
        characteristics += _colored_symbols(text)
        if layout == "split" and number == 1:
            costs = "".join(half.get("mana_cost", "") for half in card.get("card_faces", ()))
            characteristics += [make("joint_cost", _cost(costs))] if costs else []
        if missing := next(filter(None, map(unhandled, [Term(layout), *characteristics])), None):
            raise Refusal(f"(no rule: {missing})")
    except Refusal as problem:
        return Face(name, (str(make("name", name)),), ((0, str(make("unread", face, 0))),), (), ((0, str(problem)),))
    is_spell = any(make("type", Term(kind)) in characteristics for kind in ("instant", "sorcery"))
    legendary = make("supertype", Term("legendary")) in characteristics
    names = own_names(name, legendary)
    reading = read_text(text, face, names, is_spell, "{X}" in (record.get("mana_cost") or "").upper())
    abilities = [(line, of_half(term, number) if layout == "split" else term) for line, term in reading.abilities]
    blockers = dict(reading.blockers)
    if _CREATURE not in characteristics and not _ATTACHMENTS.isdisjoint(characteristics):
        unclear = {line for line, term in abilities if _says_other_creature(term)}
        abilities = [(line, make("unread", face, line) if line in unclear else term) for line, term in abilities]
        blockers |= dict.fromkeys(unclear, "(other than what?)")
    unread = [line for line in lines_of(text) if line.number in blockers] if blockers else []
    clues = [(line.number, clue) for line in unread for clue in envelope(line, names, is_spell)]
    clues += [(line.number, clue) for line in unread if not oracle_wording for clue in custom_clues(line, names)]
    if flaws:
        blockers[0] = flaws[0]
        abilities.insert(0, (0, make("unread", face, 0)))
        clues.insert(0, (0, Term("partly_printed")))
    if _lacks_colors(record, layout, number):
        blockers.setdefault(0, "(missing data: colors)")
        clues.insert(0, (0, Term("missing_colors")))
    return Face(
        name,
        tuple(map(str, characteristics)),
        tuple((line, str(ability)) for line, ability in abilities),
        tuple(reading.reminder_lines),
        tuple(sorted(blockers.items())),
        tuple((line, str(clue)) for line, clue in clues),
    )


def _says_other_creature(term: Term) -> bool:
    """On an Aura or Equipment, this can't mean other than the card itself. Granted text and events are left alone."""
    if term.name in ("gains", "event"):
        return False
    if term.name in ("and", "permanents") and has_head(term, "other"):
        return head_types(term) == {_CREATURE}
    return any(_says_other_creature(part) for part in term.args if isinstance(part, Term))


def of_half(ability: Term, number: int) -> Term:
    """One object can have both halves of a split card, so their targets and doors are told apart."""

    def change(term: Term) -> Term:
        if term.name == "target" and term.args:
            return make("target", term.number(0) + (number - 1) * _SLOTS_PER_HALF, *term.args[1:])
        return make("unlock", number) if term.signature == "unlock/1" else term

    return rewrite(ability, change)


def _indicator(record: Mapping[str, Any], layout: str, number: int) -> list[Term]:
    letters = record.get("color_indicator")
    if layout == "meld" and not record.get("mana_cost") and "Land" not in record["type_line"]:
        raise Refusal("(no rule: melded permanent)")
    if not letters and ((layout, number) == ("transform", 2) or (layout == "normal" and not record.get("mana_cost"))):
        letters = record.get("colors")
    return [make("color", Term(letter.lower())) for letter in letters or () if letter != "C"]


def _lacks_colors(record: Mapping[str, Any], layout: str, number: int) -> bool:
    """A back face has no cost to give it a color, so data that doesn't give its colors is incomplete."""
    return (layout, number) == ("transform", 2) and not record.get("color_indicator") and record.get("colors") is None


def _colored_symbols(text: str) -> list[Term]:
    symbols = filter(None, map(mana_symbol, re.findall(r"\{[^{}]*\}", re.sub(r"\([^()]*\)", "", text))))
    names = {part.name for symbol, _ in symbols for part in subterms(symbol)}
    return [make("symbol_in_text", Term(color)) for color in "wubrg" if color in names]


def _cost(text: str) -> Term:
    symbols = [mana_symbol(token) for token in re.findall(r"\{[^{}]*\}|\S", text)]
    if None in symbols:
        raise Refusal("(mana cost)")
    return mana_run([symbol for symbol in symbols if symbol])


def own_names(name: str, legendary: bool) -> tuple[str, ...]:
    """The name, and the openings of it by which a legend's text may call it."""
    words = name.split(",")[0].split()
    short = [" ".join(words[:count]) for count in range(1, len(words) + 1)] if legendary else [name.split(",")[0]]
    return tuple(dict.fromkeys([name, *(opening for opening in short if opening != "The")]))


def _characteristics(record: Mapping[str, Any], flaws: list[str]) -> Iterator[Term]:
    """Adds to `flaws` what can't be read, but leaves the rest of the face certain."""
    if not record.get("type_line"):
        raise Refusal("(missing data: type line)")
    types, *rest = re.split(r"\s*[—–]\s*|\s+--?\s+", record["type_line"].replace("’", "'"), maxsplit=1)
    words = types.lower().split()
    for word in words:
        if not (word.isascii() and word.isalpha()):
            raise Refusal("(type line)")
        yield make("supertype" if word in _SUPERTYPES else "type", Term(word))
    yield from (make("subtype", subtype) for subtype in _subtypes(" ".join(rest), flaws))
    if cost := record.get("mana_cost"):
        yield make("mana_cost", _cost(cost))
    for key in ("power", "toughness", "loyalty", "defense"):
        if key == "loyalty" and record.get(key) == "X":
            flaws.append("(printed loyalty)")
        elif record.get(key) is not None:
            yield _printed_number(key, str(record[key]))
        elif any(key in _NEEDED_NUMBERS.get(word, ()) for word in words):
            raise Refusal(f"(missing data: {key})")


def _subtypes(text: str, flaws: list[str]) -> list[str]:
    known = {subtype.lower(): subtype for subtype in subtype_lists()}
    words = re.findall(r"Time Lord|\S+", text)
    if any(word.lower() not in known for word in words):
        flaws.append("(unknown subtype)")
    return [known.get(word.lower(), word) for word in words]


def _printed_number(key: str, text: str) -> Term:
    if re.fullmatch(r"[+-]?[0-9]{1,6}", text):
        return make(key, int(text))
    if key in ("power", "toughness") and (starred := _STARRED.fullmatch(text)):
        return make(key, make("star", int(starred[1] or starred[2] or 0)))
    raise Refusal(f"(printed {key})")
