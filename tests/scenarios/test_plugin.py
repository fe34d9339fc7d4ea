import subprocess
import sys

SCENARIOS = """
title: right
players: {Alice: {}, Bob: {}}
expect: [always: [{player: Bob, life: 20}]]
---
title: wrong
players: {Alice: {}, Bob: {}}
expect: [always: [{player: Bob, life: 19}]]
---
players: {Alice: {}, Bob: {}}
"""


def test_another_project_collects_its_scenario_files(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\njudgecall_paths = rulings\njudgecall_strict = true")
    (tmp_path / "rulings").mkdir()
    (tmp_path / "rulings" / "life.yaml").write_text(SCENARIOS)
    (tmp_path / "unrelated.yaml").write_text("key: value")
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "judgecall.pytest_plugin"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "2 failed, 1 passed" in output
    assert "life.yaml::wrong" in output and "has life: 20" in output and "needs a title" in output
