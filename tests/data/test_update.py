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
