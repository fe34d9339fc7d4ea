"""Prints a result as JSON or for a person."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

import click

from judgecall.printable import one_line, one_line_each

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone on standard output.")


class Failure(click.ClickException):
    """The call was right, but a disk or a cluster failed."""

    exit_code = 2


def show(
    data: dict[str, Any], as_json: bool, as_text: Callable[[dict[str, Any]], str], multiline: Collection[str] = ()
) -> None:
    """Only `as_text` breaks lines, so no title or name can pass for a result. It sets off the `multiline` keys."""
    text = json.dumps(data)
    if not as_json:
        has_breaks = "\\n" in text
        text = as_text(one_line_each(data) | {key: data[key] for key in multiline} if has_breaks else data)
    say(text)


def say(text: str) -> None:
    """A scenario's own text must not reach the terminal as control codes, nor fail on a narrow encoding."""
    if sys.stdout is None:
        raise Failure("standard output is closed")
    encoding = sys.stdout.encoding or "utf-8"
    text = "\n".join(map(one_line, text.split("\n")))
    try:
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        drop_output()
        raise Failure(f"standard output can't be written: {error.strerror}") from None


def drop_output() -> None:
    """Python would try the unwritten text again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def cited(record: dict[str, Any]) -> str:
    board = f", with {record['board']}" if record.get("board") else ""
    return f"{record['title'] or '(untitled)'}{board}  [{record['file']}:{record['line']}]"
