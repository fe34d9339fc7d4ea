"""Takes out flavor words and the names of modes, which mean nothing (207.2d)."""

import re

from judgecall.oracle.parser import Parser

_CHAPTERS = r"[IVX]+(?:, [IVX]+)*"
_LABEL = re.compile(rf"(^{_CHAPTERS} — |• |^)(?!{_CHAPTERS} — )([^•—:|{{}}\"]{{1,50}}) — (?!•)")
_TITLE = re.compile(r"(?:[A-Z]|\d\S* [A-Z])\S*(?:(?: (?:[A-Z&.]\S*|[a-z']{1,4}))* [A-Z.]\S*)?")


def without_labels(line: str, oracle_text: str) -> str:
    if line.startswith("Companion — "):
        # 702.139a: what follows is a condition on the starting deck, which no scenario has.
        return "Companion"

    rules_text = re.sub(r"\([^()]*\)", "", oracle_text)

    def shortened(match: re.Match[str]) -> str:
        before, label = match.groups()
        is_referred_to = re.search(rf"(?<!\w){re.escape(label)}(?!\w| —| [A-Z])", rules_text)
        return before if _is_flavor(label, starts_line=not before) and not is_referred_to else match[0]

    return _LABEL.sub(shortened, line) if " — " in line else line


def _is_flavor(label: str, starts_line: bool) -> bool:
    """Keywords are never in title case. At the start of a line that can't be seen of one word, so it must be listed."""
    parser = Parser(label)
    if parser.readings("flavor_word"):
        return True
    if parser.readings("dashed_keyword") or (starts_line and " " not in label):
        return False
    return bool(_TITLE.fullmatch(label))
