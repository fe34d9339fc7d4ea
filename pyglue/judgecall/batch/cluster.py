"""Runs a job on a dask.distributed cluster."""

import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from judgecall.batch.jobs import Job, Record
from judgecall.batch.local import run_locally
from judgecall.scenario.files import Document

_DOCUMENTS_A_TASK = 20
_CONNECT_SECONDS = 10


class ClusterError(Exception):
    pass


def run_on_cluster(job: Job, documents: Iterable[Document], address: str) -> Iterator[Record]:
    """Each document's record, in order. The scheduler runs a task again if its worker is lost."""
    try:
        import distributed
    except ImportError:
        raise ClusterError("--scheduler needs dask.distributed: install judgecall with its `cluster` extra") from None
    try:
        client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ClusterError(f"no dask scheduler answers at {address}: {error}") from None
    remaining = iter(documents)
    in_flight: deque[tuple[Any, list[Document]]] = deque()
    with client:
        while True:
            window = 3 * max(sum(client.nthreads().values()), 1)
            while len(in_flight) < window and (chunk := list(islice(remaining, _DOCUMENTS_A_TASK))):
                in_flight.append((client.submit(_run_task, pickle.dumps((job, chunk)), pure=False), chunk))
            if not in_flight:
                return
            future, chunk = in_flight.popleft()
            try:
                yield from future.result()
            except distributed.KilledWorker:
                yield from (job.lost(document, "the cluster lost each worker that ran it", 0) for document in chunk)
            except Exception as error:
                raise ClusterError(f"the cluster failed: {error}") from None


def _run_task(task: bytes) -> list[Record]:
    # A dask worker is a daemon, which multiprocessing won't let start the processes that isolate each scenario.
    output = subprocess.run([sys.executable, "-m", __name__], input=task, stdout=subprocess.PIPE, check=True).stdout
    records: list[Record] = pickle.loads(output)
    return records


if __name__ == "__main__":
    _job, _documents = pickle.load(sys.stdin.buffer)
    pickle.dump(list(run_locally(_job, _documents, 1)), sys.stdout.buffer)
