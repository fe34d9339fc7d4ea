import subprocess
import sys

import pytest
from judgecall.scenario.files import files_in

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
    output = run_pytest(tmp_path).stdout
    assert "2 failed, 1 passed" in output
    assert "life.yaml::wrong" in output and "has life: 20" in output and "needs a title" in output


def project(folder, settings):
    (folder / "pytest.ini").write_text(f"[pytest]\n{settings}")
    (folder / "test_other.py").write_text("def test_other(): pass")
    for name in ("rulings", "build", "empty"):
        (folder / name).mkdir()
    (folder / "build" / "life.yaml").write_text(SCENARIOS)


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "judgecall.pytest_plugin"]
    return subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("path", "problem"), [("rulngs", "doesn't exist"), ("empty", "no scenario file"), ("build", "Add its folder")]
)
def test_a_path_that_gives_no_test_stops_the_run(tmp_path, path, problem):
    project(tmp_path, f"judgecall_paths = {path}")
    done = run_pytest(tmp_path)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR and problem in done.stderr


def test_a_run_of_other_tests_needs_no_scenario(tmp_path):
    project(tmp_path, "judgecall_paths = build")
    assert run_pytest(tmp_path, "test_other.py").returncode == 0


@pytest.mark.parametrize(
    ("path", "link", "target"),
    [
        ("linked", "linked", "build"),
        ("rulings", "rulings/more", "build"),
        ("rulings", "rulings/a.yaml", "build/life.yaml"),
    ],
)
def test_links_are_followed(tmp_path, path, link, target):
    project(tmp_path, f"judgecall_paths = {path}")
    (tmp_path / link).symlink_to(tmp_path / target)
    assert "2 failed, 2 passed" in run_pytest(tmp_path).stdout


def test_a_link_back_to_a_folder_is_not_followed_again(tmp_path):
    project(tmp_path, "")
    (tmp_path / "build" / "again").symlink_to(tmp_path / "build")
    assert list(files_in([tmp_path / "build"])) == [tmp_path / "build" / "life.yaml"]
