import json
import subprocess
import sys

import pytest
from judgecall.batch.cluster import run_on_cluster
from judgecall.batch.jobs import Check
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.solver.limits import Limits

distributed = pytest.importorskip("distributed", reason="needs the cluster extra")


def test_no_result_is_lost_when_a_worker_is_killed():
    scenario = {"players": {"Alice": {}, "Bob": {}}, "expect": [{"outcomes": 1}]}
    documents = [Document("set", from_data(scenario | {"title": str(number)})) for number in range(90)]
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 2, "threads_per_worker": 1}
    with distributed.LocalCluster(**options) as cluster:
        records = run_on_cluster(Check(Limits()), documents, cluster.scheduler_address, 30)
        first = next(records)
        cluster.workers[0].process.process._process.kill()
        found = [(record["title"], record["verdict"]) for record in (first, *records)]
    assert found == [(str(number), "holds") for number in range(90)]


@pytest.mark.parametrize("lost", ["worker", "scheduler"])
def test_a_run_stops_when_its_cluster_is_lost_and_can_be_resumed(judgecall, tmp_path, lost):
    scenario = {"players": {"Alice": {}, "Bob": {}}, "expect": [{"outcomes": 1}]}
    (tmp_path / "set.jsonl").write_text("".join(json.dumps(scenario | {"title": str(n)}) + "\n" for n in range(200)))
    run = ("check", "set.jsonl", "--output", "out.jsonl")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 1, "threads_per_worker": 1}
    with distributed.LocalCluster(**options) as cluster:
        on_cluster = ("--scheduler", cluster.scheduler_address, "--wait-for-workers", "1")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-m", "judgecall", *run, *on_cluster], cwd=tmp_path, **pipes) as process:
            process.stdout.readline()
            if lost == "worker":
                cluster.sync(cluster.workers[0].close)
            else:
                cluster.sync(cluster.scheduler.close)
            try:
                _, errors = process.communicate(timeout=120)
            finally:
                process.kill()
    assert (process.returncode, "Add --resume" in errors, "Traceback" in errors) == (2, True, False), errors
    assert ("no worker for 1 seconds" in errors) == (lost == "worker")
    assert judgecall(*run, "--resume", "--jobs", 1).returncode == 0
    titles = [json.loads(line)["title"] for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert titles == list(map(str, range(200)))
