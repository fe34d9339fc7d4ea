import bz2
import gzip
import json
import lzma
import shutil
import tracemalloc

import pytest
from judgecall.data.sources import Data, RulesError
from judgecall.errors import DataError

WISP = {
    "name": "Test Wisp Jr.",
    "layout": "normal",
    "type_line": "Creature — Spirit",
    "oracle_text": "Flying",
    "legalities": {"vintage": "legal"},
}
FACE = {
    "name": WISP["name"],
    "layout": "normal",
    "type": WISP["type_line"],
    "text": "Flying",
    "legalities": {"vintage": "Legal"},
    "foreignData": [{"name": "Irrwisch", "text": "Fliegend"}],
}
SET = {
    "booster": {"play": {"sheets": {"cards": {}}}},
    "cards": [FACE],
    "decks": [{"name": "x"}],
    "tokens": [FACE | {"name": "T"}],
}
SHAPES = {
    "card": WISP,
    "array": [WISP, WISP | {"layout": "token"}],
    "nulls": [WISP | {"power": None, "card_faces": None}],
    "search reply": {"object": "list", "total_cards": 1, "has_more": False, "data": [WISP]},
    "atomic": {"meta": {}, "data": {WISP["name"]: [FACE]}},
    "set": {"data": SET, "meta": {}},
    "all printings": {"meta": {}, "data": {"ONE": SET, "TWO": SET}},
}


def read(path):
    data = Data()
    data.read(path)
    return data


@pytest.fixture
def written(tmp_path):
    def write(content, name="cards.json"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return tmp_path / name

    return write


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-8-sig"), (None, "utf-16")])
def test_each_shape_gives_the_same_card(written, shape, indent, encoding):
    text = "\r\n" + json.dumps(SHAPES[shape], indent=indent, ensure_ascii=False)
    assert read(written(text.encode(encoding))).cards == {WISP["name"]: WISP}


@pytest.mark.parametrize(("ending", "library"), [("gz", gzip), ("bz2", bz2), ("XZ", lzma)])
def test_a_compressed_file_is_read_unless_it_is_cut_short(written, ending, library):
    packed = library.compress(json.dumps(SHAPES["atomic"]).encode())
    assert read(written(packed, f"cards.json.{ending}")).cards == {WISP["name"]: WISP}
    with pytest.raises(DataError, match="can't be read"):
        read(written(packed[:-6], f"cards.json.{ending}"))


@pytest.mark.parametrize("kind", ["zip", "gztar", "bztar", "xztar"])
def test_every_file_of_an_archive_is_read(written, tmp_path, kind):
    (tmp_path / "sets").mkdir()
    written(SHAPES["set"], "sets/ONE.json")
    written({"meta": {}, "data": {"cards": [FACE | {"name": "Other"}]}}, "sets/TWO.json")
    written(b"\0\5\26\7", "sets/._ONE.json")
    path = tmp_path / shutil.make_archive(tmp_path / "all", kind, tmp_path, "sets")
    assert read(path).cards.keys() == {WISP["name"], "Other"}

    written(b"Read me", "sets/A.txt")
    shutil.make_archive(tmp_path / "all", kind, tmp_path, "sets")
    data = Data()
    with pytest.raises(RulesError, match=r"A\.txt"):
        data.read(path)
    assert len(data.cards) == 2


@pytest.mark.parametrize(("written_as", "rank"), [(12, 12), (12.0, 12), ("12", 12), ("", None)])
def test_a_rank_as_tools_for_tables_write_it(written, written_as, rank):
    assert read(written([WISP | {"edhrec_rank": written_as}])).cards[WISP["name"]].get("edhrec_rank") == rank


def test_pages_of_a_list(written):
    ruling = {"object": "ruling", "oracle_id": "1", "published_at": "2027-01-01", "comment": "It flies."}
    pages = [{"object": "list", "has_more": more, "data": [ruling]} for more in (True, False)]
    data = read(written("\n".join(map(json.dumps, pages)).encode()))
    assert (data.rulings, data.unfinished_lists) == ({"1": [["2027-01-01", "It flies."]]}, ["cards.json"])


@pytest.mark.parametrize("order", [1, -1])
def test_mtgjsons_reversible_printings_give_way(written, order):
    def sides(name, layout, *parts):
        return [
            FACE | {"name": name, "layout": layout, "faceName": part, "side": "ab"[n]} for n, part in enumerate(parts)
        ]

    faces = [
        FACE | {"name": "Wisp", "layout": "saga"},
        *sides("Wisp // Wisp", "reversible_card", "Wisp", "Wisp"),
        *sides("Drake // Omen", "adventure", "Drake", "Omen"),
        *sides("Drake // Omen // Drake", "reversible_card", "Drake", "Omen"),
    ]
    cards = read(written({"meta": {}, "data": {"cards": faces[::order]}})).cards
    assert {name: card["layout"] for name, card in cards.items()} == {"Wisp": "saga", "Drake // Omen": "adventure"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(WISP) + "\n\n" + json.dumps(WISP)[:30], ":3: this is cut short"),
        (json.dumps([WISP], indent=1)[:-2], ":10: this is cut short"),
        ('[\n{"name": "A",,}\n\n]', ":2: this is cut short, or isn't JSON"),
        (json.dumps(WISP) + '\n{"name": "A"}', ":2: this isn't a card"),
        ("[1]", ":1: this isn't a card"),
        (json.dumps([WISP | {"oracle_text": 3}]), "the oracle_text of Test Wisp Jr. can't be 3"),
        ('{"object": "error", "details": "No cards"}', "an error from Scryfall: No cards"),
        ("[" * 100_000, "can't be read"),
        ('[{"name": "\udce9"}]', "isn't UTF-8"),
    ],
    ids=lambda text: text[-20:].encode("ascii", "replace").decode(),
)
def test_a_bad_file_is_refused_with_its_cause(written, text, message):
    with pytest.raises(DataError, match=message):
        read(written(text.encode(errors="surrogateescape")))


@pytest.mark.parametrize("shape", ["array", "one set"])
def test_memory_does_not_grow_with_the_file(written, shape):
    filler = {"flavor": "x" * 4000}
    cards = [WISP | filler] * 5000 if shape == "array" else {"data": {"ONE": {"cards": [FACE | filler] * 5000}}}
    path = written(cards)
    tracemalloc.start()
    try:
        assert len(read(path).cards) == 1
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()
