"""A user's own files of rules, which change the rulebook for a whole process."""

import gc
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from judgecall.errors import DataError
from judgecall.stored import cache_folder, everything_stored, extra_sources, rule_sources

_KEPT_RULEBOOKS = 8
"""In the cache folder, at some 13 MB each."""


def checked(paths: Iterable[Path], solver: str = "compiled") -> str:
    """The value of RULES_VARIABLE that puts these files in force, once they are vetted, compiled and cached.

    Raises DataError if one of them is wrong, which is Untranslatable if clingo could still run it.
    """
    paths = list(paths)
    for path in paths:
        # Each process reads it again, and would find a pipe empty.
        if not path.is_file():
            raise DataError(f"{path} isn't a file of rules" if path.exists() else f"there is no file {path}")
        if os.pathsep in str(path.resolve()):
            raise DataError(f"{path}: the path of a file of rules can't have {os.pathsep!r} in it")
    if not (sources := rule_sources(paths)):
        return ""
    value, folder = os.pathsep.join(sources), cache_folder(sources)
    if not (folder / solver).exists():
        from judgecall.batch.apart import once

        try:
            once(value, _prepare, solver)
        except DataError:
            if not (folder / "clingo").exists():
                shutil.rmtree(folder, ignore_errors=True)
            raise
    with suppress(OSError):
        os.utime(folder)
        for old in sorted(folder.parent.glob("[0-9a-f]" * 32), key=os.path.getmtime)[:-_KEPT_RULEBOOKS]:
            shutil.rmtree(old)
    return value


def _prepare(solver: str) -> None:
    """Leaves a file that is named for each solver that can start from what it has stored."""
    from judgecall.datalog.compiled import programs
    from judgecall.vetting import vet

    gc.disable()
    vet(solver)
    for load in everything_stored():
        if load is not programs:
            load()
    with suppress(OSError):
        for ready in {solver, "clingo"}:
            (cache_folder(extra_sources()) / ready).touch()
