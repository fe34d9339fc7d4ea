"""Oracle text as lines of tokens."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(r"\{[^{}\s]+\}|\d+(?:,\d{3})*|'s\b|[^\W\d_]+(?:'(?:t|re|ve|d)\b)?|\S")
_REMINDER = re.compile(r"\([^()]*\)")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—"})
_CLOSING_QUOTE = re.compile(r'"([^"]*?)([.,]?)"(?=( [a-z])?)')
BULLET = "•"


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    """Without reminder text or a final full stop. The bullets of a modal ability are part of its line."""


def tokenize(text: str) -> list[str]:
    return _TOKEN.findall(text.translate(_TYPOGRAPHY))


def split_lines(oracle_text: str) -> list[Line]:
    lines: list[Line] = []
    for number, raw in enumerate(oracle_text.translate(_TYPOGRAPHY).splitlines(), 1):
        text = " ".join(_CLOSING_QUOTE.sub(_unquote_stop, _REMINDER.sub("", raw)).split()).removesuffix(".")
        if text.startswith(BULLET) and lines:
            lines[-1] = Line(lines[-1].number, f"{lines[-1].text} {text}")
        elif raw.strip():
            lines.append(Line(number, text))
    return lines


def _unquote_stop(match: re.Match[str]) -> str:
    """Punctuation just inside a closing quote belongs to the sentence around it, unless that sentence goes on."""
    quoted, stop, goes_on = match.groups()
    return f'"{quoted}"' + ("" if stop == "." and goes_on else stop)
