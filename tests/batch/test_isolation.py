import faulthandler
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from judgecall.batch import pool, worker
from judgecall.batch.jobs import Check
from judgecall.batch.local import run_locally
from judgecall.cli.running import exit_for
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
        if document.title == "sleeps":
            time.sleep(600)
        if document.title == "waits":
            time.sleep(1.5)
        if document.title == "works":
            done = time.thread_time() + 0.4
            while time.thread_time() < done:
                pass
        if document.title == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        if document.title == "raises":
            raise KeyError("lost")
        if document.title == "crashes":
            faulthandler.disable()
            os.kill(os.getpid(), signal.SIGFPE)
        if document.title == "grows":
            bytearray(1 << 33)
        return self._refusal("holds", "")


@pytest.fixture(autouse=True)
def no_grace(monkeypatch):
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 0)


def titled(*titles, **more):
    return [Document("set", from_data(EMPTY | {"title": title} | more)) for title in titles]


def test_a_scenario_that_hangs_dies_or_grows_gets_its_own_verdict():
    titles = ["hangs", "fine", "dies", "fine", "grows", "fine"]
    records = list(run_locally(Misbehaving(Limits(seconds=1)), titled(*titles), 2))
    assert [(record["title"], record["verdict"]) for record in records] == [
        (title, "holds" if title == "fine" else "limit") for title in titles
    ]
    assert records[0]["message"] == "the search ran out of its 1 seconds of CPU time" and records[0]["seconds"] >= 1
    assert "died" in records[2]["message"] and "memory" in records[4]["message"]


def test_a_crash_is_a_fault_and_decides_the_exit_status():
    records = list(run_locally(Misbehaving(Limits()), titled("raises", "crashes", "fine"), 1))
    assert [record["verdict"] for record in records] == ["fault", "fault", "holds"]
    assert "KeyError('lost')" in records[0]["message"] and "SIGFPE" in records[1]["message"]
    with pytest.raises(SystemExit, match="3"):
        exit_for(Counter(["fault", "invalid", "holds"]), "holds")


@pytest.mark.parametrize("fault", ["hangs", "dies", "grows"])
def test_each_scenario_is_played_once_although_one_is_faulty(fault, tmp_path):
    class Logging(Misbehaving):
        def _result(self, document):
            with (tmp_path / "begun").open("a") as log:
                print(document.title, file=log)
            return super()._result(document)

    titles = ["a", "b", fault, "c", "d", "e"]
    records = list(run_locally(Logging(Limits(seconds=1)), titled(*titles), 1))
    assert [record["verdict"] for record in records] == ["limit" if title == fault else "holds" for title in titles]
    assert (tmp_path / "begun").read_text().split() == titles


def test_neither_waiting_nor_the_work_of_earlier_scenarios_counts_against_one():
    records = run_locally(Misbehaving(Limits(seconds=1)), titled("works", "works", "works", "waits"), 1)
    assert [record["verdict"] for record in records] == ["holds"] * 4


def test_the_wall_clock_ends_a_worker_that_uses_no_cpu_time(monkeypatch):
    monkeypatch.setattr(Limits, "wall_seconds", 1)
    (record,) = run_locally(Misbehaving(Limits(seconds=0.5)), titled("sleeps"), 1)
    assert record["verdict"] == "limit" and "1 seconds on the wall clock" in record["message"]


def test_a_scenario_too_large_for_the_pipe_does_not_keep_a_hang_from_being_ended():
    workers = pool.Pool(Misbehaving(Limits(seconds=1)), 1)
    for place, document in enumerate([*titled("hangs"), *titled("large", note="x" * 2_000_000)]):
        workers.add(place, document)
    records = {}
    while workers.is_busy:
        records |= workers.collect([])
    workers.close()
    assert {place: record["verdict"] for place, record in records.items()} == {0: "limit", 1: "holds"}


def test_no_scenario_is_lost_when_a_worker_retires(monkeypatch):
    monkeypatch.setattr(worker, "_RETIRING_DOCUMENTS", 3)
    titles = list(map(str, range(20)))
    records = run_locally(Misbehaving(Limits()), titled(*titles), 2)
    assert [(record["title"], record["verdict"]) for record in records] == [(title, "holds") for title in titles]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_results_stream_and_stopping_leaves_no_process(stop):
    command = [sys.executable, "-m", "judgecall", "check", "-", "--json"]
    default_interrupt = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, preexec_fn=default_interrupt, **pipes) as process:
        print(json.dumps(EMPTY | {"expect": [{"outcomes": 1}]}), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verdict"] == "holds"
        process.send_signal(stop)
        # Workers share standard output, so it ends only when every one of them has gone.
        assert process.stdout.read() == ""
        assert "Traceback" not in process.stderr.read()
