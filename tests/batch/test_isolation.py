import json
import os
import signal
import subprocess
import sys

import pytest
from judgecall.batch.jobs import Check
from judgecall.batch.local import run_locally
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.solver.limits import Limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs forked workers and Linux's memory limit")
EMPTY = {"players": {"Alice": {}, "Bob": {}}}


class Misbehaving(Check):
    def _result(self, document):
        if document.title == "hangs":
            while True:
                pass
        if document.title == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        if document.title == "grows":
            bytearray(1 << 33)
        return self._refusal("holds", "")


def test_a_scenario_that_hangs_dies_or_grows_gets_its_own_verdict():
    titles = ["hangs", "fine", "dies", "fine", "grows", "fine"]
    documents = [Document("set", from_data(EMPTY | {"title": title})) for title in titles]
    records = list(run_locally(Misbehaving(Limits(seconds=1)), documents, 2))
    assert [(record["title"], record["verdict"]) for record in records] == [
        (title, "holds" if title == "fine" else "limit") for title in titles
    ]
    assert "seconds" in records[0]["message"] and "died" in records[2]["message"] and "memory" in records[4]["message"]


class MisbehavingMidway(Misbehaving):
    def _result(self, document):
        Check._result(self, document)
        return super()._result(document)


@pytest.mark.parametrize("fault", ["hangs", "dies", "grows"])
def test_the_scenarios_that_share_a_worker_with_a_faulty_one_keep_their_verdicts(fault):
    titles = ["fine"] * 12 + [fault] + ["fine"] * 8
    boards = [{"players": {"Alice": {"life": life}, "Bob": {}}, "title": title} for life, title in enumerate(titles, 1)]
    documents = [Document("set", from_data(board)) for board in boards]
    records = list(run_locally(MisbehavingMidway(Limits(seconds=2)), documents, 1))
    assert [record["verdict"] for record in records] == ["holds" if title == "fine" else "limit" for title in titles]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_results_stream_and_stopping_leaves_no_process(stop):
    command = [sys.executable, "-m", "judgecall", "check", "-", "--json"]
    default_interrupt = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, preexec_fn=default_interrupt, **pipes) as process:
        print(json.dumps(EMPTY), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verdict"] == "holds"
        process.send_signal(stop)
        # Workers share standard output, so it ends only when every one of them has gone.
        assert process.stdout.read() == ""
        assert "Traceback" not in process.stderr.read()
