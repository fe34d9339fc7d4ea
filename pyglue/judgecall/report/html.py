"""Writes records as one HTML file that needs nothing else, with the views of the page that `serve` shows."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

_STYLES = ("base.css", "tiles.css", "answer.css")
_MODULES = ("dom.js", "tiles.js", "choices.js", "answer.js", "report.js")
"""Each comes after those that it imports."""
_MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src {style_hash}; script-src {script_hash}">
<title>judgecall report</title>
<style>{style}</style>
<script type="module">{script}</script>
<header class="bar"><h1 class="brand">judgecall</h1></header>
<main class="report"><noscript>This report needs JavaScript.</noscript></main>
"""  # noqa: E501
_END = '<meta id="finished">\n'


def is_report(opening: str) -> bool:
    return opening.startswith(_HEAD[: _HEAD.index("{")]) and "\n<title>judgecall report</title>\n" in opening


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((files("judgecall.web") / "static" / name).read_text("utf-8") for name in names)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@contextmanager
def html_writer(path: Path) -> Iterator[Callable[[dict[str, Any]], None]]:
    style, script = _joined(_STYLES), _MODULE_SYNTAX.sub("", _joined(_MODULES))

    def write(record: dict[str, Any]) -> None:
        # With no "<" in it, nothing in a record can end its element.
        text = json.dumps(record).replace("<", "\\u003c")
        file.write(f'<script type="application/json">{text}</script>\n')

    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_HEAD.format(style=style, script=script, style_hash=_hash(style), script_hash=_hash(script)))
        yield write
        file.write(_END)
