"""Marks the references that the text calls cards. The rulebook says which object is then read."""

from judgecall.oracle.nouns import has_head
from judgecall.terms import Term, make

_READERS = {"total", "greatest", "distinct", "copy_of", "sharing"}
_REFERENCES = {"the", "host", "this_way"}


def as_called(reference: Term, noun: Term, description: Term, reader: Term) -> Term:
    """What a pronoun with this noun gives to `reader`, where it stands for something of this description."""
    # "Its mana value" keeps the noun that it leans on, where "its power" speaks of a creature.
    inherited = noun.name == "stat" and reader.args[:1] == (Term("mana_value"),) and has_head(description, "cards")
    is_read = reader.name in _READERS or (reader.name == "exists" and has_head(reader.term(0), "this_way"))
    return _card(reference) if is_read and (has_head(noun, "cards") or inherited) else reference


def marking_cards(term: Term) -> Term:
    """For "if it's a creature card" and "each creature card exiled this way"."""
    if term.signature == "and/2" and (has_head(term.term(1), "cards") or term.term(0).name == "card_of"):
        return make("and", _card(term.term(0)), _card(term.term(1)))
    return term


def _card(reference: Term) -> Term:
    return make("card_of", reference) if reference.name in _REFERENCES else reference
