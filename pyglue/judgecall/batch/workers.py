"""Runs a job in worker processes that can be killed, since clingo can't be interrupted while it grounds."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from queue import Queue

from judgecall.batch.jobs import Job, Record
from judgecall.cards.catalog import catalog
from judgecall.scenario.files import Document
from judgecall.solver.engine import prepare

_GRACE_SECONDS = 2
"""How long past its time limit a search may take to stop and report."""
_RETIRING_KILOBYTES = 500_000
"""clingo never frees a symbol, so a worker that has grown this large makes way for a new one."""
_MAX_HELD_RESULTS = 5_000


def _serve(connection: Connection, job: Job) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # The index and the caches are large and have no cycles, so the usual frequent collections only cost time.
    gc.freeze()
    gc.set_threshold(200_000, 20, 20)
    _limit_memory(job.limits.megabytes << 20)
    while True:
        connection.send((job(connection.recv()), _has_grown()))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _limit_memory(size: int) -> None:
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (size if hard < 0 else min(size, hard), hard))


def _has_grown() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (1024 if sys.platform == "darwin" else 1) > _RETIRING_KILOBYTES


class _Worker:
    def __init__(self, job: Job) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(theirs, job), daemon=True)
        self.process.start()
        theirs.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


@dataclass(frozen=True)
class _Assignment:
    place: int
    document: Document
    started: float


class _Inbox:
    """Reads documents in a thread, so that waiting for slow input never holds back a result."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.bell, self._ringer = multiprocessing.Pipe(duplex=False)
        self._queue: Queue[Document | BaseException | None] = Queue(maxsize=16)
        threading.Thread(target=self._read, args=(documents,), daemon=True).start()

    def _read(self, documents: Iterable[Document]) -> None:
        try:
            for document in documents:
                self._put(document)
            self._put(None)
        except BaseException as error:
            self._put(error)

    def _put(self, item: Document | BaseException | None) -> None:
        self._queue.put(item)
        self._ringer.send_bytes(b"")

    def take(self) -> Document | None:
        self.bell.recv_bytes()
        item = self._queue.get()
        if isinstance(item, BaseException):
            raise item
        return item


class Pool:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.idle: list[_Worker] = []
        self.busy: dict[_Worker, _Assignment] = {}

    def assign(self, place: int, document: Document) -> None:
        worker = self.idle.pop() if self.idle else _Worker(self.job)
        try:
            worker.connection.send(document)
            self.busy[worker] = _Assignment(place, document, time.monotonic())
        except OSError:
            # It died while idle, which is no fault of this document's.
            worker.kill()
            self.assign(place, document)

    def collect(self, also_wake_for: list[Connection]) -> dict[int, Record]:
        """Waits until something happens, and returns the results that are in."""
        allowed = self.job.limits.seconds + _GRACE_SECONDS
        waits = [assignment.started + allowed - time.monotonic() for assignment in self.busy.values()]
        ready = wait([*(worker.connection for worker in self.busy), *also_wake_for], max(min([*waits, 3600]), 0))
        results = {}
        for worker, assignment in list(self.busy.items()):
            seconds = time.monotonic() - assignment.started
            if worker.connection in ready or seconds >= allowed:
                results[assignment.place] = self._finish(worker, seconds)
        return results

    def _finish(self, worker: _Worker, seconds: float) -> Record:
        document = self.busy[worker].document
        record, retires = self.job.lost(document, self.job.limits.out_of_time, seconds), True
        try:
            if worker.connection.poll():
                record, retires = worker.connection.recv()
        except (EOFError, OSError):
            record = self.job.lost(document, "the solver died, most likely for lack of memory", seconds)
        del self.busy[worker]
        if retires:
            worker.kill()
        else:
            self.idle.append(worker)
        return record


def run_locally(job: Job, documents: Iterable[Document], workers: int) -> Iterator[Record]:
    """Each document's record, in order, as soon as it is known."""
    # Workers that are forked inherit these.
    prepare()
    catalog()
    pool, inbox = Pool(job), _Inbox(documents)
    results: dict[int, Record] = {}
    assigned = delivered = 0
    more = True
    try:
        while more or pool.busy:
            has_room = more and len(pool.busy) < workers and len(results) < _MAX_HELD_RESULTS
            if has_room and inbox.bell.poll():
                if more := (document := inbox.take()) is not None:
                    assert document
                    pool.assign(assigned, document)
                    assigned += 1
                continue
            results |= pool.collect([inbox.bell] if has_room else [])
            while delivered in results:
                yield results.pop(delivered)
                delivered += 1
    finally:
        for worker in (*pool.idle, *pool.busy):
            worker.kill()
