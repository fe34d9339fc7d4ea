"""Puts the rulebook's terms into English, with objects and players by name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from judgecall.rulebook.wording import english
from judgecall.scenario.model import Scenario
from judgecall.scenario.vocabulary import counter_name
from judgecall.solver.position import NO_FACTS, Facts, Position, anatomy
from judgecall.solver.vocabulary import Fact
from judgecall.terms import Term, Value, make, parse, subterms, unchain

_NAMING_PREDICATES = (
    Fact.SHOWS,
    Fact.LABEL,
    Fact.STACK_ABILITY,
    Fact.IS_TRIGGER,
    Fact.BLANK,
    Fact.UNSEEN,
    Fact.DEALT_FROM,
    Fact.BOUND,
    Fact.EFFECT,
    Fact.TOKEN,
)
_THIS = Term("this")
_ANY_CARD = Term("any_card")


def mana_symbols(run: Term) -> str:
    """A run of pips as it is printed: {2}{G}{G}."""
    return "".join(
        f"{{{pips.args[1]}}}" if pips.args[0] == Term("generic") else f"{{{_symbol(pips.term(0))}}}" * pips.number(1)
        for pips in unchain("and", run)
    )


def _symbol(symbol: Term) -> str:
    if symbol.name == "phyrexian":
        return f"{_symbol(symbol.term(0))}/P"
    if symbol.name == "hybrid":
        return f"{_symbol(symbol.term(0))}/{_symbol(symbol.term(1))}"
    return {"two_generic": "2", "snow_mana": "S"}.get(symbol.name, symbol.name.upper())


def printed_form(term: Term) -> str | None:
    """How cards print this term, where that isn't in words."""
    if all(link.signature == "pips/2" for link in unchain("and", term)):
        return mana_symbols(term)
    if term.signature == "boost/2" and all(term.term(place).signature == "n/1" for place in (0, 1)):
        return "gets " + counter_name(make("pt", term.term(0).args[0], term.term(1).args[0]))
    return counter_name(term) if term.signature == "pt/2" else None


@lru_cache(maxsize=1 << 11)
def _first_face(values: Value) -> Term | None:
    return next((term for term in subterms(values) if term.signature in ("f/2", "h/2")), None)


def face_names(facts: Iterable[str]) -> dict[Value, str]:
    """The name of each face, from facts of `face_has`."""
    named = (parse(fact) for fact in facts if ",name(" in fact)
    return {fact.args[0]: str(fact.term(1).args[0]) for fact in named if fact.term(1).name == "name"}


class Glossary:
    """The names that hold all game long, and the words for terms that need no others."""

    def __init__(self, scenario: Scenario, fixed: Facts) -> None:
        self.players = list(scenario.seats)
        self.faces = {
            (card.name, number): face.name
            for card in scenario.loaded_cards
            for number, face in enumerate(card.faces, 1)
        }
        self.made_faces = face_names(fact for fact in fixed.get(Fact.FACE_HAS, ()) if "(h(" in fact)
        self.keywords = {fact.args[0]: fact.term(1) for fact in map(parse, fixed.get(Fact.KEYWORD_OF, ()))}
        self.said: dict[Value, str] = {}


class Namer:
    """Names the objects of one line of play, whose positions never reuse an identity."""

    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._facts: dict[Value, dict[str, Value]] = defaultdict(dict)
        self._roles: dict[Value, dict[Value, list[Value]]] = defaultdict(lambda: defaultdict(list))
        self._learned: set[str] = set()
        self._latest: Facts = {}

    def learn(self, position: Position, task: str = "") -> None:
        """Takes note of the objects in this position, which `task` led to."""
        latest, self._latest = self._latest, position.facts
        for signature in _NAMING_PREDICATES:
            if position.facts.get(signature) is latest.get(signature):
                continue
            fresh = position.facts.get(signature, NO_FACTS) - self._learned
            self._learned |= fresh
            for fact in map(parse, sorted(fresh)):
                if signature is Fact.BOUND:
                    role = fact.term(1)
                    self._roles[fact.args[0]][role.args[1] if role.name == "local" else role].append(fact.args[2])
                elif signature is Fact.EFFECT:
                    self._facts[fact.args[0]]["made_by"] = next(iter(self._roles_in(task).get(_THIS, ())), "")
                else:
                    self._facts[fact.args[0]][signature] = fact.args[-1]

    def fork(self) -> "Namer":
        """One for a line that branches off here."""
        fork = Namer(self._glossary)
        fork._facts.update({thing: dict(facts) for thing, facts in self._facts.items()})
        for thing, roles in self._roles.items():
            fork._roles[thing].update({role: list(values) for role, values in roles.items()})
        fork._learned, fork._latest = set(self._learned), self._latest
        return fork

    def say(self, value: Value, task: str = "") -> str:
        """In the words of `task`'s spell or ability, "you" and "target creature" become who and what they were."""
        if isinstance(value, Term) and value.name == "id":
            return self._object(value)
        roles, said = self._roles_in(task), self._glossary.said
        if not roles and value in said:
            return said[value]
        words = english(value, lambda term: self._in_role(term, roles) or self._name(term))
        if not roles and all(term.signature != "id/1" for term in subterms(value)):
            said[value] = words
        return words

    def _roles_in(self, task: str) -> dict[Value, list[Value]]:
        identities = anatomy(task).identities if task else ()
        return self._roles[make("id", identities[0])] if identities else {}

    def _in_role(self, term: Term, roles: dict[Value, list[Value]]) -> str | None:
        if term.signature == "gains/1" and term.term(0).name not in ("keyword", "and"):
            # A granted ability has a "you" and a "this" of its own.
            return english(term, self._name)
        role = {"target/3": make("target", *term.args[:1]), "the/1": next(iter(term.args), term)}.get(
            term.signature, term
        )
        is_reference = term.signature in ("target/3", "the/1", "you/0", "this/0")
        return " and ".join(map(self.say, roles[role])) if is_reference and roles.get(role) else None

    def _name(self, term: Term) -> str | None:
        match term.signature:
            case "p/1":
                return self._glossary.players[term.number(0) - 1]
            case "f/2":
                return self._glossary.faces[str(term.args[0]), term.number(1)]
            case "c/1":
                return str(term.args[0])
            case "h/2":
                return self._glossary.made_faces.get(term) or self._ability(term, "an ability", "ability")
            case "id/1":
                return self._object(term)
        return printed_form(term)

    def _ability(self, handle: Value, plain: str, kind: str) -> str:
        keyword = self._glossary.keywords.get(handle)
        return f"the {keyword.name.replace('_', ' ')} {kind}" if keyword else plain

    def _object(self, identity: Term) -> str:
        facts = self._facts[identity]
        if Fact.STACK_ABILITY in facts:
            source = " and ".join(map(self.say, self._roles[identity].get(_THIS, ()))) or "the game"
            kind = "trigger" if Fact.IS_TRIGGER in facts else "ability"
            return f"{self._ability(facts[Fact.STACK_ABILITY], f'the {kind}', kind)} of {source}"
        if face := _first_face(facts.get(Fact.SHOWS, 0)):
            name = self.say(face)
            remarks = [str(facts[Fact.LABEL])] if Fact.LABEL in facts else []
            remarks += ["copy"] * (Fact.TOKEN in facts and face.name == "f")
            return name + "".join(f" ({remark})" for remark in remarks)
        if Fact.UNSEEN in facts and self._facts[facts[Fact.UNSEEN]].get(Fact.DEALT_FROM) != _ANY_CARD:
            return "a hidden card"
        if facts.keys() & {Fact.BLANK, Fact.UNSEEN}:
            return "an unknown card"
        return self.say(facts.get("made_by") or "the effect")
