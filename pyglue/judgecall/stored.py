"""Keeps what is slow to work out from the package's own files, such as the rulebook's index, beside those files.

They are made on installing (setup.py), and again after a change to the files of a checkout. What follows from a user's
extra rules is kept in the user's cache folder instead.
"""

import contextlib
import glob
import hashlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from judgecall.errors import DataError

FOLDER = Path(__file__).with_name("_stored")
RULES_VARIABLE = "JUDGECALL_EXTRA_RULES"
"""Names the .lp files that change the rulebook for one process. `own_rules.checked` gives its value."""
CACHE_VARIABLE = "JUDGECALL_CACHE"
_MAX_RULE_CHARACTERS = 1_000_000
EVERYTHING: list[Callable[[], object]] = []
_STORING_MODULES = (
    "datalog.compiled",
    "oracle.reading",
    "rulebook.order",
    "rulebook.slicing",
    "scenario.stand_ins",
    "solver.templating",
)
_CODE = (
    "oracle/*.py",
    "rulebook/*.py",
    "cards/*.py",
    "datalog/*.py",
    "vetting.py",
    "spelling.py",
    "graphs.py",
    "terms.py",
)
_TEXTS = ("oracle/grammar/*.grammar", "solver/templates/*.j2")
_T = TypeVar("_T")


@cache
def fingerprint() -> bytes:
    """Changes whenever the way that cards are compiled, or rules indexed, could."""
    digest, package = hashlib.blake2b(), os.path.dirname(__file__)
    for folder, pattern in [(str(files("judgecall.asp")), "**/*.lp"), *((package, each) for each in _CODE + _TEXTS)]:
        for name in sorted(glob.glob(pattern, root_dir=folder, recursive=True)):
            with open(f"{folder}/{name}", "rb", buffering=0) as source:
                digest.update(source.readall() + b"\0")
    return digest.digest()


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


def in_force() -> list[str]:
    """The files of rules that this process runs under."""
    return list(filter(None, os.environ.get(RULES_VARIABLE, "").split(os.pathsep)))


def rule_sources(paths: Iterable[Path]) -> dict[str, str]:
    """The text of each file, by its full path."""
    sources = {}
    for path in paths:
        try:
            with path.open(encoding="utf-8-sig") as file:
                source = sources[path.resolve().as_posix()] = file.read(_MAX_RULE_CHARACTERS + 1)
        except OSError as error:
            raise DataError(f"{path} can't be read: {error.strerror}") from None
        except UnicodeError:
            raise DataError(f"{path} can't be read as UTF-8 text") from None
        if len(source) > _MAX_RULE_CHARACTERS:
            raise DataError(f"{path}: a file of rules can have at most {_MAX_RULE_CHARACTERS:,} characters")
    return sources


def extra_sources() -> dict[str, str]:
    """Those that this process runs under."""
    return _sources_named(*in_force())


@cache
def _sources_named(*paths: str) -> dict[str, str]:
    return rule_sources(map(Path, paths))


def cache_folder(sources: dict[str, str]) -> Path:
    """Where to keep what follows from the rulebook with these extra rules."""
    from platformdirs import user_cache_path

    root = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("judgecall", appauthor=False))
    return root / "rules" / hashlib.blake2b(fingerprint() + ascii(sources).encode(), digest_size=16).hexdigest()


def stored(compute: Callable[[], _T], by_rules: bool = False) -> Callable[[], _T]:
    @cache
    def load() -> _T:
        folder = cache_folder(extra_sources()) if by_rules and extra_sources() else FOLDER
        path = folder / f"{compute.__name__}.pickle"
        with contextlib.suppress(OSError), path.open("rb", buffering=0) as file:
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


def everything_stored() -> list[Callable[[], object]]:
    """The function that loads each thing."""
    for module in _STORING_MODULES:
        import_module(f"judgecall.{module}")
    return EVERYTHING


def stored_by_rules(compute: Callable[[], _T]) -> Callable[[], _T]:
    """For what extra rules change."""
    return stored(compute, by_rules=True)
