"""Oracle text as lines of tokens."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(r"\{[^{}\s]+\}|\d+(?:,\d{3})*|'s\b|[^\W\d_]+(?:'(?:t|re|ve|d)\b)?|\S")
_REMINDER = re.compile(r"\([^()]*\)")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—"})
_CLOSING_QUOTE = re.compile(r'"([^"]*?)([.,]?)"(?=( [a-z])?)')
_PRICED_MODE = re.compile(r"(?:\+ )?(?:\{[^{}]+\})+ — ")
_DIE_ROW = re.compile(r"\d+(?: ?[—-] ?\d+|\+| or (?:less|more|\d+))? (?:\||—) ")
_SIZE = re.compile(r"[\d*]+/[\d*]+")
BULLET = "•"


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    """Without reminder text or a final full stop. Modes and the rows of a table are bullets of their line."""
    has_full_stop: bool = True


def tokenize(text: str) -> list[str]:
    return _TOKEN.findall(text.translate(_TYPOGRAPHY))


def split_lines(oracle_text: str) -> list[Line]:
    lines: list[Line] = []
    for number, raw in enumerate(oracle_text.translate(_TYPOGRAPHY).splitlines(), 1):
        printed = " ".join(_CLOSING_QUOTE.sub(_unquote_stop, _REMINDER.sub("", raw)).split())
        text = printed.removesuffix(".")
        if lines and (rest := _continuation(lines[-1].text, text)):
            lines[-1] = Line(lines[-1].number, f"{lines[-1].text} {rest}", text != printed)
        elif raw.strip():
            lines.append(Line(number, text, text != printed))
    return lines


def _continuation(previous: str, text: str) -> str | None:
    """What `text` adds to the line before it, if it isn't an ability of its own."""
    if text.startswith(BULLET) or (previous.startswith("LEVEL ") and _SIZE.fullmatch(text)):
        return text
    if _PRICED_MODE.match(text) or (_DIE_ROW.match(text) and re.search(r"\b[Rr]oll", previous)):
        return f"{BULLET} {text}"
    return None


def _unquote_stop(match: re.Match[str]) -> str:
    """Punctuation just inside a closing quote belongs to the sentence around it, unless that sentence goes on."""
    quoted, stop, goes_on = match.groups()
    return f'"{quoted}"' + ("" if stop == "." and goes_on else stop)
