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
    players.take_turn()
    assert sorted(players.results()) == [([[["a"]]], 0, 0.0625), ([[["b"]]], 0, 0.0625)]
