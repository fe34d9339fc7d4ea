"""With the compiled evaluator broken in every process, only what asks for clingo can answer."""

import os
import subprocess
import sys

import pytest

BREAKAGE = """
from judgecall.datalog.running import Runner

def broken(*arguments, **options):
    raise RuntimeError("the compiled evaluator was used")

Runner.answer_sets = broken
"""
SHOCK = """
title: Shock
players: {Alice: {battlefield: [Mountain], hand: [Shock]}, Bob: {life: 2}}
"""
FILES = {
    "open.yaml": SHOCK,
    "cast.yaml": SHOCK + "actions: [{cast: Shock, targets: [Bob]}]\nexpect: [always: [{player: Bob, life: 0}]]",
    "family.yaml": "vary: {n: 1..2}\nplayers: {A: {life: $n}, B: {}}\nexpect: [always: [{player: B, life: 20}]]",
    "nothing.lp": "% No rule.",
}


@pytest.fixture
def only_clingo(tmp_path, monkeypatch):
    for name, text in (FILES | {"sitecustomize.py": BREAKAGE}).items():
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


@pytest.mark.parametrize(
    "arguments",
    [
        ["ask", "--do", "cast Shock -> Bob"],
        ["solve", "cast.yaml", "--why", "Mountain", "--count"],
        ["solve", "open.yaml", "--depth", "1", "--until", "main1"],
        ["check", "cast.yaml", "family.yaml", "--jobs", "2"],
        ["moves", "open.yaml"],
        ["find", "open.yaml", "--goal", "{player: Alice, won: true}", "--depth", "1"],
        ["loops", "open.yaml", "--depth", "1"],
        ["consistent", "cast.yaml", "family.yaml"],
        ["diff", "cast.yaml", "--rules", "nothing.lp"],
    ],
    ids=" ".join,
)
def test_clingo_takes_every_step(judgecall, only_clingo, arguments):
    done = judgecall(*arguments, "--solver", "clingo")
    assert done.returncode == 0, done.stdout + done.stderr
    assert arguments[0] != "find" or "actions:" in done.stdout


def test_the_compiled_evaluator_is_the_default(judgecall, only_clingo):
    assert "the compiled evaluator was used" in judgecall("check", "cast.yaml").stdout


def test_clingo_takes_every_step_in_the_api(only_clingo, tmp_path):
    program = """
import judgecall
game = judgecall.Game.load("open.yaml")[0].with_solver("clingo")
line = game.find({"player": "Alice", "won": True}, depth=1)
print(line.game.check().verdict, len(game.moves()), game.loops(depth=1), game.can(cast="Shock").yes)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "holds 2 [] True\n", done.stderr


@pytest.mark.parametrize(("solver", "said"), [("clingo", "1 passed"), ("gringo", "compiled or clingo, not 'gringo'")])
def test_pytest_takes_a_solver(only_clingo, tmp_path, solver, said):
    (tmp_path / "pytest.ini").write_text(f"[pytest]\njudgecall_paths = cast.yaml\njudgecall_solver = {solver}")
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "judgecall.pytest_plugin"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert said in done.stdout + done.stderr


def test_clingo_takes_every_step_on_a_cluster(judgecall, only_clingo):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    with distributed.LocalCluster(host="127.0.0.1", dashboard_address="127.0.0.1:0", n_workers=1) as cluster:
        run = ("check", "cast.yaml", "--scheduler", cluster.scheduler_address)
        assert [judgecall(*run, "--solver", solver).returncode for solver in ("clingo", "compiled")] == [0, 3]


@pytest.mark.parametrize(("solver", "verdict"), [("clingo", "holds"), ("compiled", "fault")])
def test_the_server_takes_a_solver(only_clingo, serving, solver, verdict):
    import httpx

    with serving("--jobs", "1", "--solver", solver) as address:
        reply = httpx.post(f"{address}api/check", json={"scenario": FILES["cast.yaml"]}, trust_env=False, timeout=120)
    assert reply.json()["verdict"] == verdict
