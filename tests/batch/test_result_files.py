import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from judgecall.batch.overwriting import check_targets, write_beside
from judgecall.errors import InvalidInput

HOLDS = json.dumps({"title": "right", "players": {"Alice": {}, "Bob": {}}, "expect": [{"outcomes": 1}]}) + "\n"
FAILS = """
title: wrong
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 20}]]
"""
FILES = {"--output": "check.jsonl", "--junit": "check.xml", "--csv": "check.csv", "--html": "check.html"}
VERSION_1 = Path(__file__).with_name("version-1")
RESULT = (VERSION_1 / "check.jsonl").read_text("utf-8")
ALL_FILES = [part for pair in FILES.items() for part in pair]


@pytest.mark.parametrize("option", FILES)
def test_a_forgotten_file_name_costs_no_scenario(judgecall, tmp_path, option):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text(HOLDS)
    refused = judgecall("check", option, "a.yaml", "b.yaml")
    assert (refused.returncode, f"{option} would overwrite a.yaml" in refused.stderr) == (2, True)
    assert (tmp_path / "a.yaml").read_text() == HOLDS


def test_standard_input_is_not_overwritten_nor_any_other_file_emptied(judgecall, tmp_path):
    for text in (HOLDS, RESULT):
        (tmp_path / "in.yaml").write_text(text)
        with (tmp_path / "in.yaml").open() as file:
            assert judgecall("solve", "-", "--csv", "new.csv", "--output", "in.yaml", stdin=file).returncode == 2
        assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"in.yaml": text}


def test_each_option_overwrites_its_own_results_and_no_others(judgecall, tmp_path):
    for _ in range(2):
        assert judgecall("check", "-", *ALL_FILES, input=HOLDS).returncode == 0
    assert len((tmp_path / "check.jsonl").read_text().splitlines()) == 1
    for option in FILES:
        for name in set(FILES.values()) - {FILES[option]}:
            with pytest.raises(InvalidInput, match="would overwrite"):
                check_targets({option: tmp_path / name})


@pytest.mark.parametrize(
    ("option", "text", "is_result"),
    [
        ("--output", "", True),
        ("--output", RESULT, True),
        ("--output", RESULT[:30], True),
        ("--output", RESULT + RESULT[:4], True),
        ("--output", RESULT + "my notes\n", False),
        ("--output", RESULT + HOLDS, False),
        ("--output", '{"file": "mine"}', False),
        ("--junit", '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n<testsuite name="judgecall" tests=', True),
        ("--junit", '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n<testsuite name="pytest" tests=', False),
        ("--csv", "\ufefffile,line,title,verdict,message,seconds\r\n", True),
        ("--csv", "\ufefffile,line,title,verdict,message,seconds,my notes\r\n", False),
        ("--html", '<!doctype html>\n<html lang="en">\n<title>judgecall report</title>\n', False),
    ],
)
def test_what_counts_as_an_earlier_result(tmp_path, option, text, is_result):
    (tmp_path / "file").write_bytes(text.encode())
    try:
        check_targets({option: tmp_path / "file"})
    except InvalidInput:
        assert not is_result
    else:
        assert is_result


def test_two_names_of_one_file_and_a_missing_folder_are_refused(tmp_path):
    (tmp_path / "one").touch()
    os.link(tmp_path / "one", tmp_path / "two")
    with pytest.raises(InvalidInput, match="different files"):
        check_targets({"--csv": tmp_path / "one", "--junit": tmp_path / "two"})
    with pytest.raises(InvalidInput, match="no folder"):
        check_targets({"--csv": tmp_path / "nowhere" / "one"})


def test_results_in_the_input_folder_are_not_input(judgecall, tmp_path):
    (tmp_path / "set.jsonl").write_text(HOLDS * 2)
    judgecall("check", ".", *ALL_FILES)
    output = tmp_path / "check.jsonl"
    for kept in (output.read_text().splitlines(keepends=True)[0], ""):
        for paths in (["."], os.listdir(tmp_path)):
            output.write_text(kept)
            assert "2 checked: 2 holds" in judgecall("check", *paths, *ALL_FILES, "--resume").stdout
            assert output.read_text().startswith(kept) and output.read_text().count("\n") == 2
    assert "2 checked: 2 holds" in judgecall("consistent", ".").stdout


def test_an_edited_counterexample_is_kept(tmp_path):
    path = tmp_path / "found" / "board.yaml"
    assert write_beside(path, "a\n") == write_beside(path, "a\n") == path
    path.write_text("edited\n")
    assert write_beside(path, "a\n") == write_beside(path, "a\n") == path.with_name("board-2.yaml")
    assert path.read_text() == "edited\n"


def test_junit_has_the_total_time_and_the_counterexample(judgecall, tmp_path):
    printed = judgecall("check", "-", "--junit", "out.xml", "--json", input=f"{FAILS}---\n{HOLDS}").stdout
    failed, held = map(json.loads, printed.splitlines())
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert float(suite.get("time")) == pytest.approx(failed["seconds"] + held["seconds"])
    text = suite.find("testcase/failure").text
    assert failed["counterexample"] and all(line in text for line in (failed["message"], *failed["counterexample"]))
