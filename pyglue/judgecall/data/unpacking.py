"""Opens a file that may be compressed, or an archive of several, without unpacking it to memory or disk."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, cast

DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError, RuntimeError)
"""What opening or reading may raise. zipfile raises the last for a password, or a method that it lacks."""
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


def unpacked(path: Path) -> Iterator[tuple[str, BinaryIO]]:
    """The name and content of each file in it, going by its ending."""
    suffix = path.suffix.lower()
    if suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                if not entry.is_dir() and not _is_hidden(entry.filename):
                    with archive.open(entry) as file:
                        yield f"{path.name}/{entry.filename}", cast(BinaryIO, file)
    elif ".tar" in map(str.lower, path.suffixes[-2:]):
        with tarfile.open(path) as bundle:
            for member in bundle:
                if member.isfile() and not _is_hidden(member.name):
                    yield f"{path.name}/{member.name}", cast(BinaryIO, bundle.extractfile(member))
    else:
        with _OPENERS.get(suffix, open)(path, "rb") as file:
            yield path.name, file


def _is_hidden(name: str) -> bool:
    """macOS adds such files to the archives that it makes."""
    return PurePosixPath(name).name.startswith(".")
