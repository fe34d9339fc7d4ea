"""Times a command, or a request to the server, in one installation of judgecall."""

import contextlib
import http.client
import json
import os
import re
import subprocess
import tempfile
import time
from typing import NamedTuple

_UNANSWERED = re.compile(rb'"verdict": ?"(?:fails|unsupported|limit|invalid|fault)"')


class Command(NamedTuple):
    arguments: list[str]
    """For Python."""
    statuses: tuple[int, ...] = (0,)
    """Any other exit status means that the work wasn't done."""


class Timing(NamedTuple):
    seconds: float
    unanswered: int
    """How many scenarios got no answer, or a wrong one. Giving up can be quick."""


class Installation:
    """Each timing is None if the work wasn't done."""

    def __init__(self, python, folder):
        self._python, self._folder = os.path.abspath(python), folder

    @contextlib.contextmanager
    def _started(self, arguments, **streams):
        # The user's own data and cache are neither used nor changed.
        with tempfile.TemporaryDirectory() as own:
            environment = os.environ | {"JUDGECALL_DATA": own, "JUDGECALL_CACHE": own}
            with subprocess.Popen([self._python, *arguments], cwd=self._folder, env=environment, **streams) as process:
                yield process

    def timed(self, command):
        """In the CPU time of all its processes."""
        with self._started(command.arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            unanswered = sum(len(_UNANSWERED.findall(line)) for line in process.stdout)
            _, status, usage = os.wait4(process.pid, 0)
        is_done = os.waitstatus_to_exitcode(status) in command.statuses
        return Timing(usage.ru_utime + usage.ru_stime, unanswered) if is_done else None

    @contextlib.contextmanager
    def serving(self, *options):
        """Gives a function that has the server solve a scenario, and times that by the clock."""
        arguments = ["-m", "judgecall", "serve", "--host=127.0.0.1", "--port=0", "--no-open", *options]
        with self._started(arguments, stdout=subprocess.PIPE, text=True) as process, contextlib.ExitStack() as stack:
            stack.callback(process.terminate)
            if not (port := re.search(r":(\d+)/", process.stdout.readline())):
                yield lambda scenario: None
                return
            # It is kept open, as a browser's is.
            connection = stack.enter_context(contextlib.closing(http.client.HTTPConnection("127.0.0.1", int(port[1]))))
            yield lambda scenario: _requested(connection, scenario)


def _requested(connection, scenario):
    body, started = json.dumps({"scenario": scenario}), time.perf_counter()
    connection.request("POST", "/api/solve", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    answer = response.read()
    return Timing(time.perf_counter() - started, len(_UNANSWERED.findall(answer))) if response.status == 200 else None
