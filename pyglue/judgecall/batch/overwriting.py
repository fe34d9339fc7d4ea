"""Tells files of results from the user's other files, which are never written over."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from judgecall.batch.results import CSV_START, JUNIT_START, RECORD_START, is_cut_short, parsed_record
from judgecall.errors import InvalidInput
from judgecall.report.html import is_report
from judgecall.scenario.files import STANDARD_INPUT, files_in

_OPENINGS = {"--junit": JUNIT_START, "--csv": CSV_START}
_OPENING_BYTES = 1_000
_STDIN, _STDOUT = 0, 1
_Identity = tuple[int, int]


def _is_written_by(option: str, file: BinaryIO) -> bool:
    if option == "--output":
        return all(parsed_record(line) or is_cut_short(line) or line.isspace() for line in file)
    opening = file.read(_OPENING_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return is_report(opening) if option == "--html" else opening.startswith(_OPENINGS[option])


def check_targets(targets: Mapping[str, Path]) -> None:
    """Raises InvalidInput unless each option's file is new, empty, a device or pipe, or what that option wrote."""
    places = {_identity(path) or path.resolve() for path in targets.values()}
    if len(places) < len(targets):
        raise InvalidInput("--output, --junit, --csv and --html need different files")
    for option, path in targets.items():
        if not path.parent.is_dir():
            raise InvalidInput(f"{path} can't be written: there is no folder {path.parent}")
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if not _is_written_by(option, file):
                    raise InvalidInput(
                        f"{option} would overwrite {path}, which isn't a file that {option} wrote. "
                        f"Give {option} a file name of its own, or delete that file first"
                    )


def input_files(paths: Iterable[Path], targets: Iterable[Path] = ()) -> list[Path]:
    """The scenario files, without this run's results, nor earlier ones that lie in a folder of scenarios."""
    written = {*map(_identity, targets), _identity(_STDOUT)} - {None}
    found = [file for path in paths for file in _without_results(path)]
    files = [file for file in found if file == STANDARD_INPUT or _identity(file) not in written]
    if (found and not files) or (STANDARD_INPUT in files and _identity(_STDIN) in written):
        raise InvalidInput("the input is the file that the results would be written to")
    return files


def _without_results(path: Path) -> list[Path]:
    files = list(files_in([path]))
    return [file for file in files if file == path or not _holds_results(file)] or files


def _holds_results(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(RECORD_START)) == RECORD_START and bool(
                    parsed_record(RECORD_START + file.readline())
                )
    return False


def _identity(file: Path | int) -> _Identity | None:
    """The same for every name, link and descriptor of one regular file."""
    if not os.path.isfile(file):
        return None
    status = os.stat(file)
    return status.st_dev, status.st_ino


def write_beside(path: Path, text: str) -> Path:
    """Writes to `path`, or to a numbered name if a file with other text has that one."""
    number, free = 1, path
    while os.path.lexists(free):
        if free.is_file() and free.read_text("utf-8", "replace") == text:
            return free
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    path.parent.mkdir(parents=True, exist_ok=True)
    free.write_text(text, "utf-8")
    return free
