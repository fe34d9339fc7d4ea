"""The noun phrases of one ability, in the order of its text."""

from abc import ABC, abstractmethod
from dataclasses import replace

from judgecall.oracle.mentions import MARKERS, Mention, find_mentions
from judgecall.terms import Term, found_in, make, subterms

YOU = Term("you")
CREATED = make("this_way", Term("created"))
DRAWN = make("this_way", Term("drawn"))
GIVEN_UP = {"sacrifice", "discard"}


class Discourse(ABC):
    def __init__(self, ability: Term, is_spell: bool) -> None:
        self.is_spell = is_spell
        self._by_position = {(mention.marker, mention.position): mention for mention in find_mentions(ability)}
        self.ordered = sorted(self._by_position.values(), key=lambda mention: (mention.start, -mention.end))
        self.pronouns = [mention for mention in self.ordered if mention.marker == "pronoun"]
        self.defines_itself = ability.name == "static" and ability.term(0).name == "defining"
        self.clauses = found_in(ability, "clause/2")
        self.choices = found_in(ability, "if/2", "if/3")
        self._sources: dict[Mention, Mention] = {}

    def of(self, marker: Term) -> Mention:
        return self._by_position[marker.name, marker.term(0)]

    def before(self, mention: Mention) -> list[Mention]:
        """What `mention` could point back to, nearest first."""
        earlier = [m for m in self.ordered if m.end <= mention.start and m.place.mode in (None, mention.place.mode)]
        return sorted(earlier, key=lambda other: (-other.end, other.start))

    def clauses_between(self, start: int, pronoun: Mention) -> list[Term]:
        """The clauses of its mode that begin at or after `start` and end before the pronoun, nearest first."""
        mode = pronoun.place.mode
        earlier = [c for c in self.clauses if start <= c.term(0).number(0) and c.term(0).number(1) <= pronoun.start]
        return [clause for clause in reversed(earlier) if mode is None or clause in subterms(mode)]

    def source(self, mention: Mention) -> Mention:
        """`mention` itself, or what it stands for if it is a pronoun."""
        if mention.marker != "pronoun":
            return mention
        if mention not in self._sources:
            self._sources[mention] = self.source(self._antecedent(mention))
        return self._sources[mention]

    def is_this(self, mention: Mention) -> bool:
        return self.source(mention).description.name in ("this", "this_in")

    def is_same(self, first: Mention, second: Mention) -> bool:
        return self.source(first) is self.source(second) or (self.is_this(first) and self.is_this(second))

    def targets_for_each(self, players: Mention) -> list[Mention]:
        """The targets that "for each opponent" multiplies: those that "that player" controls or owns."""
        if players.kind != "player" or players.parent.name != "for_every":
            return []
        holders = [p for p in self.pronouns if p.kind == "player" and p.parent.name in ("controlled_by", "owned_by")]
        return [
            target
            for target in self.ordered
            if target.marker == "aimed" and target.place.unit == players.place.unit
            if any(target.start <= p.start < target.end and self.source(p) is players for p in holders)
        ]

    def is_one_of_several(self, target: Mention) -> bool:
        if target.marker != "aimed" or target.place.unit is None:
            return False
        return any(target in self.targets_for_each(players) for players in self.ordered)

    @abstractmethod
    def _antecedent(self, pronoun: Mention) -> Mention:
        """The mention that a pronoun points back to, which may be another pronoun."""


def needs_x(mention: Mention, pronoun: Mention) -> bool:
    """In "create X tokens, where X is its power", the tokens come too late to be "it"."""
    sentence = pronoun.place.defining
    if sentence is None or mention.term not in subterms(sentence):
        return False
    return mention.kind == "made" or Term("x") in subterms(mention.term)


def unmentioned(pronoun: Mention, meaning: Term) -> Mention:
    """For a pronoun that means something which the text has made no mention of, such as the source."""
    return replace(pronoun, marker="mention", term=make("mention", *pronoun.term.args[:2], meaning))


def deed_of(clause: Term) -> Term:
    """The instruction itself, without who does it or what it makes."""
    deed = clause.term(1)
    while deed.signature in (*MARKERS, "of/2", "by/2", "making/2"):
        deed = deed.term(-1)
    return deed
