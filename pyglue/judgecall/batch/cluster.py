"""Runs a job on a dask.distributed cluster."""

import contextlib
import logging
import pickle
import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from judgecall.batch.apart import once
from judgecall.batch.jobs import Job, Record
from judgecall.batch.local import records_of
from judgecall.errors import ClusterError
from judgecall.scenario.files import Document

_DOCUMENTS_A_TASK = 20
_CONNECT_SECONDS = 10
_POLL_SECONDS = 1


def run_on_cluster(job: Job, documents: Iterable[Document], address: str, patience: float) -> Iterator[Record]:
    """Each document's record, in order. The scheduler runs a task again if its worker is lost.

    The run stops once the cluster has had no worker for `patience` seconds.
    """
    try:
        import distributed
    except ImportError:
        raise ClusterError("--scheduler needs dask.distributed: install judgecall with its `cluster` extra") from None
    # It logs a traceback for each failure that is reported here in a line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ClusterError(f"no dask scheduler answers at {address}: {error}") from None
    remaining = iter(documents)
    in_flight: deque[tuple[Any, list[Document]]] = deque()
    with client:
        while True:
            window = 3 * max(_threads(client), 1)
            while len(in_flight) < window and (chunk := list(islice(remaining, _DOCUMENTS_A_TASK))):
                in_flight.append((client.submit(_run_task, pickle.dumps((job, chunk)), pure=False), chunk))
            if not in_flight:
                return
            future, chunk = in_flight.popleft()
            _await(client, future, patience)
            try:
                yield from future.result()
            except distributed.KilledWorker:
                yield from (job.lost(document, "the cluster lost each worker that ran it", 0) for document in chunk)
            except Exception as error:
                raise ClusterError(f"the cluster failed: {' '.join(str(error).split()).rstrip('.')}") from None


def _threads(client: Any) -> int:
    try:
        return sum(client.nthreads().values())
    except Exception as error:
        # What dask raises depends on how far it has got with reconnecting or closing.
        raise ClusterError(f"the cluster's scheduler no longer answers: {error}") from None


def _await(client: Any, future: Any, patience: float) -> None:
    """dask itself would keep a task waiting for ever for a worker."""
    last_staffed = time.monotonic()
    while not future.done():
        with contextlib.suppress(Exception):
            # Whatever became of the task is told by its result.
            future.exception(timeout=_POLL_SECONDS)
        if future.done() or _threads(client):
            last_staffed = time.monotonic()
        elif time.monotonic() - last_staffed > patience:
            raise ClusterError(f"the cluster has had no worker for {patience:g} seconds")


def _run_task(task: bytes) -> list[Record]:
    # A dask worker is a daemon, which multiprocessing won't let start the processes that isolate each scenario.
    return once("", records_of, *pickle.loads(task), 1)
