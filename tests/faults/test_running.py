"""The command that runs the tools: new leads, the baseline, and resuming."""

import json

import find_faults
from click.testing import CliRunner
from faults.leads import Finding
from faults.positions import differences

LEAD = Finding("line 1 of Shock", "not every clause seen", "it has no effect")


def run(output, *names):
    cards = [word for name in names for word in ("--card", name)]
    return CliRunner().invoke(find_faults.main, ["clauses", "--jobs", "1", "--output", str(output), *cards])


def stored(name, finding):
    return json.dumps({"title": name, "seconds": 0, "findings": {"clauses": [finding]}}) + "\n"


def test_a_run_resumes_after_a_line_that_was_cut_off(tmp_path):
    output = tmp_path / "findings.jsonl"
    output.write_text(stored("Shock", LEAD) + stored("Divination", LEAD)[:30])
    for _ in range(2):
        result = run(output, "Shock", "Divination")
        assert result.exit_code == 1
        assert "1 clauses: every clause matters" in result.output
        assert "2 cards, 1 new leads" in result.output
    assert output.read_text().count("every clause matters") == 1


def test_a_triaged_lead_is_new_again_once_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(find_faults, "triaged", lambda tool: {("Shock", LEAD.digest)})
    output = tmp_path / "findings.jsonl"
    output.write_text(stored("Shock", LEAD))
    assert run(output, "Shock").exit_code == 0
    output.write_text(stored("Shock", LEAD._replace(detail="its target is never legal")))
    assert run(output, "Shock").exit_code == 1


def test_a_position_is_told_by_how_it_differs_from_the_nearest():
    ours = {("Alice life 20", "Bob life 18"), ("Alice life 3", "Bob life 3")}
    assert differences({("Alice life 20", "Bob life 17")}, ours) == ["[Bob life 17] for [Bob life 18]"]
    assert differences(ours, ours) == []
