"""Keeps users' text from reaching a terminal or a log as control codes, or as a line of its own."""

from typing import Any


def one_line(text: str) -> str:
    """With line breaks and control characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def one_line_each(data: Any) -> Any:
    """The same for every text in these lists and mappings."""
    if isinstance(data, dict):
        return {one_line_each(key): one_line_each(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(map(one_line_each, data))
    return one_line(data) if isinstance(data, str) else data
