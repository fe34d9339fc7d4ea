import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.scenario.documents import InvalidScenario, compose
from judgecall.scenario.files import Document, documents_in
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario

CLEAN = """title: Café
cites: ["702.10"]
players:
  Alice:
    mana: "{G}{G}"
    battlefield:
      - 2 Forest
      - {card: "Gaea's Cradle", tapped: true}
      - Dandân
  Bob:
step: end
"""


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.rstrip().encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        f"{CLEAN}```\n".encode(),
        CLEAN.replace("Gaea's Cradle", "GAEA’S  cradle").replace("Dandân", "dandan").encode(),
        CLEAN.replace("true", "Yes").replace('"702.10"', "702.10").replace('"{G}{G}"', "gg").encode(),
        CLEAN.replace("2 Forest", "2x Forest").replace("step: end", "step: End Step").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, variant):
    assert read(variant) == read(CLEAN)
    assert read(variant).cites == ["702.10"]


def test_a_code_fence_keeps_the_lines_where_they_are(read):
    assert read(f"```yaml\n{CLEAN}```") == read(f"\n{CLEAN}")


def test_json_reads_like_yaml(read):
    data = yaml.safe_load(CLEAN) | {"title": "😀 \\u0041"}
    for text in (json.dumps(data), json.dumps(data, indent="\t"), json.dumps([data], indent=0)):
        scenario = read(text.encode(), ".json")
        assert scenario.title == "😀 \\u0041"
        assert [replace(entry, line=0) for entry in scenario.players[0].entries] == [
            replace(entry, line=0) for entry in read(CLEAN).players[0].entries
        ]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Dandân", "Grizly Bears", 9, 'Did you mean "Grizzly Bears"'),
        ("battlefield", "batlefield", 6, 'Did you mean "battlefield"'),
        ("step: end", "step: ned", 11, 'Did you mean "end"'),
        ('"{G}{G}"', "{G}", 5, "Quote it"),
        ('"{G}{G}"', "{G}{G}", 5, "quote any text"),
        ("  Bob:", "  Bob:\n  Bob:", 11, "given twice"),
        ("  Bob:", "  Bob: {hand: [Dionus, Elvish Archdruid]}", 10, "needs quotes"),
        ("  Bob:", "  Bob: {life: 4294967297}", 10, "from -1,000,000 to 1,000,000"),
        ("2 Forest", "999999 Forest", 4, "at most 2,000 objects"),
        ("  Bob:", "", 4, "from 2 to 16 players"),
        ("  Bob:", "\tBob:", 10, "spaces, not tabs"),
        ("step: end", "expect: [never: [{card: Forrest}]]", 11, 'Did you mean "Forest"'),
        ("step: end", "expect: [always: [{is: Elff}]]", 11, 'Did you mean "elf"'),
        ("step: end", "actions: [{cast: Shock, by: Carol}]", 11, "The players are Alice, Bob"),
        ("step: end", "actions: [{cast: Shock, play: Forest}]", 11, "exactly one of"),
        ("step: end", "a: " + "[" * 100_000, 11, "nest"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gives_its_line_and_a_remedy(read, old, new, line, words):
    problem = read(CLEAN.replace(old, new))
    assert isinstance(problem, InvalidScenario)
    assert (problem.line, words in problem.problem) == (line, True), problem


def test_another_encoding_is_named_as_the_cause(read):
    assert read(CLEAN.encode("cp1252")).args == (1, "this line isn't UTF-8; save the file as UTF-8")


def test_an_alias_bomb_is_refused(read):
    levels = "".join(f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))
    assert "at most 50,000 values" in read("k0: &a0 [x]\n" + levels).problem


@pytest.mark.parametrize(("suffix", "separator"), [(".yaml", "\n---\n"), (".jsonl", "\n"), (".json", "\n")])
def test_a_malformed_document_does_not_hide_the_others(tmp_path, suffix, separator):
    good = json.dumps({"players": {"Alice": {}, "Bob": {}}})
    path = tmp_path / f"set{suffix}"
    path.write_text(separator.join([good, '{"players": [', good]))
    first, malformed, last = documents_in([path])
    assert isinstance(read_scenario(first), Scenario) and isinstance(read_scenario(last), Scenario)
    with pytest.raises(InvalidScenario):
        read_scenario(malformed)


VOCABULARY = """
players Alice Bob battlefield hand library card count id actions cast activate attack advance targets expect always
outcomes can player life mana pt has is counters cards name type_line oracle_text Creature Forest 3 -1 true any 2..
"""
WORDS = st.sampled_from(VOCABULARY.split())
VALUES = st.recursive(
    WORDS | st.none() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=120)
@given(st.sampled_from(["actions", "expect", "cards", "step", "format", "cites"]), VALUES, VALUES)
def test_any_data_gives_a_scenario_or_a_message(key, value, board):
    text = json.dumps(
        {"players": {"Alice": {"hand": ["Forest"]}, "Bob": board if isinstance(board, dict) else {}}, key: value}
    )
    (content,) = compose(text)
    try:
        assert isinstance(read_scenario(Document("fuzz", content)), Scenario)
    except InvalidScenario as error:
        assert error.problem
