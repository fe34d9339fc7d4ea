"""Shares worker processes among requests. The queue is bounded, and a question that nobody waits for is killed."""

import asyncio
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

from fastapi import HTTPException

from judgecall.batch.jobs import Check, Job, Record
from judgecall.batch.pool import Pool
from judgecall.scenario.files import Document
from judgecall.solver.limits import Limits

_RETRY = {"Retry-After": "2"}
_PATIENCE_SECONDS = 1
"""An abandoned question may run this much longer, since a new worker starts with empty caches."""


def start_workers_apart() -> None:
    """A worker forked from the server itself would keep its sockets open, and copy its threads' locks."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        multiprocessing.set_start_method("forkserver", force=True)
        multiprocessing.set_forkserver_preload(["judgecall.web.preload"])
        from multiprocessing import forkserver

        forkserver.ensure_running()


class Workers:
    def __init__(self, limits: Limits, count: int, queue: int) -> None:
        self._seats = [Pool(Check(limits), 1) for _ in range(count)]
        """Each holds one worker, which it replaces when that dies. Each question brings its own job."""
        self._free: asyncio.LifoQueue[Pool] = asyncio.LifoQueue()
        for seat in self._seats:
            self._free.put_nowait(seat)
        self._threads = ThreadPoolExecutor(count)
        self._room = count + queue
        self._longest_wait = max(2 * limits.seconds, 30)

    async def answer(self, job: Job, document: Document) -> Record:
        if not self._room:
            raise HTTPException(503, "too many questions are waiting; try again in a moment", _RETRY)
        self._room -= 1
        try:
            return await self._run(await self._seat(), job, document)
        finally:
            self._room += 1

    async def _seat(self) -> Pool:
        try:
            async with asyncio.timeout(self._longest_wait):
                return await self._free.get()
        except TimeoutError:
            problem = f"no worker was free for {self._longest_wait:g} seconds; try again in a moment"
            raise HTTPException(503, problem, _RETRY) from None

    async def _run(self, seat: Pool, job: Job, document: Document) -> Record:
        loop = asyncio.get_running_loop()
        running = loop.run_in_executor(self._threads, _wait_for_answer, seat, job, document)
        running.add_done_callback(lambda _: self._free.put_nowait(seat))

        def kill_unless_done() -> None:
            if not running.done():
                for worker in list(seat.workers):
                    worker.process.kill()
                loop.call_later(_PATIENCE_SECONDS, kill_unless_done)

        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            loop.call_later(_PATIENCE_SECONDS, kill_unless_done)
            raise

    def close(self) -> None:
        for seat in self._seats:
            for worker in list(seat.workers):
                worker.process.kill()
        self._threads.shutdown()


def _wait_for_answer(seat: Pool, job: Job, document: Document) -> Record:
    seat.add(0, document, job)
    while not (results := seat.collect([])):
        pass
    return results[0]
