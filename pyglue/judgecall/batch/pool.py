"""Hands documents to worker processes that can be killed, since clingo can't be interrupted while it grounds."""

import contextlib
import multiprocessing
import pickle
import signal
import time
from collections import deque
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from judgecall.batch.jobs import FAULT, Job, Record
from judgecall.batch.worker import Report, serve
from judgecall.scenario.files import Document

_GRACE_SECONDS = 2
"""How long past its time limit a search may take to stop and report."""
_LEAST_WAIT_SECONDS = 0.1
_WAITING_PER_WORKER = 16
_CRASHES = {-crash: crash.name for crash in (signal.SIGSEGV, signal.SIGFPE, signal.SIGILL)}
"""By the exit code that they give. A process that runs out of memory is killed, or aborts."""
_PIPE_BYTES = 8_000
"""A pipe takes this much on any system without the sender having to wait."""


class _Entry(NamedTuple):
    place: int
    document: Document
    job: Job
    pickled: bytes


class _Worker:
    def __init__(self, job: Job) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=serve, args=(theirs, job), daemon=True)
        self.process.start()
        theirs.close()
        self.held: list[_Entry] = []
        """The document that it is playing, and perhaps the next, which waits in the pipe."""
        self._wall_start = self._cpu_start = 0.0

    def give(self, entry: _Entry) -> None:
        if not self.held:
            self._wall_start = time.monotonic()
        self.held.append(entry)
        # If it has died, waiting for its report finds that out.
        with contextlib.suppress(OSError):
            self.connection.send_bytes(entry.pickled)

    def receive(self) -> Report:
        report: Report = self.connection.recv()
        self._wall_start, self._cpu_start = time.monotonic(), report.cpu_seconds
        return report

    @property
    def wall_seconds(self) -> float:
        return time.monotonic() - self._wall_start

    @property
    def cpu_seconds(self) -> float:
        """Spent on the document that it is playing. The system is asked, since a worker that hangs can't say."""
        import psutil  # type: ignore[import-untyped]

        try:
            times = psutil.Process(self.process.pid).cpu_times()
        except psutil.NoSuchProcess:
            return 0
        return max(float(times.user + times.system) - self._cpu_start, 0)

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


class Pool:
    def __init__(self, job: Job, size: int) -> None:
        self.workers: list[_Worker] = []
        self._job = job
        self._size = size
        self._waiting: deque[_Entry] = deque()

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or any(worker.held for worker in self.workers))

    @property
    def has_room(self) -> bool:
        return len(self._waiting) < _WAITING_PER_WORKER * self._size

    def add(self, place: int, document: Document, own_job: Job | None = None) -> None:
        self._waiting.append(_Entry(place, document, own_job or self._job, pickle.dumps((document, own_job))))

    def collect(self, also_wake_for: list[Connection]) -> dict[int, Record]:
        """Waits until something happens, and returns the results that are in."""
        self._hand_out()
        working = [worker for worker in self.workers if worker.held]
        patience = max(min([3600, *map(self._wall_seconds_to_spare, working)]), _LEAST_WAIT_SECONDS)
        ready = wait([*(worker.connection for worker in working), *also_wake_for], patience)
        results: dict[int, Record] = {}
        for worker in working:
            if worker.connection in ready:
                results |= self._hear(worker)
            # A report that has just come in would mean that the time is the next document's.
            elif (overrun := self._overrun(worker)) and not worker.connection.poll():
                results |= self._lose(worker, overrun)
        return results

    def close(self) -> None:
        for worker in self.workers:
            worker.kill()

    def _hand_out(self) -> None:
        # One that died while idle is no fault of the next document's.
        for worker in [worker for worker in self.workers if not worker.held and not worker.process.is_alive()]:
            self._dismiss(worker)
        idle = sum(not worker.held for worker in self.workers)
        wanted = min(len(self._waiting) - idle, self._size - len(self.workers))
        self.workers += [_Worker(self._job) for _ in range(wanted)]
        for worker in sorted(self.workers, key=lambda worker: len(worker.held)):
            if self._waiting and (not worker.held or (len(worker.held) == 1 and self._may_send_ahead)):
                worker.give(self._waiting.popleft())

    @property
    def _may_send_ahead(self) -> bool:
        """That spares a worker the wait for its next document. But the last few go to whichever is free first."""
        return len(self._waiting) >= self._size and len(self._waiting[0].pickled) <= _PIPE_BYTES

    def _wall_seconds_to_spare(self, worker: _Worker) -> float:
        """Until this has passed, it can't have used up its CPU time."""
        return self._job.limits.seconds + _GRACE_SECONDS - worker.wall_seconds

    def _overrun(self, worker: _Worker) -> str:
        if self._wall_seconds_to_spare(worker) > 0:
            return ""
        return self._job.limits.overrun(worker.cpu_seconds - _GRACE_SECONDS, worker.wall_seconds - _GRACE_SECONDS)

    def _hear(self, worker: _Worker) -> dict[int, Record]:
        try:
            report = worker.receive()
        except (EOFError, OSError):
            worker.process.join(_GRACE_SECONDS + 1)
            if crash := _CRASHES.get(worker.process.exitcode or 0):
                return self._lose(worker, f"{FAULT}, which is worth reporting: the solver crashed ({crash})", "fault")
            return self._lose(worker, "the solver died, most likely for lack of memory")
        entry = worker.held.pop(0)
        if report.retiring:
            self._dismiss(worker)
        return {entry.place: report.record}

    def _lose(self, worker: _Worker, why: str, verdict: str = "limit") -> dict[int, Record]:
        entry = worker.held.pop(0)
        record = entry.job.lost(entry.document, why, worker.cpu_seconds, verdict)
        self._dismiss(worker)
        return {entry.place: record}

    def _dismiss(self, worker: _Worker) -> None:
        worker.kill()
        self.workers.remove(worker)
        self._waiting.extendleft(worker.held)
