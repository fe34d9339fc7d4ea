import csv
import json
from xml.etree import ElementTree

HOLDS = {"title": "=1+1 <b>", "players": {"Alice": {}, "Bob": {}}, "expect": [{"outcomes": 1}]}
FAILS = HOLDS | {"title": "wrong", "expect": [{"outcomes": 2}]}


def lines(*scenarios):
    return "".join(json.dumps(scenario) + "\n" for scenario in scenarios)


def test_check_gives_one_json_line_a_scenario_in_order(judgecall):
    result = judgecall("check", "-", "--json", "--jobs", "2", input=lines(FAILS, HOLDS, {"players": 3}))
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [record["verdict"] for record in records] == ["fails", "holds", "invalid"]
    assert {"file", "title", "verdict", "message", "seconds"} <= records[0].keys()
    assert (result.returncode, records[2]["message"][:4]) == (2, "-:3:")


def test_exit_status(judgecall):
    assert judgecall("check", "-", input=lines(HOLDS)).returncode == 0
    assert judgecall("check", "-", input=lines(HOLDS, FAILS)).returncode == 1
    assert judgecall("check", "nowhere.yaml").returncode == 2


def test_solve_as_json(judgecall):
    scenario = HOLDS | {"actions": [{"cast": "Shock"}]}
    solution = json.loads(judgecall("solve", "-", "--json", input=lines(scenario)).stdout)
    lives = sorted([player["life"] for player in outcome["players"]] for outcome in solution["outcomes"])
    assert (solution["complete"], lives) == (True, [[18, 20], [20, 18]])


def test_card_says_how_it_was_read_or_suggests_a_name(judgecall):
    assert json.loads(judgecall("card", "lightning", "bolt", "--json").stdout)["supported"]
    missing = judgecall("card", "Lightnig Bolt")
    assert (missing.returncode, '"Lightning Bolt"' in missing.stderr) == (2, True)


def test_coverage_lists_supported_cards(judgecall):
    coverage = json.loads(judgecall("coverage", "--json").stdout)
    assert "Tree of Redemption" in coverage["supported"] and "Chaos Orb" not in coverage["supported"]
    assert len(coverage["supported"]) < coverage["cards"]


def test_titles_stay_text_in_csv_and_junit(judgecall, tmp_path):
    judgecall("check", "-", "--csv", "out.csv", "--junit", "out.xml", input=lines(HOLDS, FAILS))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [(row["title"], row["verdict"]) for row in csv.DictReader(file)] == [
            ("'=1+1 <b>", "holds"),
            ("wrong", "fails"),
        ]
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite[0].get("name")) == ("2", "1", "=1+1 <b>")


def test_resume_neither_loses_nor_repeats_a_result(judgecall, tmp_path):
    (tmp_path / "set.jsonl").write_text(lines(HOLDS, FAILS, HOLDS))
    output = tmp_path / "out.log"
    judgecall("check", "set.jsonl", "--output", output)
    first, second, _ = output.read_text().splitlines(keepends=True)
    marked = first.replace('"message": ""', '"message": "kept"')
    output.write_text(marked + second[:40])
    assert judgecall("check", "set.jsonl", "--output", output, "--resume").returncode == 1
    records = [json.loads(line) for line in output.read_text().splitlines()]
    assert ([record["line"] for record in records], records[0]["message"]) == ([1, 2, 3], "kept")

    (tmp_path / "set.jsonl").write_text(lines(FAILS, FAILS, HOLDS))
    changed = judgecall("check", "set.jsonl", "--output", output, "--resume")
    assert (changed.returncode, "other input" in changed.stderr, len(output.read_text().splitlines())) == (2, True, 3)


def test_resume_refuses_another_question_before_it_empties_any_file(judgecall, tmp_path):
    (tmp_path / "set.jsonl").write_text(lines(HOLDS))
    files = ("--output", "out.log", "--csv", "out.csv")
    judgecall("solve", "set.jsonl", *files)
    table = (tmp_path / "out.csv").read_text("utf-8")
    refused = judgecall("solve", "set.jsonl", *files, "--resume", "--maximize", "Alice: life")
    assert (refused.returncode, (tmp_path / "out.csv").read_text("utf-8")) == (2, table)
    assert judgecall("solve", "set.jsonl", *files, "--resume", "--timeout", "100").returncode == 0


def test_results_never_overwrite_the_input(judgecall, tmp_path):
    (tmp_path / "set.jsonl").write_text(lines(HOLDS))
    assert judgecall("check", "set.jsonl", "--output", "set.jsonl").returncode == 2
    assert (tmp_path / "set.jsonl").read_text() == lines(HOLDS)
