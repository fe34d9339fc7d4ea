"""Prints a result as JSON or for a person."""

import json
import sys
from collections.abc import Callable
from typing import Any

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone on standard output.")


def show(data: dict[str, Any], as_json: bool, as_text: Callable[[dict[str, Any]], str]) -> None:
    say(json.dumps(data) if as_json else as_text(data))


def say(text: str) -> None:
    """A scenario's own text must not reach the terminal as control codes, nor fail on a narrow encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    if not text.replace("\n", "").isprintable():
        text = "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text)
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
