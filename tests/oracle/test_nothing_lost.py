"""Each number, color, type and keyword in a supported card's text must still be there in its terms."""

import gzip
import json
import random
import re

import pytest
from judgecall.cards.card import Face
from judgecall.cards.compiler import compile_card
from judgecall.oracle.labels import without_labels
from judgecall.rulebook.book import subtype_lists

SAMPLE = 500
NUMBERS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
KEYWORDS = (
    "affinity annihilator cascade changeling convoke crew cycling deathtouch defender delve double_strike equip "
    "exalted fear first_strike flanking flash flashback flying haste hexproof horsemanship indestructible infect "
    "intimidate kicker lifelink madness menace morph ninjutsu persist protection prowess reach shadow shroud skulk "
    "storm suspend toxic trample undying vigilance ward wither"
)
TYPES = "artifact battle creature enchantment instant kindred land planeswalker sorcery basic legendary snow"
SPELLINGS = {
    **{word: str(number) for number, word in enumerate(NUMBERS.split(), 2)},
    **{"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"},
    **{word: word for word in KEYWORDS.split()},
    **{word + ending: word for word in TYPES.split() for ending in ("", "s")},
    **{subtype + ending: subtype for subtype in subtype_lists() for ending in ("", "s")},
}
"""The words that count, and what each is in a term."""

POINTERS = re.compile(
    r"\b(?:this|that|those|both|the|its|enchanted|equipped|fortified)(?: chosen| sacrificed| exiled| amassed)? \w+",
    re.I,
)
"""The noun of a reference only helps to find what it points at."""

IMPLIED = {
    "retaining|adds_type": r"still (a )?\w+|other creature types",
    r"protect\(|cant\(targeted": "protection|shroud",
    "choose_a_background|doctors_companion|partner": r"Background|Doctor's|Partner.*",
    "deck_building": "A deck can have.*",
    "vote": "Will of",
    "anchored_to": r"choose \w+ or \w+|• \w+ —",
    "between": "one, two, or three",
    "nonzero_x|x_at_least_one|suspend|lose_for_life": r"\b0\b",
    "life_pays_for": "2 life",
    "kickers": "kicker",
    "crew|saddle": "Mounts|Vehicles",
    "has_an_adventure": "Adventure",
    "summoning_sickness": "haste",
    "activates_at_once": "an instant",
    '"Forest"': "basic land type",
    "names_without": "basic land card name",
    "attacked_by|defended_by": "planeswalker",
    r"extra_lands|\bplay\b": r"play (an? )?(\w+ )?(additional )?lands?",
    # Only a creature can attack, block, be paired, equipped or tapped for convoke, or be in a party or bear the Ring.
    "block|attack|disregards|paired|party_size|tempt|equip|tapped_to_pay": "creatures?",
}
"""Terms whose meaning includes some words, with those words."""


def lost_words(printed, face):
    text = re.sub(r" ?\([^)]*\)", "", printed)
    text = "\n".join(without_labels(line, printed) for line in text.split("\n"))
    terms = " ".join(term for _, term in face.abilities)
    opening = face.name.split(",")[0].split()
    names = [face.name, *(" ".join(opening[:count]) for count in range(len(opening), 0, -1))]
    for name in [*re.findall(r'name\("([^"]+)"\)', terms), *names]:
        text = re.sub(rf"\b{re.escape(name)}(?!\w)", "NAME", text) if name != "The" else text
    text = POINTERS.sub("", text)
    for stand_in, words in IMPLIED.items():
        if re.search(stand_in, terms):
            text = re.sub(words, "", text, flags=re.I)
    text, terms = (re.sub(r"(first|double) strike", r"\1_strike", part, flags=re.I) for part in (text, terms))
    kept = {*re.findall(r"\w+", terms), *re.findall(r"[^\W_]+", terms)}
    words = re.findall(r"\w+", re.sub(r"\bnon-?", "", text, flags=re.I))
    wanted = {word: word if word.isdigit() else SPELLINGS.get(word) or SPELLINGS.get(word.lower()) for word in words}
    return sorted(word for word, spelling in wanted.items() if spelling and spelling not in kept)


def test_no_word_of_a_supported_card_is_lost(shared):
    with gzip.open(shared / "data" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as file:
        lines = [line for line in file if '"vintage"' in line]
    records = map(json.loads, random.Random(0).sample(lines, SAMPLE))
    supported = [(record, card) for record in records if (card := compile_card(record)).supported]
    lost = {
        face.name: words
        for record, card in supported
        for face, printed in zip(card.faces, record.get("card_faces") or [record], strict=True)
        if (words := lost_words(printed.get("oracle_text") or "", face))
    }
    assert len(supported) > SAMPLE / 2
    assert lost == {}


@pytest.mark.parametrize("word", ["two", "red", "Goblin", "artifact", "flying", "3"])
def test_a_word_that_the_terms_lack_is_noticed(word):
    face = Face("Test", (), ((1, "spell(destroy(permanents(is(type(creature)))))"),), (), ())
    assert lost_words(f"Destroy all {word} creatures.", face) == [word]
