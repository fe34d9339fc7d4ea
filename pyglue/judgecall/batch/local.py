"""Streams a set of documents through a pool of workers on this machine."""

import multiprocessing
import threading
from collections.abc import Iterable, Iterator
from queue import Queue

from judgecall.batch.jobs import Job, Record
from judgecall.batch.pool import Pool
from judgecall.data.catalog import catalog
from judgecall.scenario.files import Document
from judgecall.solver.engine import prepare

_MAX_HELD_RESULTS = 5_000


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


def records_of(job: Job, documents: Iterable[Document], workers: int) -> list[Record]:
    return list(run_locally(job, documents, workers))


def run_locally(job: Job, documents: Iterable[Document], workers: int) -> Iterator[Record]:
    """Each document's record, in order, as soon as it is known."""
    # Workers that are forked inherit these.
    prepare(job.settings.solver)
    catalog()
    pool, inbox = Pool(job, workers), _Inbox(documents)
    results: dict[int, Record] = {}
    added = delivered = 0
    more = True
    try:
        while more or pool.is_busy:
            has_room = more and pool.has_room and len(results) < _MAX_HELD_RESULTS
            if has_room and inbox.bell.poll():
                if more := (document := inbox.take()) is not None:
                    assert document
                    pool.add(added, document)
                    added += 1
                continue
            results |= pool.collect([inbox.bell] if has_room else [])
            while delivered in results:
                yield results.pop(delivered)
                delivered += 1
    finally:
        pool.close()
