"""Cuts a decklist, as Arena, MTGO, Moxfield or Archidekt exports it, into blocks of cards under their headings.

Lines are counted within the list. `within` places a problem in the file.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Literal
from xml.parsers import expat

from judgecall.data.catalog import catalog
from judgecall.scenario import fields
from judgecall.scenario.card_lines import LONGEST_LINE, CardLine, IsCard, read_line, split_line
from judgecall.scenario.documents import InvalidScenario, Node

Section = Literal["deck", "commander", "sideboard", "maybeboard"]
MAX_LINES = 5_000
_HEADINGS: dict[Section, tuple[str, ...]] = {
    "deck": ("deck", "main", "maindeck", "mainboard", "decklist"),
    "commander": ("commander", "commanders"),
    "sideboard": ("sideboard", "side", "sb", "sidedeck", "companion", "companions"),
    "maybeboard": ("maybeboard", "maybe", "considering", "stickers", "attractions", "tokensextras"),
}
_SECTIONS = {heading: section for section, headings in _HEADINGS.items() for heading in headings}
_COMMENT = ("//", "#")
_PREFIX = re.compile(r"(sb|sideboard|commander|companion):\s*(?=[0-9]*x?\s*[^\s0-9(])(?![0-9]+ cards?$)", re.IGNORECASE)
_TALLY = re.compile(r"(.*\S)\s*\(([0-9]{1,4})(?: cards?)?\)")
_MTGO_COMMANDER = "16777728"
_NEAR_MISS = 85


@dataclass
class Block:
    """Cards with no heading or blank line between them."""

    line: int
    heading: str = ""
    section: Section | None = None
    """If its heading or its cards' own marks say."""
    cards: list[CardLine] = field(default_factory=list)
    is_marked: bool = False
    """Its cards say where they are, which tells nothing of the cards after them."""

    @property
    def size(self) -> int:
        return sum(card.count for card in self.cards)


def is_pasted(node: Node | None) -> bool:
    return node is not None and "\n" in (node.value or "")


def line_in_file(paste: Node, number: int) -> int:
    if paste.items:
        return paste.items[min(number, len(paste.items)) - 1].line
    return paste.line + number * paste.is_block


@contextmanager
def within(paste: Node, what: str) -> Iterator[None]:
    try:
        yield
    except InvalidScenario as error:
        problem = f"line {error.line} of {what}: {error.problem}"
        raise InvalidScenario(line_in_file(paste, error.line), problem) from None


def section_called(heading: str) -> Section | None:
    """`SIDEBOARD:`, `// 15 Sideboard` and `Sideboard (15 cards)` are all the sideboard."""
    return _SECTIONS.get(re.sub(r"\bcards?\b|[\W\d_]", "", heading.lower()))


def blocks_of(text: str, is_card: IsCard, may_have_headings: bool = True) -> list[Block]:
    """Without `may_have_headings`, a bare line is a card unless the list shows that it is sorted under headings."""
    text = text.removeprefix("\ufeff")
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text.rstrip(), maxsplit=MAX_LINES)]
    if len(lines) > MAX_LINES:
        raise InvalidScenario(MAX_LINES + 1, f"a list can have at most {MAX_LINES:,} lines")
    if text.lstrip().startswith("<"):
        return _xml_blocks(text)
    if long := next((number for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE), None):
        raise InvalidScenario(long, f"a line can have at most {LONGEST_LINE:,} characters. Give each card its own")
    lines = _without_about(lines)
    headings = _Headings(lines, is_card, may_have_headings).numbers()
    blocks = [Block(1)]
    for number, line in enumerate(lines, 1):
        if number in headings:
            blocks.append(Block(number, line, section_called(line)))
        elif line:
            _add_card(blocks, Node(number, line), is_card, after_blank=not lines[number - 2])
    return [block for block in blocks if block.cards or block.section]


def _add_card(blocks: list[Block], node: Node, is_card: IsCard, after_blank: bool) -> None:
    text = node.value or ""
    prefix = None if is_card(text) else _PREFIX.match(text)
    card = read_line(Node(node.line, text[prefix.end() :]) if prefix else node, is_card)
    section = section_called(prefix[1]) if prefix else _marked_section(card)
    last = blocks[-1]
    if section == "deck" and last.section not in (None, "deck") and not last.is_marked and not after_blank:
        section = None
    if section:
        blocks.append(Block(node.line, section=section, is_marked=True))
    elif last.is_marked or (after_blank and last.cards):
        blocks.append(Block(node.line, is_marked=not after_blank))
    blocks[-1].cards.append(card)


def _marked_section(card: CardLine) -> Section | None:
    """Archidekt flags a category that is out of the deck with {noDeck}, and the commander's with {top}."""
    if "commander" in card.details:
        return "commander"
    name, _, flags = card.category.lower().partition("{")
    named = section_called(name)
    if "nodeck" in flags:
        return "sideboard" if named == "sideboard" else "maybeboard"
    if "top}" in flags:
        return "commander"
    return named or ("deck" if name else None)


def _without_about(lines: list[str]) -> list[str]:
    """Arena gives the deck's name under About."""
    about = {at for at, line in enumerate(lines) if line.lower() == "about"}
    names = {at + 1 for at in about if "".join(lines[at + 1 : at + 2]).lower().startswith("name")}
    return ["" if at in about | names else line for at, line in enumerate(lines)]


class _Headings:
    """Tells headings from cards that have no count. Some categories, such as "Sacrifice", are also cards' names."""

    def __init__(self, lines: list[str], is_card: IsCard, expected: bool) -> None:
        self._lines = dict(enumerate(lines, 1))
        self._is_card = is_card
        self._expected = expected
        self._counts: dict[int, str] = {}
        self._plain: set[int] = set()
        """The lines that are plainly headings."""
        self._bare: dict[int, str] = {}
        """Those that could be either, each with the name on it."""
        for number, line in self._lines.items():
            if line:
                self._sort(number, line)
        sections = [number for number in self._plain if section_called(self._lines[number])]
        self._first_listed = min([*self._counts, *sections]) if self._counts else 0

    def _sort(self, number: int, line: str) -> None:
        count, name, notes = split_line(line, self._is_card)
        is_card = self._is_card(name) or "token" in name.lower().split()[1:]
        is_marked = line.startswith(_COMMENT) or line.endswith(":") or not any(map(str.isalnum, line))
        if is_marked or (not is_card and section_called(line)):
            self._plain.add(number)
        elif count or _PREFIX.match(line):
            self._counts[number] = count
        elif not is_card or _TALLY.fullmatch(line) or (not notes and self._is_card(name)):
            self._bare[number] = name

    def numbers(self) -> set[int]:
        leading = [number for number in self._bare if self._leads(number)]
        confirmed = {number for number in leading if self._is_confirmed(number)}
        if len(leading) < len(self._bare):
            # Some cards have no count, so a bare name is no sign of a heading.
            return self._plain | confirmed
        return self._plain | confirmed | {n for n in leading if n not in confirmed and self._is_heading(n, leading)}

    def _opens(self, number: int) -> bool:
        return not self._lines.get(number - 1) or number - 1 in self._plain

    def _leads(self, number: int) -> bool:
        """Whether it stands where a heading or a title would."""
        is_title = number < self._first_listed and not self._is_card(self._bare[number])
        return number + 1 in self._counts or is_title

    def _is_confirmed(self, number: int) -> bool:
        """By the category of the card below, or by a tally of the cards below."""
        line, total = self._lines[number], 0
        if tally := _TALLY.fullmatch(line):
            while (number := number + 1) in self._counts:
                total += int(self._counts[number][:9] or 1)
            return total == int(tally[2])
        return bool(re.search(rf"\[{re.escape(line)}[,{{\]]", self._lines[number + 1], re.IGNORECASE))

    def _is_heading(self, number: int, leading: list[int]) -> bool:
        line, name = self._lines[number], self._bare[number]
        counts_singles = "1" in self._counts.values()
        others = (other for other in leading if other != number and self._opens(other))
        is_sorted = any(counts_singles or not self._is_card(self._bare[other]) for other in others)
        if line != name and self._is_card(name):
            return False
        if not self._is_card(name):
            if not (is_sorted or (self._expected and self._opens(number))):
                return False
            is_sure = is_sorted and counts_singles and self._opens(number)
            if re.search("[0-9]", name) or (not is_sure and _is_misspelt(name)):
                hint = fields.suggestion(name, catalog().names())
                problem = f"no card is called {fields.shown(name)}.{hint} If it is a heading, put // before it."
                raise InvalidScenario(number, problem)
            return True
        if is_sorted and self._opens(number):
            return True
        if is_sorted or (self._opens(number) and (self._expected or counts_singles)):
            raise InvalidScenario(
                number, f'{fields.shown(line)} could be a card or a heading. Write "1 {line}" or "{line}:"'
            )
        return False


@cache
def _card_names() -> list[str]:
    return [name.casefold() for name in catalog().names()]


def _is_misspelt(line: str) -> bool:
    from rapidfuzz import fuzz, process

    return bool(process.extractOne(line.casefold(), _card_names(), scorer=fuzz.ratio, score_cutoff=_NEAR_MISS))


def _xml_blocks(text: str) -> list[Block]:
    """MTGO's .dek file."""
    parser = expat.ParserCreate()
    skipped = text[: text.index("<")].count("\n")
    blocks = []

    def read_element(tag: str, attributes: dict[str, str]) -> None:
        line = skipped + parser.CurrentLineNumber
        if tag != "Cards":
            return
        if not {"Name", "Quantity"} <= attributes.keys():
            raise InvalidScenario(line, "a Cards element needs a Name and a Quantity")
        aside = fields.flag(Node(line, attributes.get("Sideboard", "false")), "Sideboard")
        is_commander = attributes.get("Annotation") == _MTGO_COMMANDER
        card = CardLine(line, attributes["Name"], {"count": Node(line, attributes["Quantity"])})
        blocks.append(Block(line, "", "commander" if is_commander else "sideboard" if aside else "deck", [card], True))

    def refuse_doctype(*_: object) -> None:
        raise InvalidScenario(skipped + parser.CurrentLineNumber, "a .dek file has no DOCTYPE")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = read_element, refuse_doctype
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        problem = f"this isn't a whole .dek file: {expat.ErrorString(error.code)}"
        raise InvalidScenario(skipped + error.lineno, problem) from None
    if not blocks:
        raise InvalidScenario(skipped + 1, "this XML has no Cards elements, as MTGO's .dek files do")
    return blocks
