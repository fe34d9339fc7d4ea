"""The JSON API of a real server."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest


def shock(life):
    players = {"Alice": {}, "Bob": {"life": life}}
    return {"players": players, "actions": [{"cast": "Shock", "targets": ["Bob"]}]}


def endless():
    """Every way to aim forty spells, at creatures that can all be told apart."""
    bears = [{"card": "Grizzly Bears", "counters": {"+1/+1": 100 + size}} for size in range(12)]
    return {"players": {"Alice": {"battlefield": bears}, "Bob": {}}, "actions": [{"cast": "Shock"}] * 40}


def life_of_bob(response):
    (outcome,) = response.json()["outcomes"]
    return outcome["players"][1]["life"]


@pytest.mark.parametrize(
    ("path", "more", "verdict"),
    [("solve", {"layers": True, "maximize": "Bob: life"}, "solved"), ("check", {}, "fails"), ("moves", {}, "listed")],
)
def test_an_answer_has_the_shape_that_the_description_gives(client, path, more, verdict):
    import jsonschema

    scenario = """
    players: {Alice: {battlefield: [Glorious Anthem, Llanowar Elves]}, Bob: {}}
    actions: [{cast: Shock}]
    expect: [always: [{player: Bob, life: 18}]]
    """
    description = client.get("openapi.json").json()
    shape = description["paths"][f"/api/{path}"]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
    record = client.post(path, json={"scenario": scenario, **more}).json()
    jsonschema.validate(record, {**shape, "components": description["components"]})
    assert record["verdict"] == verdict


def test_open_outcomes_can_be_counted_and_listed(client):
    import jsonschema

    scenario = "{players: {Alice: {battlefield: [Blood Artist, 2 Memnite]}, Bob: {}}, actions: [cast: Wrath of God]}"
    folded, counted, listed = (
        client.post("solve", json={"scenario": scenario, **more}).json()
        for more in ({}, {"count": True}, {"list": True})
    )
    jsonschema.validate(folded, client.get("openapi.json").json() | {"$ref": "#/components/schemas/Solved"})
    assert (len(folded["outcomes"]), folded["positions"]) == (1, None)
    assert counted["positions"] == len(listed["outcomes"]) == 4


def test_twenty_clients_each_get_their_own_answer_or_a_refusal(client):
    bad = [
        ({"content": b"x" * 2_000_000}, 413),
        ({"content": iter([b" " * 100_000] * 5)}, 413),
        ({"content": b"{", "headers": {"Content-Type": "application/json"}}, 422),
        ({"json": {"scenario": 3}}, 422),
        ({"json": {"path": "scenarios/examples/asking.yaml"}}, 422),
        ({"json": {"scenario": shock(5), "maximize": "fun"}}, 422),
        ({"json": {"scenario": shock(5)}, "headers": {"Host": "example.com"}}, 403),
        ({"json": {"scenario": shock(5)}, "headers": {"Origin": "http://localhost:1"}}, 403),
    ]
    lives = range(10, 22)
    requests = [request for request, _ in bad] + [{"json": {"scenario": shock(life)}} for life in lives]
    with ThreadPoolExecutor(20) as clients:
        responses = list(clients.map(lambda request: client.post("solve", **request), requests))
    assert [response.status_code for response in responses[:8]] == [status for _, status in bad]
    assert all(response.json()["detail"] for response in responses if response.is_error)
    asked = dict(zip(lives, responses[8:], strict=True))
    answers = {life: life_of_bob(response) for life, response in asked.items() if response.status_code != 503}
    assert len(answers) >= 6
    assert answers == {life: life - 2 for life in answers}


def test_a_long_question_holds_nobody_up_and_is_killed_when_abandoned(client):
    def abandon():
        with pytest.raises(httpx.ReadTimeout):
            client.post("solve", json={"scenario": endless()}, timeout=1)

    with ThreadPoolExecutor(2) as clients:
        first = clients.submit(abandon)
        assert life_of_bob(client.post("solve", json={"scenario": shock(9)})) == 7
        both = [first, clients.submit(abandon), clients.submit(abandon)]
    assert [future.result() for future in both] == [None] * 3
    # Both workers were given ten minutes of work, and this client waits for two.
    assert life_of_bob(client.post("solve", json={"scenario": shock(8)})) == 6


def test_time_and_the_queue_are_limited(serving):
    with serving("--jobs", "1", "--queue", "0", "--timeout", "1") as address, ThreadPoolExecutor(2) as clients:
        request = {"url": f"{address}api/solve", "json": {"scenario": endless()}, "timeout": 120, "trust_env": False}
        refused, cut = (done.result() for done in as_completed([clients.submit(httpx.post, **request) for _ in "ab"]))
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert (cut.json()["verdict"], cut.json()["complete"]) == ("limit", False)


@pytest.mark.parametrize(
    ("scenario", "problem"),
    [
        ("scenarios/examples/fellwar-stone.yaml", "must be a mapping"),
        ("players: {Alice: {battlefield: [Grizly Bears]}, Bob: {}}", 'Did you mean "Grizzly Bears"'),
        ("players: {}\n---\nplayers: {}", "one scenario at a time"),
        (f"title: &a {'x' * 50_000}\ncites: [{'*a, ' * 10_000}]", "with its aliases"),
        ("", "there is no scenario"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_scenario_is_invalid(client, scenario, problem):
    record = client.post("solve", json={"scenario": scenario}).json()
    assert record["verdict"] == "invalid"
    assert problem in record["message"]


def test_converting_keeps_text_and_turn_order(client):
    text = 'cites: [702.10]\nplayers:\n  2: {hand: "Deck\\n2x Forest (M21) 274\\n"}\n  1: {library: []}\n  "null": {}'
    (first,) = client.post("convert", json={"scenario": text}).json()
    assert first["settings"] == {"cites": ["702.10"]}
    assert [tuple(player.values()) for player in first["players"]] == [
        ("2", {"hand": [{"card": "Forest", "count": "2"}]}),
        ("1", {"library": []}),
        ("null", {}),
    ]
    assert client.post("convert", json={"scenario": first["yaml"]}).json() == [first]


@pytest.mark.parametrize("typed", ["doubling sea", "DOUBLING SEASON", "dubling season"])
def test_names_are_completed(client, typed):
    best = client.get("cards", params={"q": typed}).json()[0]
    assert (best["name"], best["supported"], best["mana_cost"]) == ("Doubling Season", True, "{4}{G}")


def test_a_port_in_use_is_a_clear_error(serving, judgecall):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = judgecall("serve", "--port", taken.getsockname()[1])
    assert (result.returncode, "can't listen" in result.stderr) == (2, True)


def test_converting_keeps_a_deck_and_reads_brackets(client):
    deck = "Commander\n1 Krenko, Mob Boss\n\nDeck\n20 Mountain\n\nSideboard\n1 Duress\n"
    scenario = {"players": {"Alice": {"deck": deck, "battlefield": ["2 Mountain (tapped)", "Forest (wet)"]}, "Bob": {}}}
    (first,) = client.post("convert", json={"scenario": scenario}).json()
    board = [{"card": "Mountain", "count": "2", "tapped": "true"}, {"card": "Forest (wet)"}]
    assert first["players"][0]["parts"] == {"deck": deck, "battlefield": board}
    assert client.post("convert", json={"scenario": first["yaml"]}).json() == [first]
    mended = first["yaml"].replace(" (wet)", "") + "expect: [always: [{zone: library, of: Alice, count: 18}]]"
    assert client.post("check", json={"scenario": mended}).json()["verdict"] == "holds"
