"""An envelope never says that a line is idle where its full reading functions. Supported cards give the answers."""

import os
import random
from collections import defaultdict
from dataclasses import replace
from types import SimpleNamespace

from judgecall.cards.card import face_term
from judgecall.cards.compiler import of_half, own_names
from judgecall.cards.pack import Pack
from judgecall.data.catalog import oracle_file
from judgecall.oracle.envelopes import envelope, outline
from judgecall.oracle.reading import lines_of
from judgecall.solver.compiled import compiled_cards
from judgecall.solver.render import rendered_facts
from judgecall.terms import make, parse, subterms

SAMPLE = int(os.environ.get("JUDGECALL_ENVELOPES", 400))
"""How many cards are drawn. A number past that of the pack takes them all."""
TOGETHER = 20
OWN_EVENTS = {
    **{(verb, "this"): "hand" for verb in ("discard", "discarded", "cycle")},
    ("cast", "this"): "stack",
    ("arrive(graveyard)", "this"): "graveyard",
    ("die", "the(haunted)"): "exile",
}
OPENINGS = ("trigger_of/2", "activation_cost/2")


def as_if_unread(card, record, outlined):
    """The card with each line read only as far as its envelope, and if `outlined` its cost or trigger condition."""
    faces, is_split = [], card.layout == "split"
    for number, (face, printed) in enumerate(zip(card.faces, record.get("card_faces") or [record], strict=True), 1):
        names = own_names(face.name, "supertype(legendary)" in face.characteristics)
        is_spell = not {"type(instant)", "type(sorcery)"}.isdisjoint(face.characteristics)
        abilities, clues = [], []
        for line in filter(lambda line: line.text, lines_of(printed.get("oracle_text") or "")):
            unread = make("unread", face_term(card.name, number), line.number)
            terms = outline(line, names, unread) if outlined else [unread]
            abilities += [(line.number, str(of_half(term, number) if is_split else term)) for term in terms]
            clues += [(line.number, str(clue)) for clue in envelope(line, names, is_spell)]
        faces.append(replace(face, abilities=tuple(abilities), envelopes=tuple(clues)))
    return replace(card, faces=tuple(faces))


def own_event_zones(trigger):
    """The rulebook listens widely for a card's own moves. These are the zones that they need it to be in (113.6k)."""
    events = [term for term in subterms(trigger) if term.signature == "event/3"]
    zones = [OWN_EVENTS.get((str(event.args[0]), str(event.args[1]))) for event in events]
    return {zone or "battlefield" for zone in zones} if any(zones) else None


def functions(cards):
    """For each face and line: the zones that it works in, those in which it blocks outright, and what else is known."""
    facts = compiled_cards(rendered_facts("cards", scenario=SimpleNamespace(loaded_cards=cards, stand_ins=())))

    def rows(signature):
        return [parse(fact).args for fact in facts.get(signature, ())]

    zones, known = defaultdict(set), defaultdict(set)
    for ability, zone in rows("works_in/2"):
        zones[ability].add(zone.name)
    for ability, *_ in rows("static_rule/3") + rows("static_change/4"):
        known[ability].add("static")
    for (ability,) in rows("spell_ability/1"):
        zones[ability].add("stack")
        known[ability].add("spell")
    for (ability,) in rows("adds_mana/1"):
        known[ability].add("mana")
    for signature in OPENINGS:
        for ability, opening in rows(signature):
            known[ability].add(signature if "unread(" in str(opening) else (signature, opening))
            if signature == "trigger_of/2" and (heard := own_event_zones(opening)):
                zones[ability] = heard
    for ability, condition in rows("trigger_condition/2"):
        known[ability].add(("if", condition))
    for ability, restriction in rows("restriction/2"):
        known[ability] |= {"others may activate"} if restriction.name in ("by_any_player", "by_opponents") else set()

    found = defaultdict(lambda: SimpleNamespace(zones=set(), blocks=set(), known=set()))
    for face, trait in rows("face_has/2"):
        if trait.name == "ability" and trait.term(1).name == "line":
            found[face, trait.term(1).args[0]].zones |= zones[trait.args[0]]
            found[face, trait.term(1).args[0]].known |= known[trait.args[0]]
    for face, line, zone in [(face, line, zone) for _, zone, face, line in rows("always_active_in/4")] + rows(
        "may_allow_play_from/3"
    ):
        found[face, line].blocks.add(zone.name)
    return found


def overlooked(full, unread):
    """What the full reading does, and the envelope neither blocks nor waits for."""
    if full.zones <= unread.blocks:
        return set()
    conditions = {trait for trait in full.known if trait[0] == "if"}
    costs = {trait for trait in full.known if trait[0] in unread.known}
    misread = {trait for trait in unread.known if trait[0] == "if"} - conditions
    waits_in = unread.zones if unread.known else set()
    return (full.zones - unread.blocks - waits_in) | (full.known - unread.known - conditions - costs) | misread


def lines_to_compare(card):
    for number, face in enumerate(card.faces, 1):
        for line, text in face.abilities:
            # Below a level bar the compiler wraps an outline just as it does a full reading.
            is_below_bar = card.layout in ("class", "leveler") or "stationed(" in text
            if "before_the_game(" not in text and not (is_below_bar and "gains(" in text):
                yield face_term(card.name, number), line


def test_no_line_is_idle_where_its_full_reading_functions(shared):
    source = oracle_file(shared / "data" / "oracle-cards.jsonl.gz")
    names = random.Random(0).sample(every := sorted(set(source.names())), min(SAMPLE, len(every)))
    cards = list(dict.fromkeys(card for card in map(Pack().find, names) if card.supported and card.in_tournaments))
    faults = {}
    for start in range(0, len(cards), TOGETHER):
        group = cards[start : start + TOGETHER]
        full = functions(group)
        for outlined in (True, False):
            unread = functions([as_if_unread(card, source.record(card.name), outlined) for card in group])
            for face, line in (key for card in group for key in lines_to_compare(card)):
                if missed := overlooked(full[face, line], unread[face, line]):
                    faults[face.args, line, outlined] = missed
    print(len(cards), "cards,", sum(len(set(lines_to_compare(card))) for card in cards), "lines")
    assert len(cards) > len(names) / 2
    assert faults == {}
