"""The limit on time counts CPU time, wherever a search runs. These clocks are made up, so no test waits."""

import threading
import time
from itertools import chain, count, repeat
from types import SimpleNamespace

import pytest
from judgecall import Game, SearchLimit
from judgecall.pytest_plugin import scenario_tests
from judgecall.solver import limits
from judgecall.solver.limits import Deadline, Limits

SHOCK = {"players": {"Alice": {"battlefield": ["Mountain"], "hand": ["Shock"]}, "Bob": {"life": 2}}}
SCENARIO = "players: {Alice: {}, Bob: {}}\nexpect: [outcomes: 1]"
FAMILY = "vary: {n: 1..3}\nplayers: {Alice: {life: $n}, Bob: {}}\nexpect: [outcomes: 1]"
LIMITS = Limits(seconds=10)
CPU, WALL = "10 seconds of CPU time$", "200 seconds on the wall clock"


@pytest.fixture
def clocks(monkeypatch):
    """Each reading of a clock is so many seconds after its last."""

    def set_pace(cpu, wall):
        made_up = SimpleNamespace(thread_time=count(0, cpu).__next__, monotonic=count(0, wall).__next__)
        monkeypatch.setattr(limits, "time", made_up)

    return set_pace


@pytest.fixture
def busy_machine(monkeypatch):
    """Once a search has begun, it waits for ten times its limit, and uses no CPU time."""
    begin = Deadline.__init__

    def begin_and_wait(deadline, *arguments):
        made_up = SimpleNamespace(thread_time=lambda: 0, monotonic=chain([0], repeat(10 * LIMITS.seconds)).__next__)
        monkeypatch.setattr(limits, "time", made_up)
        begin(deadline, *arguments)

    monkeypatch.setattr(Deadline, "__init__", begin_and_wait)


@pytest.mark.parametrize("text", [SCENARIO, FAMILY])
def test_a_busy_machine_changes_no_verdict(verdict, busy_machine, text):
    assert verdict(text, seconds=LIMITS.seconds).verdict == "holds"


@pytest.mark.parametrize("text", [SCENARIO, FAMILY])
@pytest.mark.parametrize(("cpu", "ending"), [(50, "its 10 seconds of CPU time"), (0, "may be overloaded")])
def test_a_verdict_says_which_clock_ran_out(verdict, clocks, text, cpu, ending):
    clocks(cpu, wall=50)
    found = verdict(text, seconds=LIMITS.seconds)
    assert found.verdict == "limit" and found.message.endswith(ending)


@pytest.mark.parametrize(
    "question",
    [Game.outcomes, Game.moves, lambda game: game.find({"player": "Bob", "lost": True})],
    ids=["outcomes", "moves", "find"],
)
class TestTheApi:
    def test_a_busy_machine_changes_no_answer(self, busy_machine, question):
        assert question(Game(SHOCK, LIMITS))

    @pytest.mark.parametrize(("cpu", "message"), [(50, CPU), (0, WALL)])
    def test_the_error_says_which_clock_ran_out(self, clocks, question, cpu, message):
        clocks(cpu, wall=50)
        with pytest.raises(SearchLimit, match=message):
            question(Game(SHOCK, LIMITS))


def test_the_pytest_plugin_fails_on_cpu_time_and_not_on_waiting(document_of, busy_machine):
    document = document_of(SCENARIO)
    scenario_tests(document.file, seconds=LIMITS.seconds)(document)
    with pytest.raises(pytest.fail.Exception, match="its 0 seconds of CPU time"):
        scenario_tests(document.file, seconds=0)(document)


def test_the_work_of_another_thread_is_not_counted():
    def work():
        while time.thread_time() < 0.3:
            pass

    deadline = Deadline(Limits(seconds=0.2))
    other = threading.Thread(target=work)
    other.start()
    other.join()
    assert not deadline.overrun


@pytest.mark.parametrize(("seconds", "wall_seconds"), [(0.1, 60), (3, 60), (60, 1200)])
def test_the_backstop_is_generous(seconds, wall_seconds):
    assert not Limits(seconds).overrun(0, wall_seconds - 1)
    assert "wall clock" in Limits(seconds).overrun(0, wall_seconds)
