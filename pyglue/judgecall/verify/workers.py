"""Runs jobs in worker processes that can be killed, since clingo can't be interrupted while it grounds."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

MEMORY_LIMIT = 4 << 30
_GRACE_SECONDS = 5
"""How long past its own time limit a job may take to stop and report."""

Job = TypeVar("Job")
Result = TypeVar("Result")


def _serve(connection: Connection, work: Callable[[Job], Result]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT if hard < 0 else min(MEMORY_LIMIT, hard), hard))
    while True:
        connection.send(work(connection.recv()))


@dataclass
class _Running(Generic[Job]):
    place: int
    job: Job
    started: float


class _Worker:
    def __init__(self, work: Callable[[Job], Result]) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(theirs, work), daemon=True)
        self.process.start()
        theirs.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def run_jobs(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    workers: int,
    timeout: float,
    lost: Callable[[Job, str, float], Result],
) -> Iterator[Result]:
    """Each job's result, in order, as soon as it is known. `lost` makes the result of a job whose worker died or hung."""
    waiting = enumerate(jobs)
    idle: list[_Worker] = []
    busy: dict[_Worker, _Running[Job]] = {}
    results: dict[int, Result] = {}
    delivered = 0
    try:
        while True:
            while len(busy) < workers and (entry := next(waiting, None)):
                worker = idle.pop() if idle else _Worker(work)
                worker.connection.send(entry[1])
                busy[worker] = _Running(*entry, time.monotonic())
            if not busy:
                return
            deadline = min(running.started for running in busy.values()) + timeout + _GRACE_SECONDS
            ready = wait([worker.connection for worker in busy], min(max(deadline - time.monotonic(), 0), 3600))
            for worker, running in list(busy.items()):
                seconds = time.monotonic() - running.started
                if worker.connection in ready or seconds >= timeout + _GRACE_SECONDS:
                    del busy[worker]
                    try:
                        if worker.connection not in ready:
                            raise TimeoutError
                        results[running.place] = worker.connection.recv()
                        idle.append(worker)
                    except (EOFError, OSError) as error:
                        worker.kill()
                        late = isinstance(error, TimeoutError)
                        why = (
                            f"the search ran out of its {timeout:g} seconds"
                            if late
                            else "the solver died, most likely for lack of memory"
                        )
                        results[running.place] = lost(running.job, why, seconds)
            while delivered in results:
                yield results.pop(delivered)
                delivered += 1
    finally:
        for worker in (*idle, *busy):
            worker.kill()
