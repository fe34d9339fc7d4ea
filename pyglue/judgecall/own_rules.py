"""A user's own files of rules, which change the rulebook for a whole process."""

import os
from collections.abc import Iterable
from pathlib import Path

from judgecall.errors import DataError
from judgecall.stored import RULES_VARIABLE


def in_force() -> list[str]:
    """The files that this process runs under."""
    return list(filter(None, os.environ.get(RULES_VARIABLE, "").split(os.pathsep)))


def proviso() -> list[str]:
    """What an answer must say of them, if there are any."""
    return [f"the rules are changed by {', '.join(Path(file).name for file in files)}"] if (files := in_force()) else []


def checked(paths: Iterable[Path]) -> str:
    """The value of RULES_VARIABLE that puts these files in force. Raises DataError if one of them is wrong."""
    from judgecall.consistency.changes import check_rules

    paths = list(paths)
    for path in paths:
        # Each process reads it again, and would find a pipe empty.
        if not path.is_file():
            raise DataError(f"{path} isn't a file of rules" if path.exists() else f"there is no file {path}")
        if os.pathsep in str(path.resolve()):
            raise DataError(f"{path}: the path of a file of rules can't have {os.pathsep!r} in it")
    check_rules(paths)
    return os.pathsep.join(dict.fromkeys(str(path.resolve()) for path in paths))
