import doctest

import judgecall
import pytest


def test_the_manual_page_runs(pytestconfig, monkeypatch):
    monkeypatch.chdir(pytestconfig.rootpath)
    results = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


@pytest.mark.parametrize(
    ("error", "alice", "action"),
    [
        (judgecall.InvalidInput, {"hand": ["Forrest"]}, {"advance": "end"}),
        (judgecall.IllegalAction, {"hand": ["Shock"]}, {"cast": "Shock"}),
        (judgecall.Unsupported, {"battlefield": ["Chaos Orb"]}, {"activate": "Chaos Orb", "pay": "free"}),
        (judgecall.SearchLimit, {"life": 1_000_000}, {"cast": "Sacred Nectar"}),
    ],
)
def test_each_kind_of_failure_has_its_own_error(error, alice, action):
    with pytest.raises(error):
        judgecall.Game.between(Alice=alice, Bob={}).do(action).outcomes()
