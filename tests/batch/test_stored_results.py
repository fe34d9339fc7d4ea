"""The files in version-1/ were written by the release whose JSON was version 1, and cut after two of three results."""

import json
import shutil
from pathlib import Path

import pytest


def keys(value):
    """Those of each object within it, by their path."""
    if isinstance(value, list):
        return set().union(*map(keys, value))
    entries = value.items() if isinstance(value, dict) else ()
    return {(key, *path) for key, inner in entries for path in {(), *keys(inner)}}


@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_run_of_version_1_is_resumed(judgecall, tmp_path, command):
    shutil.copytree(Path(__file__).with_name("version-1"), tmp_path, dirs_exist_ok=True)
    output = tmp_path / f"{command}.jsonl"
    before = output.read_text("utf-8")
    run = (command, "set.yaml", "--json", "--jobs", 1)
    resumed = judgecall(*run, "--output", output, "--resume", "--csv", "out.csv")
    records, fresh = (list(map(json.loads, done.stdout.splitlines())) for done in (resumed, judgecall(*run)))

    assert resumed.returncode == 0
    assert [record["seconds"] for record in records[:2]] == [
        json.loads(line)["seconds"] for line in before.splitlines()
    ]
    assert list(map(keys, records)) == list(map(keys, fresh))
    for key in ("version", "title", "verdict", "positions"):
        assert [record.get(key) for record in records] == [record.get(key) for record in fresh]
    after = output.read_text("utf-8")
    assert after.startswith(before) and after.count("\n") == 3
    assert judgecall(*run, "--output", output, "--resume").stdout == resumed.stdout


def test_a_crash_that_version_1_stored_as_unsupported_is_a_fault(judgecall, tmp_path):
    shutil.copytree(Path(__file__).with_name("version-1"), tmp_path, dirs_exist_ok=True)
    output = tmp_path / "check.jsonl"
    first = json.loads(output.read_text("utf-8").splitlines()[0])
    crash = {"verdict": "unsupported", "message": "a fault in judgecall, which is worth reporting: KeyError(1)"}
    output.write_text(json.dumps(first | crash) + "\n")
    resumed = judgecall("check", "set.yaml", "--json", "--jobs", 1, "--output", output, "--resume")
    assert (resumed.returncode, json.loads(resumed.stdout.splitlines()[0])["verdict"]) == (3, "fault")
