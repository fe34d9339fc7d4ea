"""Keeps what is slow to work out from the package's own files, such as the rulebook's index, beside those files.

They are made on installing (setup.py), and again after a change to the files of a checkout.
"""

import contextlib
import hashlib
import os
import pickle
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

FOLDER = Path(__file__).with_name("_stored")
RULES_VARIABLE = "JUDGECALL_EXTRA_RULES"
"""Names .lp files that change the rulebook for one process, which then neither reads nor writes what is stored."""
EVERYTHING: list[Callable[[], object]] = []
_T = TypeVar("_T")


@cache
def fingerprint() -> bytes:
    """Changes whenever the way that cards are compiled, or rules indexed, could."""
    package = Path(__file__).parent
    sources = [
        *sorted(Path(str(files("judgecall.asp"))).rglob("*.lp")),
        *sorted(package.glob("oracle/grammar/*.grammar")),
        *sorted(package.glob("oracle/*.py")),
        *sorted(package.glob("rulebook/*.py")),
        *sorted(package.glob("cards/*.py")),
        *sorted(package.glob("deduction/*.py")),
        *sorted(package.glob("solver/templates/*.j2")),
        package / "graphs.py",
        package / "terms.py",
    ]
    return hashlib.blake2b(b"\0".join(source.read_bytes() for source in sources)).digest()


def stored(compute: Callable[[], _T]) -> Callable[[], _T]:
    path = FOLDER / f"{compute.__name__}.pickle"

    @cache
    def load() -> _T:
        if os.environ.get(RULES_VARIABLE):
            return compute()
        with contextlib.suppress(OSError), path.open("rb") as file:
            if file.read(len(fingerprint())) == fingerprint():
                kept: _T = pickle.load(file)
                return kept
        value = compute()
        with contextlib.suppress(OSError):
            FOLDER.mkdir(exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(fingerprint() + pickle.dumps(value, protocol=5))
            draft.replace(path)
        return value

    EVERYTHING.append(load)
    return load
