"""Terms in English, from the `%!` lines of the rulebook."""

import re
from collections.abc import Callable

from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, Value

_PLACEHOLDER = re.compile(r"<(\w+)>")
_COUNTED = re.compile(r"(?<![\d/+-])(\b1 )?((?:(?!\b1 )[^()])*?)\(s\)")
_ONCE = re.compile(r"\b1 times?:? ")
_AFTER_YOU = re.compile(r"(?<!by )(?<!of )(?<!to )\byou (\w+s)\b")
_IRREGULAR = {"has": "have", "is": "are", "does": "do", "searches": "search", "as": "as", "unless": "unless", "plus": "plus"}


def english(value: Value, name_of: Callable[[Term], str | None] = lambda _: None) -> str:
    """`value` in words. `name_of` names what only the caller knows, such as objects and players."""
    text = _COUNTED.sub(lambda match: (match[1] or "") + match[2] + ("" if match[1] else "s"), _spell(value, name_of))
    return _AFTER_YOU.sub(lambda match: "you " + _IRREGULAR.get(match[1], match[1][:-1]), _ONCE.sub("", text))


def _spell(value: Value, name_of: Callable[[Term], str | None]) -> str:
    if not isinstance(value, Term):
        return str(value)
    if (name := name_of(value)) is not None:
        return name
    declaration = rulebook().terms.get(value.signature)
    if declaration is None:
        return " ".join([value.name.replace("_", " "), *(_spell(argument, name_of) for argument in value.args)])
    arguments = dict(zip(map(str, declaration.shape.args), value.args, strict=True))
    words = _PLACEHOLDER.sub(lambda match: _spell(arguments[match[1]], name_of), declaration.meaning)
    return " ".join(words.replace("[]", "").replace("()", "").split())
