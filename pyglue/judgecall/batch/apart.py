"""Calls functions in a process of their own. A process has one rulebook, so that is how other rules are run."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from judgecall.stored import RULES_VARIABLE

_MOST_IDLE = 4
_T = TypeVar("_T")


class Apart:
    def __init__(self, rules: str = "") -> None:
        """`rules` is a value for RULES_VARIABLE."""
        environment = os.environ | {RULES_VARIABLE: rules}
        command = [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)

    def call(self, function: Callable[..., _T], *arguments: Any, **options: Any) -> _T:
        """Returns or raises what it does."""
        request = pickle.dumps((function, arguments, options))
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            result: _T
            result, error = pickle.load(self._process.stdout)
        except BaseException as interruption:
            # Its reply could otherwise pass for the next call's.
            self.close()
            if isinstance(interruption, EOFError | OSError):
                raise RuntimeError("the process that was solving died") from None
            raise
        if error:
            raise error
        return result

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


_lock = threading.Lock()
_idle: list[tuple[Hashable, Apart]] = []


@contextmanager
def kept(key: Hashable, start: Callable[[], Apart]) -> Iterator[Apart]:
    """A process that is used again for an equal key, so that it starts once. Each thread gets its own."""
    key = os.getpid(), key
    with _lock:
        found = next((entry for entry in _idle if entry[0] == key and entry[1].is_alive), None)
        if found:
            _idle.remove(found)
    process = found[1] if found else start()
    try:
        yield process
    finally:
        with _lock:
            _idle.append((key, process))
            if len(_idle) > _MOST_IDLE:
                _idle.pop(0)[1].close()


@atexit.register
def _close_idle() -> None:
    for _, process in _idle:
        process.close()


def once(rules: str, function: Callable[..., _T], *arguments: Any) -> _T:
    with closing(Apart(rules)) as process:
        return process.call(function, *arguments)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments, options = pickle.load(sys.stdin.buffer)
            try:
                reply: tuple[Any, Exception | None] = function(*arguments, **options), None
            except Exception as error:
                reply = None, error
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.buffer.flush()
