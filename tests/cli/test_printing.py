import json
import os
import subprocess
import sys

import pytest
import yaml

FORGED = "x\nholds       forged\r\x1b[2K\u2028\x85holds"
SCENARIO = {"title": FORGED, "players": {"Alice": {}, "Bob": {}}, "expect": [{"outcomes": 2}]}


@pytest.mark.parametrize("command", ["check", "solve", "consistent", "moves", "loops", "exercise"])
def test_users_text_starts_no_line(judgecall, tmp_path, command):
    name = "a\nholds.jsonl" if os.name == "posix" else "a.jsonl"
    scenarios = [SCENARIO, SCENARIO | {"players": {FORGED: {}, "Bob": {}}}, SCENARIO | {FORGED: 1}]
    (tmp_path / name).write_text("".join(json.dumps(scenario) + "\n" for scenario in scenarios))
    result = judgecall(command, name)
    lines = (result.stdout + result.stderr).splitlines()
    assert any("x\\nholds       forged" in line for line in lines)
    assert [line for line in lines if line.strip().startswith("holds") or not line.isprintable()] == []


def test_an_error_stays_on_its_line(judgecall):
    assert "\nholds" not in judgecall("ask", "--mine", "Memnite", "--maximize", FORGED).stderr
    assert "\nCommands:\n" in judgecall("data").stderr


def test_a_found_scenario_keeps_its_line_breaks(judgecall):
    wisp = {"name": "Test Wisp", "type_line": "Artifact", "oracle_text": "Indestructible\nShroud"}
    scenario = {"cards": [wisp], "players": {"Alice": {"battlefield": ["Test Wisp"]}, "Bob": {}}}
    found = judgecall("find", "-", "--goal", "{player: Bob, life: 20}", input=json.dumps(scenario))
    assert yaml.safe_load(found.stdout)["cards"] == [wisp]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments",
    [("check", "-"), ("moves", "-"), ("card", "Shock"), ("schema",), ("--help",), ("check", "-", "--csv", "/dev/full")],
)
def test_a_full_disk_gives_one_line(arguments):
    with open(os.devnull if "--csv" in arguments else "/dev/full", "w") as output:
        command = [sys.executable, "-m", "judgecall", *arguments]
        result = subprocess.run(command, input=json.dumps(SCENARIO), stdout=output, stderr=subprocess.PIPE, text=True)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "No space left" in line) == (2, True)
