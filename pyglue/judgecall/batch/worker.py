"""A worker process. It plays its documents by turns, and reports to the pool between turns."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from functools import partial
from multiprocessing.connection import Connection
from typing import NamedTuple

from judgecall.batch.jobs import Job, Record
from judgecall.garbage import collect_rarely
from judgecall.scenario.files import Document
from judgecall.solver.company import Company

_REPORTING_SECONDS = 0.1
# clingo never frees a symbol, so a worker makes way for a new one once it has reached either of these.
_RETIRING_MEGABYTES = 700
_RETIRING_DOCUMENTS = 2_000


class Report(NamedTuple):
    """The pool answers each with more documents, or an empty list."""

    records: dict[int, Record]
    longest: float
    """The most seconds that any unfinished document has taken."""
    is_occupied: bool
    retiring: bool


def serve(connection: Connection, job: Job) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.freeze()
    collect_rarely()
    _limit_memory(job.limits.megabytes << 20)
    retiring_size = min(_RETIRING_MEGABYTES, job.limits.megabytes * 0.6)
    company = Company[tuple[int, Record]]()
    taken = 0
    try:
        while True:
            documents = connection.recv()
            company.admit([partial(_placed_record, job, *entry) for entry in documents])
            due = time.monotonic() + _REPORTING_SECONDS
            while company and time.monotonic() < due:
                company.take_turn()
            taken += len(documents)
            retiring = taken >= _RETIRING_DOCUMENTS or _peak_megabytes() > retiring_size
            connection.send(Report(dict(company.results()), company.longest, company.is_occupied, retiring))
    except MemoryError:
        os._exit(1)


def _placed_record(job: Job, place: int, document: Document) -> tuple[int, Record]:
    return place, job(document)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _limit_memory(size: int) -> None:
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (size if hard < 0 else min(size, hard), hard))


def _peak_megabytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)
