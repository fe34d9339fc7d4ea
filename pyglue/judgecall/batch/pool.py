"""Hands documents to worker processes that can be killed, since clingo can't be interrupted while it grounds."""

import contextlib
import multiprocessing
import time
from collections import deque
from multiprocessing.connection import Connection, wait

from judgecall.batch.jobs import Job, Record
from judgecall.batch.worker import Report, serve
from judgecall.scenario.files import Document
from judgecall.solver.company import HEAVY_SECONDS

_GRACE_SECONDS = 2
"""How long past its time limit a search may take to stop and report."""
_MAX_WIDTH = 128
_WIDENING = 4


class _Worker:
    def __init__(self, job: Job) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=serve, args=(theirs, job), daemon=True)
        self.process.start()
        theirs.close()
        self.held: dict[int, Document] = {}
        self.report: Report = Report({}, 0, False, False)
        self.answered: float | None = None
        """When its last report was answered. None while it waits for that."""
        self.was_crowded = False
        """Whether it has held several documents at once since it was last idle."""
        self.width = 1
        """How many documents it may hold. It grows while they are quick, so that slow ones stay evenly spread."""

    @property
    def room(self) -> int:
        return 0 if self.report.retiring or self.report.is_occupied else max(self.width - len(self.held), 0)

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


class Pool:
    def __init__(self, job: Job, size: int) -> None:
        self.workers: list[_Worker] = []
        self._job = job
        self._size = size
        self._waiting: deque[tuple[int, Document]] = deque()
        self._suspects: deque[tuple[int, Document]] = deque()
        """These shared a worker that hung or died. Each is run again alone, so that only the culprit is lost."""

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._suspects or any(worker.held for worker in self.workers))

    @property
    def has_room(self) -> bool:
        return len(self._waiting) < _MAX_WIDTH * self._size

    def add(self, place: int, document: Document) -> None:
        self._waiting.append((place, document))

    def collect(self, also_wake_for: list[Connection]) -> dict[int, Record]:
        """Waits until something happens, and returns the results that are in."""
        self._hand_out()
        working = [worker for worker in self.workers if worker.answered is not None]
        patience = max(min([3600, *map(self._time_left, working)]), 0)
        ready = wait([*(worker.connection for worker in working), *also_wake_for], patience)
        results: dict[int, Record] = {}
        for worker in working:
            if worker.connection in ready or self._time_left(worker) <= 0:
                results |= self._hear(worker)
        return results

    def close(self) -> None:
        for worker in self.workers:
            worker.kill()

    def _hand_out(self) -> None:
        # One that died while idle is no fault of the next document's.
        for worker in [worker for worker in self.workers if not worker.held and not worker.process.is_alive()]:
            self._dismiss(worker)
        idle = sum(not worker.held for worker in self.workers)
        wanted = min(len(self._waiting) + len(self._suspects) - idle, self._size - len(self.workers))
        self.workers += [_Worker(self._job) for _ in range(wanted)]
        for worker in sorted(self.workers, key=lambda worker: len(worker.held)):
            if worker.answered is None:
                self._answer(worker, self._next_for(worker))

    def _next_for(self, worker: _Worker) -> list[tuple[int, Document]]:
        if not self._suspects:
            share = -(-len(self._waiting) // self._size)
            return [self._waiting.popleft() for _ in range(min(worker.room, share))]
        if worker.held:
            return []
        worker.width = 1
        return [self._suspects.popleft()]

    def _answer(self, worker: _Worker, documents: list[tuple[int, Document]]) -> None:
        worker.was_crowded = bool(worker.held) and worker.was_crowded
        worker.held.update(documents)
        worker.was_crowded |= len(worker.held) > 1
        if worker.held:
            worker.answered = time.monotonic()
            # If it has died, waiting for its report finds that out.
            with contextlib.suppress(OSError):
                worker.connection.send(documents)

    def _seconds_taken(self, worker: _Worker) -> float:
        assert worker.answered is not None
        return worker.report.longest + time.monotonic() - worker.answered

    def _time_left(self, worker: _Worker) -> float:
        return self._job.limits.seconds + _GRACE_SECONDS - self._seconds_taken(worker)

    def _hear(self, worker: _Worker) -> dict[int, Record]:
        try:
            if not worker.connection.poll():
                return self._lose(worker, self._job.limits.out_of_time, in_doubt=len(worker.held) > 1)
            report: Report = worker.connection.recv()
        except (EOFError, OSError):
            return self._lose(worker, "the solver died, most likely for lack of memory", worker.was_crowded)
        worker.report, worker.answered = report, None
        for place, record in report.records.items():
            del worker.held[place]
            is_quick = record["seconds"] < HEAVY_SECONDS
            worker.width = min(worker.width + _WIDENING, _MAX_WIDTH) if is_quick else max(worker.width * 3 // 4, 1)
        if report.retiring and not worker.held:
            self._dismiss(worker)
        return report.records

    def _lose(self, worker: _Worker, why: str, in_doubt: bool) -> dict[int, Record]:
        seconds = self._seconds_taken(worker)
        self._dismiss(worker)
        if in_doubt:
            self._suspects += sorted(worker.held.items())
            return {}
        return {place: self._job.lost(document, why, seconds) for place, document in worker.held.items()}

    def _dismiss(self, worker: _Worker) -> None:
        worker.kill()
        self.workers.remove(worker)
