"""Terms in English, from the `%!` lines of the rulebook."""

import re
from collections.abc import Callable

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.phrases import smoother_phrase
from judgecall.terms import Term, Value

_PIECE = re.compile(r"<(\w+)>|\(s\)")
_COUNTS = ("Amount", "Count", "Number", "Limit", "Quantity", "Times")
_ONCE = re.compile(r"\b1 times?: ")
_AFTER_YOU = re.compile(r"(?<!by )(?<!of )(?<!to )\byou (\w+s)\b")
_OF_YOU = re.compile(r"\bthe (turn|hand|library|graveyard|life total) of you\b")
_SECOND_PERSON = {"has": "have", "is": "are", "does": "do", "searches": "search", "scries": "scry"}
_NOT_VERBS = ("as", "unless", "plus", "minus", "this", "times")


def english(value: Value, name_of: Callable[[Term], str | None] = lambda _: None) -> str:
    """`value` in words. `name_of` names what only the caller knows, such as objects and players."""
    text = _AFTER_YOU.sub(_in_second_person, _ONCE.sub("", _spell(value, name_of)))
    return _OF_YOU.sub(r"your \1", text)


def _in_second_person(match: re.Match[str]) -> str:
    return match[0] if match[1] in _NOT_VERBS else "you " + _SECOND_PERSON.get(match[1], match[1][:-1])


def _spell(value: Value, name_of: Callable[[Term], str | None]) -> str:
    if not isinstance(value, Term):
        return str(value)
    if (name := name_of(value)) is not None:
        return name
    if phrase := smoother_phrase(value, lambda part: _spell(part, name_of)):
        return phrase
    declaration = rulebook().terms.get(value.signature)
    if declaration is None:
        return " ".join([value.name.replace("_", " "), *(_spell(argument, name_of) for argument in value.args)])
    arguments = dict(zip(map(str, declaration.shape.args), value.args, strict=True))
    counts = [""]

    def filled(piece: re.Match[str]) -> str:
        if not piece[1]:
            # "(s)" agrees with the last count before it.
            return "" if counts[-1] == "1" else "s"
        words = _spell(arguments[piece[1]], name_of)
        counts.extend([words] * (piece[1] in _COUNTS))
        return words

    return " ".join(_PIECE.sub(filled, declaration.meaning).replace("[]", "").replace("()", "").split())
