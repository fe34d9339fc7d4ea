"""Finds what each pronoun of an ability points back to, or refuses."""

from dataclasses import dataclass, field, replace

from judgecall.oracle.sentences import Unresolved
from judgecall.terms import Term, subterms

MARKERS = {"mention/3", "aimed/4", "some/4", "every/3", "party/3", "pronoun/3", "measured/3"}
_ANSWERS = {
    "object": {"object", "either", "made"},
    "objects": {"objects", "made"},
    "player": {"player"},
    "either": {"object", "player", "either"},
}
_YOU = Term("you")
_ANY_NOUN = {"anything", "stat", "dealer"}


@dataclass(frozen=True, eq=False)
class Mention:
    marker: str
    start: int
    end: int
    kind: str
    description: Term
    mode: Term | None = None
    buried: bool = False
    """It is part of another object's description."""
    clause: Term | None = None
    sentence_subject: Term | None = None
    """The position of the object that is the subject of its clause."""
    deals: bool = False
    event: Term | None = None
    role: str = ""
    depth: int = 0
    """How many event patterns enclose it."""

    @property
    def position(self) -> Term:
        return Term("at", (self.start, self.end))


@dataclass
class Mentions:
    is_spell: bool
    everything: dict[tuple[str, Term], Mention] = field(default_factory=dict)
    _antecedents: dict[Mention, Mention] = field(default_factory=dict)

    def collect(self, term: Term, around: Mention) -> None:
        """Records the mentions in `term`. `around` carries what is known of its surroundings."""
        if term.signature == "gains/1":
            return
        if term.signature in MARKERS:
            at = term.term(0)
            kind = "amount" if term.name == "measured" else term.term(1).name
            found = replace(
                around, marker=term.name, start=at.number(0), end=at.number(1), kind=kind, description=term.term(-1)
            )
            self.everything[term.name, at] = found
            if kind != "amount":
                around = replace(around, buried=around.buried or kind in ("object", "objects", "either"), role="")
        around = _within(term, around)
        for index, argument in enumerate(term.args):
            if isinstance(argument, Term):
                role = ("", "subject", "other_party")[index] if term.signature == "event/3" else around.role
                self.collect(argument, replace(around, role=role) if role != around.role else around)

    def of(self, marker: Term) -> Mention:
        return self.everything[marker.name, marker.term(0)]

    def before(self, mention: Mention) -> list[Mention]:
        """What `mention` could point back to, nearest first."""
        earlier = [m for m in self.everything.values() if m.end <= mention.start and m.mode in (None, mention.mode)]
        return sorted(earlier, key=lambda other: (-other.end, other.start))

    def source(self, mention: Mention) -> Mention:
        """`mention` itself, or what it stands for if it is a pronoun."""
        if mention.marker != "pronoun":
            return mention
        if mention not in self._antecedents:
            self._antecedents[mention] = self.source(self._antecedent(mention))
        return self._antecedents[mention]

    def is_this(self, mention: Mention) -> bool:
        return self.source(mention).description.name in ("this", "this_in")

    def _antecedent(self, pronoun: Mention) -> Mention:
        if pronoun.kind == "player":
            return self._player(pronoun)
        candidates = [m for m in self.before(pronoun) if not m.buried and self._answers(m, pronoun)]
        if pronoun.description.name not in _ANY_NOUN:
            candidates = [m for m in candidates if not self.is_this(m) and self.could_be(m, pronoun.description)]
        elif pronoun.kind == "object":
            return self._it(pronoun, candidates)
        elif pronoun.kind == "either":
            candidates = [m for m in candidates if not self.is_this(m) and m.description != _YOU]
        if not candidates:
            raise Unresolved("a pronoun with nothing before it")
        return candidates[0]

    def _answers(self, mention: Mention, pronoun: Mention) -> bool:
        if mention.marker == "every" and mention.kind == "object":
            # "Each creature" is "it" within its own clause, and "they" afterwards.
            return pronoun.kind == ("object" if mention.clause == pronoun.clause else "objects")
        return mention.kind in _ANSWERS[pronoun.kind]

    def could_be(self, mention: Mention, noun: Term) -> bool:
        """Whether the description of `mention` has the noun, or is too open to rule it out."""
        words = set(subterms(self.source(mention).description))
        names = {word.name for word in words}
        if noun.name == "spells":
            return "spells" in names
        if noun.name in ("cards", "sources"):
            return True
        if noun.name == "permanents" and noun.args[0] == Term("anything"):
            return "spells" not in names
        types = {word for word in words if word.signature == "type/1"}
        wanted = {word for word in subterms(noun) if word.signature in ("type/1", "subtype/1")}
        return bool(wanted & words) or not (types or "spells" in names)

    def _player(self, pronoun: Mention) -> Mention:
        for mention in self.before(pronoun):
            if mention.kind in ("player", "players") and mention.description != _YOU:
                return mention
            if mention.kind == "either" and not mention.buried:
                return mention
        raise Unresolved("that player")

    def _it(self, pronoun: Mention, candidates: list[Mention]) -> Mention:
        noun = pronoun.description.name
        if noun == "dealer":
            dealers = [m for m in candidates if m.deals and m.position == m.sentence_subject]
            candidates = dealers or candidates
        if not candidates:
            raise Unresolved("it")
        nearest = candidates[0]
        subject = next((m for m in candidates if m.position == nearest.sentence_subject), nearest)
        if self.source(subject) is not self.source(nearest) and not (self.is_spell and self.is_this(subject)):
            if noun == "stat" and pronoun.sentence_subject == subject.position:
                return subject
            if noun == "stat" or not self.is_this(subject):
                raise Unresolved("it")
        rivals = [m for m in candidates if nearest.event and m.event == nearest.event and m.marker == "party"]
        if len(rivals) > 1:
            # Of two objects in a trigger condition, "it" is the first only if that is the source or its host.
            if rivals[-1].description.name not in ("this", "host"):
                raise Unresolved("it")
            return rivals[-1]
        return nearest


def _within(term: Term, around: Mention) -> Mention:
    match term.signature:
        case "mode/2":
            return replace(around, mode=term)
        case "clause/2":
            return replace(around, clause=term.term(0))
        case "of/2" if term.term(0).signature in MARKERS:
            deals = any(inner.signature == "deal/3" for inner in subterms(term.args[1]))
            return replace(around, sentence_subject=term.term(0).term(0), deals=deals)
        case "event/3":
            return replace(around, event=term)
        case "triggered/2" | "replaces/2" if term.args[0] != Term("that_is_done"):
            return replace(around, depth=around.depth + 1)
    return around
