"""Checks or solves the scenarios in files and folders."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from judgecall.cards.catalog import catalog
from judgecall.report.solution import solution_data
from judgecall.scenario.model import Scenario, Unreadable
from judgecall.scenario.reader import Document, documents_in
from judgecall.search.solving import Solving
from judgecall.solver.clingo_call import RulebookError
from judgecall.solver.engine import prepare
from judgecall.verify.checking import Verdict, check
from judgecall.verify.workers import run_jobs

Record = dict[str, Any]


def check_paths(paths: Iterable[Path], jobs: int, timeout: float) -> Iterator[Record]:
    return _run(paths, jobs, timeout, _checked, _verdict_record)


def solve_paths(paths: Iterable[Path], jobs: int, timeout: float) -> Iterator[Record]:
    return _run(paths, jobs, timeout, _solved, _status_record)


def _run(
    paths: Iterable[Path],
    jobs: int,
    timeout: float,
    answer: Callable[[Scenario, float], Record],
    refuse: Callable[[str, str], Record],
) -> Iterator[Record]:
    # Workers that are forked inherit these.
    prepare()
    catalog()

    def lost(document: Document, why: str, seconds: float) -> Record:
        return _record(document, refuse("limit", why), seconds)

    return run_jobs(partial(_work, answer, refuse, timeout), documents_in(paths), jobs, timeout, lost)


def _work(
    answer: Callable[[Scenario, float], Record],
    refuse: Callable[[str, str], Record],
    timeout: float,
    document: Document,
) -> Record:
    started = time.monotonic()
    try:
        scenario = document.read()
        result = refuse("invalid", scenario.message) if isinstance(scenario, Unreadable) else answer(scenario, timeout)
    except MemoryError:
        result = refuse("limit", "the search ran out of memory")
    except RulebookError as error:
        result = refuse("unsupported", f"a fault in judgecall's rulebook, which is worth reporting: {error}")
    return _record(document, result, time.monotonic() - started)


def _record(document: Document, result: Record, seconds: float) -> Record:
    return {
        "file": document.file,
        "title": document.title,
        **result,
        "line": document.content.line,
        "seconds": round(seconds, 3),
    }


def _checked(scenario: Scenario, timeout: float) -> Record:
    return asdict(check(scenario, timeout))


def _solved(scenario: Scenario, timeout: float) -> Record:
    solving = Solving(scenario, timeout)
    for _ in solving.endings():
        pass
    return solution_data(solving)


def _verdict_record(verdict: str, message: str) -> Record:
    return asdict(Verdict(verdict, message))


def _status_record(status: str, message: str) -> Record:
    return {
        "status": status,
        "message": message,
        "complete": False,
        "dropped_branches": 0,
        "dropped_because": [],
        "outcomes": [],
    }
