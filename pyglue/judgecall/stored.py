"""Keeps what is slow to work out from the package's own files, such as the rulebook's index, beside those files.

They are made on installing (setup.py), and again after a change to the files of a checkout.
"""

import contextlib
import hashlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterator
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
        *sorted(package.glob("datalog/*.py")),
        *sorted(package.glob("solver/templates/*.j2")),
        package / "graphs.py",
        package / "terms.py",
    ]
    return hashlib.blake2b(b"\0".join(source.read_bytes() for source in sources)).digest()


def _seal(pickled: bytes) -> bytes:
    """A file that is stale, cut short or damaged doesn't start with this, and is made again."""
    return fingerprint() + zlib.crc32(pickled).to_bytes(4)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def stored(compute: Callable[[], _T]) -> Callable[[], _T]:
    path = FOLDER / f"{compute.__name__}.pickle"

    @cache
    def load() -> _T:
        if os.environ.get(RULES_VARIABLE):
            return compute()
        with contextlib.suppress(OSError), path.open("rb") as file:
            seal, pickled = file.read(len(_seal(b""))), file.read()
            if seal == _seal(pickled):
                kept: _T = pickle.loads(pickled)
                return kept
        value = compute()
        with contextlib.suppress(OSError), replacing(path) as draft:
            pickled = pickle.dumps(value, protocol=5)
            draft.write_bytes(_seal(pickled) + pickled)
        return value

    EVERYTHING.append(load)
    return load
