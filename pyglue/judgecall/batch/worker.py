"""A worker process. It plays one document at a time, and reports each to the pool."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from itertools import count
from multiprocessing.connection import Connection
from typing import NamedTuple

from judgecall.batch.jobs import Job, Record
from judgecall.garbage import collect_rarely

# clingo never frees a symbol, so a worker makes way for a new one once it has reached either of these.
_RETIRING_MEGABYTES = 700
_RETIRING_DOCUMENTS = 2_000


class Report(NamedTuple):
    record: Record
    cpu_seconds: float
    """What the process has used so far. The next document's time counts from here."""
    retiring: bool


def serve(connection: Connection, job: Job) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.freeze()
    collect_rarely()
    _limit_memory(job.limits.megabytes << 20)
    retiring_size = min(_RETIRING_MEGABYTES, job.limits.megabytes * 0.6)
    try:
        for played in count(1):
            document, own_job = connection.recv()
            record = (own_job or job)(document)
            retiring = played >= _RETIRING_DOCUMENTS or _peak_megabytes() > retiring_size
            connection.send(Report(record, time.process_time(), retiring))
    except MemoryError:
        os._exit(1)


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
