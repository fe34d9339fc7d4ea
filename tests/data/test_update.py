import gzip
import json
import os
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from judgecall.rulebook import edition

WISP = {
    "name": "Test Wisp",
    "oracle_id": "1",
    "layout": "normal",
    "mana_cost": "{W}",
    "type_line": "Creature — Spirit",
    "oracle_text": "Flying",
    "power": "1",
    "toughness": "1",
    "legalities": {"vintage": "legal"},
}
NAMESAKES = [
    WISP | {"layout": "token", "oracle_text": "Haste"},
    WISP | {"oracle_id": "2", "oracle_text": "Defender", "legalities": {"vintage": "not_legal"}},
    WISP | {"name": "Shock", "oracle_id": "3", "legalities": {"vintage": "not_legal"}},
]
RULES = (
    "These rules are effective as of May 1, 2027.\r\n"
    + "".join(f"106.{n}. Words {'x' * n}\r\n" for n in range(1, 1100))
    + "Glossary"
)


def packed(*entries):
    return gzip.compress("".join(json.dumps(entry) + "\n" for entry in entries).encode())


@pytest.fixture
def server():
    """Scryfall and the rules page, on loopback. `replies` can be changed; each path's first request gets a 429."""
    asked = set()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            polite = "judgecall" in self.headers["User-Agent"] and self.headers["Accept"]
            body = httpd.replies.get(self.path)
            self.send_response(400 if not polite else 429 if self.path not in asked else 200 if body else 404)
            asked.add(self.path)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    httpd = HTTPServer(("127.0.0.1", 0), Handler)
    base = f"http://127.0.0.1:{httpd.server_port}"
    listing = [{"type": kind, "jsonl_download_uri": f"{base}/{kind}.jsonl.gz"} for kind in ("rulings", "oracle_cards")]
    httpd.replies = {
        "/bulk-data": json.dumps({"object": "list", "data": listing}).encode(),
        "/oracle_cards.jsonl.gz": packed(WISP, *NAMESAKES),
        "/rulings.jsonl.gz": packed({"oracle_id": "1", "published_at": "2027-01-01", "comment": "It flies."}),
        "/rules": b'<a href="/MagicCompRules 20270501.txt">TXT</a>',
        "/MagicCompRules%2020270501.txt": RULES.encode("utf-8-sig"),
    }
    httpd.options = ("--scryfall", f"{base}/bulk-data", "--rules-page", f"{base}/rules")
    threading.Thread(target=httpd.serve_forever, daemon=True).start()
    yield httpd
    httpd.shutdown()
    httpd.server_close()


@pytest.fixture
def run(judgecall, tmp_path):
    environment = {
        key: value for key, value in os.environ.items() if key != "JUDGECALL_ORACLE" and "proxy" not in key.lower()
    }
    return lambda *arguments: judgecall(*arguments, env=environment | {"JUDGECALL_DATA": str(tmp_path / "data")})


def test_an_update_brings_cards_rulings_and_rules(run, server):
    assert "the rules of May 1, 2027" in run("data", "update", *server.options).stdout
    wisp = json.loads(run("card", "Test Wisp", "--json").stdout)
    assert (wisp["supported"], wisp["oracle_text"], wisp["rulings"][0]["text"]) == (True, "Flying", "It flies.")
    assert "instant" in run("card", "Shock").stdout
    rule = run("rule", "106.7").stdout
    assert "reworded or removed" in rule and "Words" not in rule and "asp/mana/could_produce.lp" in rule


def test_a_failed_update_leaves_the_old_data(run, server, tmp_path):
    run("data", "update", *server.options)
    before = (tmp_path / "data" / "data.zip").read_bytes()
    server.replies["/oracle_cards.jsonl.gz"] = packed(WISP | {"oracle_text": "Haste"})[:-20]
    failed = run("data", "update", *server.options)
    assert (failed.returncode, "unchanged" in failed.stderr, "Traceback" in failed.stderr) == (1, True, False)
    assert [path.read_bytes() for path in (tmp_path / "data").iterdir()] == [before]


def test_facts_that_another_version_compiled_are_not_used(run, tmp_path):
    (tmp_path / "cards.json").write_text(json.dumps([WISP]))
    run("data", "update", "cards.json")
    path = tmp_path / "data" / "data.zip"
    with zipfile.ZipFile(path) as archive:
        members = {
            name: archive.read(name).replace(b"keyword(flying)", b"keyword(haste)") for name in archive.namelist()
        }
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (members | {"about.json": '{"version": 1, "compiled_by": "older"}'}).items():
            archive.writestr(name, content)
    assert "line 1: flying" in run("card", "Test Wisp").stdout


def test_mtgjson_files_add_to_what_is_stored(run, tmp_path):
    walker = {
        "name": "Test Walker",
        "layout": "normal",
        "type": "Legendary Planeswalker — Jace",
        "manaCost": "{U}",
        "loyalty": "3",
        "text": "[+1]: Draw a card.",
    }
    (tmp_path / "wisp.jsonl").write_text(json.dumps(WISP))
    (tmp_path / "atomic.json").write_text(json.dumps({"meta": {}, "data": {"Test Walker": [walker]}}))
    run("data", "update", "wisp.jsonl")
    assert "2 cards" in run("data", "update", "atomic.json").stdout
    assert json.loads(run("card", "Test Walker", "--json").stdout)["supported"]


def test_a_renumbered_rule_is_found_by_its_words(monkeypatch):
    monkeypatch.setattr(edition, "cited_digests", lambda: {"106.7": edition.digest("Some words; see rule 605.")})
    assert edition.locate("106.7", {"106.7": "Other words.", "106.8": "Some words; see rule 606."}) == "106.8"
    assert edition.locate("106.7", {"106.7": "Other words."}) is None


def card(run, name):
    return json.loads(run("card", name, "--json").stdout)


def update(run, tmp_path, *cards):
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    return run("data", "update", "cards.json")


@pytest.mark.parametrize("name", ["MagicCompRules%20202705011.txt", "MagicCompRules20270501.txt"])
def test_the_rules_as_wizards_has_published_them(run, server, tmp_path, name):
    server.replies["/rules"] = f'<a href="/{name[:-3]}pdf">PDF</a> <a href="/{name}">TXT</a>'.encode()
    server.replies[f"/{name}"] = RULES.replace("Words", "A player’s “words” —").encode("cp1252")
    assert run("data", "update", *server.options).returncode == 0
    with zipfile.ZipFile(tmp_path / "data" / "data.zip") as archive:
        assert "106.1. A player’s “words” — x\n" in archive.read("rules.txt").decode()


@pytest.mark.parametrize(
    "change",
    [{"/rules": None}, {"/rules": b"<p>Moved</p>"}, {"/MagicCompRules%2020270501.txt": RULES[:9000].encode()}],
)
def test_rules_that_cannot_be_had_cost_neither_the_cards_nor_the_old_rules(run, server, tmp_path, change):
    (tmp_path / "rules.txt").write_text(RULES.replace("May 1", "March 1"))
    run("data", "update", "rules.txt")
    server.replies |= change
    result = run("data", "update", *server.options)
    assert (result.returncode, "Everything else was stored" in result.stderr) == (1, True)
    assert "1 rulings and the rules of March 1, 2027" in result.stdout
    assert card(run, "Test Wisp")["supported"]


def test_a_bad_rules_file_is_named_and_the_cards_beside_it_are_kept(run, tmp_path):
    (tmp_path / "rules.txt").write_bytes(b"\x81 no rules")
    (tmp_path / "cards.json").write_text(json.dumps([WISP]))
    assert "unchanged" in run("data", "update", "rules.txt").stderr
    result = run("data", "update", "rules.txt", "cards.json")
    assert (result.returncode, "rules.txt is neither" in result.stderr, "1 cards" in result.stdout) == (1, True, True)


def test_a_face_takes_no_whole_cards_name(run, tmp_path):
    spell = {"name": "Shock", "mana_cost": "{R}", "type_line": "Sorcery", "oracle_text": "Draw a card."}
    update(run, tmp_path, WISP | {"name": "Test Wisp // Shock", "layout": "prepare", "card_faces": [WISP, spell]})
    assert [card(run, "Shock")[key] for key in ("name", "oracle_text")] == ["Shock", None]
    assert card(run, "Test Wisp")["name"] == "Test Wisp // Shock"
    scenario = {"players": {"Alice": {}, "Bob": {}}, "actions": [{"cast": "Shock", "targets": ["Bob"]}]}
    (tmp_path / "shock.json").write_text(json.dumps(scenario))
    assert run("diff", "shock.json", "--cards", "cards.json", "--jobs", 1).returncode == 0


def test_a_reversible_printing_displaces_no_card(run, tmp_path):
    def reversible(*names):
        faces = [WISP | {"name": name, "oracle_text": "Haste"} for name in names]
        return WISP | {"name": " // ".join(names), "layout": "reversible_card", "card_faces": faces}

    shipped = ("Shock", "Delver of Secrets", "Stomp")
    before = [card(run, name) for name in shipped]
    printings = [reversible(name, name) for name in ("Shock", "Delver of Secrets", "Test Wisp", "Test Mote")]
    assert "2 cards" in update(run, tmp_path, WISP, *printings, reversible("Bonecrusher Giant", "Stomp")).stdout
    update(run, tmp_path, *printings)
    assert [card(run, name) for name in shipped] == before
    assert [card(run, name)["oracle_text"] for name in ("Test Wisp", "Test Mote")] == ["Flying", "Haste"]


def test_an_update_names_the_cards_that_it_makes_unsupported(run, tmp_path):
    assert "no longer" not in update(run, tmp_path, WISP).stdout
    cards = [WISP | {"name": name, "oracle_text": "Juggle."} for name in ("Test Wisp", "Memnite", "Chaos Orb", "New")]
    assert update(run, tmp_path, *cards).stdout.splitlines()[1:] == [
        "2 cards are no longer supported:",
        "  Memnite: line 1 of Memnite isn't understood",
        "  Test Wisp: line 1 of Test Wisp isn't understood",
    ]


def test_damage_inside_the_store_is_reported(run, tmp_path):
    update(run, tmp_path, WISP)
    path = tmp_path / "data" / "data.zip"
    content = bytearray(path.read_bytes())
    content[content.index(b"cards/") + 30] ^= 0xFF
    path.write_bytes(content)
    result = run("card", "Test Wisp")
    assert (result.returncode, "is damaged" in result.stderr) == (2, True)


def test_the_released_store_opens_and_takes_an_update(run, tmp_path, shared):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "data.zip").write_bytes((shared / "released" / "data-v1.zip").read_bytes())
    first = json.loads((shared / "data" / "samples" / "scryfall-cards-2026.jsonl").read_text("utf-8").split("\n")[0])
    assert card(run, first["name"])["oracle_text"] == first["oracle_text"]
    assert "25 cards" in update(run, tmp_path, WISP).stdout
