from types import SimpleNamespace

from judgecall.solver import company


def test_a_limit_does_not_count_the_time_of_a_shared_call(monkeypatch):
    clock = SimpleNamespace(now=0.0)

    def solve_together(requests):
        clock.now += 0.125
        return [[[request]] for request in requests]

    def play(request):
        return company.solve_in_company("step", [request]), company.own_time(), company.shared_time()

    monkeypatch.setattr(company, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(company, "solve_together", solve_together)
    players = company.Company()
    players.admit([lambda: play("a"), lambda: play("b")])
    while players:
        players.take_turn()
    assert sorted(players.results()) == [([[["a"]]], 0, 0.0625), ([[["b"]]], 0, 0.0625)]


def test_a_long_turn_is_broken_off_and_then_finished_first(monkeypatch):
    clock, finished = SimpleNamespace(now=0.0), []

    def play(name, seconds):
        for _ in range(seconds):
            clock.now += 1
            company.give_way_if_due()
        finished.append(name)

    monkeypatch.setattr(company, "time", SimpleNamespace(monotonic=lambda: clock.now))
    players = company.Company()
    players.admit([lambda: play("long", 3), lambda: play("short", 0)])
    players.take_turn()
    assert players.is_occupied and players.longest == 1 and not finished
    while players:
        players.take_turn()
    assert finished == ["long", "short"]
