"""Writes records to files as they come: JSON Lines, which a run can be resumed from, CSV and JUnit XML."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from judgecall.batch.jobs import FAULT, FORMAT_VERSION, Job, Record
from judgecall.errors import InvalidInput
from judgecall.printable import one_line
from judgecall.scenario.files import Document, json_object

Writer = Callable[[Record], None]
RECORD_START = b'{"file": "'
_RECORD_KEYS = {"file", "verdict", "fingerprint", "version"}
JUNIT_START = '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n<testsuite name="judgecall" '
_CSV_COLUMNS = ("file", "line", "title", "verdict", "message", "seconds")
CSV_START = ",".join(_CSV_COLUMNS) + "\n"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_JUNIT_ELEMENTS = {"holds": None, "solved": None, "fails": "failure", "illegal": "failure"}


def parsed_record(line: bytes) -> Record | None:
    """The result on this line of JSON Lines, if it is one."""
    return value if (value := json_object(line)) and value.keys() >= _RECORD_KEYS else None


def is_cut_short(line: bytes) -> bool:
    """Whether a run was cut off in the middle of writing this line."""
    if line.endswith(b"\n") or not RECORD_START.startswith(line[: len(RECORD_START)]):
        return False
    return json_object(line) is None or parsed_record(line) is not None


def stored_records(path: Path, documents: Iterator[Document], job: Job, key: str) -> Iterator[Record]:
    """The records that an earlier run finished. Each uses up its document. Only this command writes `key`."""
    if not path.is_file():
        return
    with path.open("rb+") as file:
        for number, line in enumerate(iter(file.readline, b""), 1):
            if is_cut_short(line):
                file.truncate(file.tell() - len(line))
                return
            try:
                record = _migrated(parsed_record(line) or {})
                usable = record["version"] == FORMAT_VERSION and key in record
            except (ValueError, KeyError, TypeError):
                usable = False
            if not usable:
                raise InvalidInput(f"{path}:{number}: this isn't a result of this command")
            document = next(documents, None)
            if document is None or job.fingerprint(document) != record.get("fingerprint"):
                raise InvalidInput(
                    f"{path}:{number}: this result is for other input, options or rules; run again without --resume"
                )
            yield record


def _migrated(record: Record) -> Record:
    """In version 1, a fault was `unsupported`, and every outcome was a single position."""
    if record["verdict"] == "unsupported" and str(record["message"]).startswith(FAULT):
        record["verdict"] = "fault"
    record.setdefault("assumptions", [])
    record.setdefault("extra_rules", [])
    if record["version"] != 1:
        return record
    if "outcomes" in record:
        record["positions"] = len(record["outcomes"]) if record["complete"] else None
        for outcome in record["outcomes"]:
            outcome["open"] = []
            outcome["players"] = [player | {"life_between": None} for player in outcome["players"]]
            outcome["objects"] = [thing | {"perhaps_in": None, "least_damage": None} for thing in outcome["objects"]]
    return record | {"version": 2, "unread": record.get("unread", []), "ignored": record.get("ignored", [])}


@contextmanager
def json_lines_writer(path: Path, append: bool) -> Iterator[Writer]:
    with path.open("a" if append else "w", encoding="utf-8", newline="\n") as file:
        yield lambda record: print(json.dumps(record), file=file, flush=True)


@contextmanager
def csv_writer(path: Path) -> Iterator[Writer]:
    # The byte order mark tells spreadsheets that it is UTF-8.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(_CSV_COLUMNS)
        yield lambda record: rows.writerow([_as_text(record[column]) for column in _CSV_COLUMNS])


def _as_text(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value


def counterexample_lines(record: Record) -> list[str]:
    steps = record.get("counterexample")
    return ["counterexample:", *("  " + step for step in steps)] if steps else []


@contextmanager
def junit_writer(path: Path) -> Iterator[Writer]:
    import shutil
    import tempfile
    from xml.etree import ElementTree

    counts: Counter[str | None] = Counter()
    seconds = 0.0

    def write(record: Record) -> None:
        nonlocal seconds
        seconds += record["seconds"]
        text = {key: _NOT_XML.sub("?", str(record[key])) for key in _CSV_COLUMNS}
        name = text["title"] or f"line {text['line']}"
        case = ElementTree.Element("testcase", classname=text["file"], name=name, time=text["seconds"])
        kind = _JUNIT_ELEMENTS.get(record["verdict"], "error")
        counts[kind] += 1
        if kind:
            problem = ElementTree.SubElement(case, kind, type=text["verdict"], message=text["message"])
            # Many viewers show only the element's text.
            lines = [f"{text['file']}:{text['line']}: {text['message']}", *counterexample_lines(record)]
            problem.text = "\n".join(map(one_line, lines))
        print(ElementTree.tostring(case, "unicode"), file=cases)

    # The totals come first in the file, so the cases wait in another.
    with path.open("w", encoding="utf-8") as file, tempfile.TemporaryFile("w+", encoding="utf-8") as cases:
        try:
            yield write
        finally:
            totals = f'tests="{counts.total()}" failures="{counts["failure"]}" errors="{counts["error"]}"'
            file.write(f'{JUNIT_START}{totals} skipped="0" time="{seconds:.3f}">\n')
            cases.seek(0)
            shutil.copyfileobj(cases, file)
            file.write("</testsuite>\n</testsuites>\n")
