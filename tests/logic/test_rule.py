import json
from importlib.resources import files

import pytest
from judgecall.logic.citations import name_data, rule_data
from judgecall.logic.paragraphs import cited_in
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.edition import RULE_NUMBER

ASP = files("judgecall.asp")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("% 704.5g, 704.5h: lethal damage.", {"704.5g", "704.5h"}),
        ('did("120.3", x) :- y(100..200), z(1, 613, 2).', {"120.3"}),
        ("% 510.1b-d: assigning.", {"510.1b", "510.1c", "510.1d"}),
        ("% 715, 720: adventures, and the layers (613), with 100 cards.", {"715", "720", "613"}),
    ],
)
def test_what_counts_as_a_citation(text, numbers):
    assert cited_in(text) == numbers


def test_a_paragraph_is_printed_whole_with_its_place_and_its_vocabulary(judgecall):
    found = json.loads(judgecall("rule", "704.5g", "--json").stdout)
    printed = judgecall("rule", "704.5g").stdout
    first = found["passages"][0]
    assert first["file"].startswith("asp/state_based/") and '"704.5g"' in first["text"]
    for passage in found["passages"]:
        lines = ["", *ASP.joinpath(passage["file"].removeprefix("asp/")).read_text("utf-8").split("\n")]
        end = passage["line"] + passage["text"].count("\n") + 1
        assert "\n".join(lines[passage["line"] - 1 : end + 1]) == f"\n{passage['text']}\n"
        assert f"== {passage['file']}:{passage['line']}\n{passage['text']}\n" in printed
    assert f"damage(Object, Amount): {rulebook().predicates['damage/2'].meaning}" in printed


def test_a_file_that_opens_with_the_rule_is_printed_whole():
    texts = {passage["file"]: passage["text"] for passage in rule_data("106.7")["passages"]}
    assert texts["asp/mana/could_produce.lp"] == ASP.joinpath("mana/could_produce.lp").read_text("utf-8").rstrip()


def test_a_rule_has_all_that_its_subrules_have():
    whole = "\n".join(passage["text"] for passage in rule_data("704.5")["passages"])
    assert all(passage["text"] in whole for letter in "acg" for passage in rule_data(f"704.5{letter}")["passages"])


def test_cited_rules_are_found():
    cited = sorted(set(RULE_NUMBER.findall("\n".join(rulebook().sources.values()))))
    assert [number for number in cited[::60] if not rule_data(number)["passages"]] == []


def test_a_rule_that_nothing_cites_leads_to_the_nearest(judgecall):
    assert "No rule in asp/ cites it. The nearest that are cited: 10" in judgecall("rule", "100.6").stdout
    assert all(rule_data(number)["passages"] for number in rule_data("100.6")["nearest"])


def test_the_paragraphs_that_a_rule_relies_on_come_with_it():
    provoke = rule_data("702.39a")
    assert any(":- when_it_attacks(" in " ".join(helper["text"].split()) for helper in provoke["helpers"])
    assert "must(Verb, Subjects, Others)" in [word["name"] for word in provoke["words"]]


def test_the_machinery_that_takes_account_of_a_rule_is_only_pointed_to(judgecall):
    printed = judgecall("rule", "302.6").stdout
    assert "== asp/combat/attacking.lp:" in printed and "== asp/cards/unread.lp:" not in printed
    assert "asp/cards/unread.lp:" in printed.splitlines()[-1]


def test_the_task_that_a_rule_starts_comes_with_it(judgecall):
    assert "wrong_face_for_time(Object) :-" in judgecall("rule", "702.145e").stdout


def test_a_name_leads_to_its_declaration_and_then_its_rules(judgecall):
    first, *others = (passage["text"] for passage in name_data("controlled_since_turn_began")["passages"])
    assert "%@" in first and any("add(controlled_since_turn_began(" in text for text in others)
    assert "%! just_discarded:" in judgecall("rule", "Just discarded").stdout
    assert name_data("discarded_just") is None


def test_every_declaration_can_be_looked_up():
    names = sorted({declared.shape.name for declared in (*rulebook().predicates.values(), *rulebook().terms.values())})
    assert [name for name in names[::25] if not name_data(name)] == []


@pytest.mark.parametrize("typed", ["CR 704.6c", "rule 704.6c.", "would_lose/3"])
def test_a_number_or_name_is_taken_as_people_and_messages_write_it(judgecall, typed):
    assert "Amount >= 21" in judgecall("rule", typed).stdout
