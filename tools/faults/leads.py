"""What the tools report, and the baselines of leads that have been looked into."""

import csv
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

_TRIAGED = Path(__file__).parent / "triaged"


class Finding(NamedTuple):
    """The result of one comparison."""

    subject: str
    """The trial or the clause."""
    verdict: str
    detail: str = ""
    """What differs. A finding that has any is a lead."""

    @property
    def digest(self) -> str:
        """Changes with what is reported, so that a triaged lead is new again once that changes."""
        return hashlib.blake2b(repr(tuple(self)).encode(), digest_size=3).hexdigest()


@cache
def triaged(tool: str) -> set[tuple[str, str]]:
    """Each lead's card and digest."""
    with (_TRIAGED / f"{tool}.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {(row["card"], digest) for row in rows for digest in row["leads"].split()}
