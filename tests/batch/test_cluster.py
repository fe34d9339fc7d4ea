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
        records = run_on_cluster(Check(Limits()), documents, cluster.scheduler_address)
        first = next(records)
        cluster.workers[0].process.process._process.kill()
        found = [(record["title"], record["verdict"]) for record in (first, *records)]
    assert found == [(str(number), "holds") for number in range(90)]
