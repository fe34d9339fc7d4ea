"""One line that names a card: `2 Name (tapped)`, or `1x Name (SET) 123 *F* [Category] ^Label^ #Tag` from an export."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from judgecall.scenario import fields
from judgecall.scenario.documents import InvalidScenario, Node, collection

IsCard = Callable[[str], object]
LONGEST_LINE = 1_000
_COUNT = re.compile(r"([0-9]+)(?:\s?[x×])?\s+(?=\S)", re.IGNORECASE)
_NOTE_START = re.compile(r"[(\[]|(?<=\s)[*^#]")
_NOTE = re.compile(
    r"""\s*(?: \( (?P<bracket>[^()]*) \) (?: \s+ (?P<number>(?=[^\s(\[^]*[0-9★])[^\s(\[*^\#]+) )?
             | \* (?P<mark>[\w:-]+) \*
             | \[ (?P<categories>[^\[\]]*) \]
             | \^ [^^]* \^
             | \# .* )""",
    re.VERBOSE,
)
_FLAGS = {
    "tapped": ("tapped", "true"),
    "untapped": ("tapped", "false"),
    "summoning sick": ("summoning_sick", "true"),
    "sick": ("summoning_sick", "true"),
    "token": ("token", "true"),
    "face down": ("face_down", "true"),
    "commander": ("commander", "true"),
}
_NUMBERS = {"count": r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", "damage": r"([0-9]+) damage"}
_STATE_WORDS = {"counter", "damage", "level", "casts", "count", "power", "life", "lore", "charge", "time", "x", "on"}
_CODE_WITH_DIGIT = re.compile(r"(?=.*[a-z])(?=.*[0-9])(?!lvl?[0-9]|[0-9]+hp|p1p1)([afmopstwy]|p[a-z])?\w{3}|wc[0-9]{2}")
"""Three characters, perhaps after the prefix of a promo or token set. (lv2) and (2dmg) are meant as states."""
_MARKED_CATEGORIES = {"cmdr": "Commander", "cmpn": "Companion"}
_EXAMPLES = "tapped, summoning sick, token, face down, commander, x3, 2 damage, 2 +1/+1 counters, on NAME"


@dataclass
class CardLine:
    line: int
    name: str
    details: dict[str, Node] = field(default_factory=dict)
    """Its count and what its brackets say, as the keys of an entry."""
    category: str = ""
    """The first, which is the one that says where the card is."""
    has_printing: bool = False

    @property
    def count(self) -> int:
        return fields.number(self.details["count"], "the count") if "count" in self.details else 1


def split_line(text: str, is_card: IsCard) -> tuple[str, str, list[re.Match[str]]]:
    """Its count, its name and the notes after that. A name may itself start with a number or end in brackets."""
    if len(text) > LONGEST_LINE or is_card(text):
        return "", text, []
    counted = _COUNT.match(text)
    ends = [start.start() for start in _NOTE_START.finditer(text, 1)]
    readings = [
        (count, text[start:end].strip(), notes)
        for count, start in [("", 0), *([(counted[1], counted.end())] if counted else [])]
        for end in [len(text), *reversed(ends[:8])]
        if end > start and (notes := _notes(text, end)) is not None
    ]
    return next((reading for reading in readings if is_card(reading[1])), readings[-1])


def _notes(text: str, start: int) -> list[re.Match[str]] | None:
    notes = []
    while note := _NOTE.match(text, start):
        notes.append(note)
        start = note.end()
    return notes if start == len(text) else None


def read_line(node: Node, is_card: IsCard) -> CardLine:
    """Every word in round brackets is read or refused."""
    count, name, notes = split_line(fields.text(node, "a card's name"), is_card)
    card = CardLine(node.line, name)
    states = [("count", Node(node.line, count))] if count else []
    for place, note in enumerate(notes, 1):
        if note["categories"] is not None:
            card.category = card.category or note["categories"].split(",")[0].strip()
        elif note["mark"]:
            if note["mark"].lower() not in _MARKED_CATEGORIES and states_in(note["mark"], node.line):
                raise InvalidScenario(node.line, f"a state goes in round brackets: ({note['mark']})")
            card.category = _MARKED_CATEGORIES.get(note["mark"].lower(), card.category)
        elif note["bracket"] is not None:
            found = states_in(note["bracket"], node.line)
            if found and not note["number"]:
                states += found
            elif not found and not card.has_printing and _is_set_code(note, notes[place:]):
                card.has_printing = True
            else:
                raise InvalidScenario(
                    node.line,
                    f"{fields.shown(note[0].strip())} after {fields.shown(name)} isn't understood. Brackets take a set "
                    f"code with its collector number, as in (M21) 274, or any of: {_EXAMPLES}",
                )
    add_details(card.details, states)
    return card


def add_details(details: dict[str, Node], more: list[tuple[str, Node]]) -> None:
    for key, value in more:
        if key in details:
            raise InvalidScenario(value.line, f"{'the count' if key == 'count' else key} is given twice")
        details[key] = value


def states_in(bracket: str, line: int) -> list[tuple[str, Node]]:
    """Nothing, unless each part is a state. `on NAME` comes last, since a name may have commas."""
    listed, *host = re.split(r"(?:^|,)\s*(?:on|attached to)\s+(?=\S)", bracket, maxsplit=1, flags=re.IGNORECASE)
    states = [("attached_to", name) for name in host]
    counters: list[Node] = []
    for part in listed.split(",") if listed else ():
        words = " ".join(part.lower().split())
        numbers = [
            (key, found[found.lastindex or 0]) for key in _NUMBERS if (found := re.fullmatch(_NUMBERS[key], words))
        ]
        if flag := _FLAGS.get(re.sub("[-_]", " ", words)):
            states.append(flag)
        elif counted := re.fullmatch(r"([0-9]+) (.+) counters?", words):
            counters += [Node(line, counted[2]), Node(line, counted[1])]
        elif numbers:
            states += numbers
        else:
            return []
    nodes = [(key, Node(line, value)) for key, value in states]
    return [*nodes, ("counters", collection(line, counters, is_mapping=True))] if counters else nodes


def _is_set_code(note: re.Match[str], later: list[re.Match[str]]) -> bool:
    """A code of letters alone could be any word, so it has to be a known one or stand in an export's line."""
    code = note["bracket"].lower()
    if not re.fullmatch(r"[a-z0-9_]{0,6}(:\w+)?", code) or code in _STATE_WORDS:
        return False
    exported = note["number"] or any(other["mark"] or other["categories"] for other in later)
    return bool(exported or _CODE_WITH_DIGIT.fullmatch(code) or code in _lettered_codes())


@cache
def _lettered_codes() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("set_codes.txt").read_text(encoding="utf-8").split())
