"""Puts the rulebook's terms into English, with objects and players by name."""

from collections import defaultdict
from collections.abc import Iterable

from judgecall.rulebook.wording import english
from judgecall.scenario.model import Scenario
from judgecall.scenario.vocabulary import counter_name
from judgecall.solver.position import Position
from judgecall.terms import Term, Value, subterms, unchain

_NAMING_PREDICATES = ("shows/2", "label/2", "stack_ability/2", "is_trigger/1", "unknown/1", "bound/3")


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
    return counter_name(term) if term.signature == "pt/2" else None


class Namer:
    def __init__(self, scenario: Scenario, names: Iterable[Term] = ()) -> None:
        """`names` are face_has facts, which give the names of faces that no card prints."""
        self._players = [player.name for player in scenario.players]
        self._faces = {
            (card.name, number): face.name for card in scenario.cards for number, face in enumerate(card.faces, 1)
        }
        self._made_faces = {
            fact.args[0]: str(fact.term(1).args[0]) for fact in names if fact.term(1).signature == "name/1"
        }
        self._facts: dict[Value, dict[str, Value]] = defaultdict(dict)
        self._learned: set[frozenset[str]] = set()

    def learn(self, position: Position) -> None:
        """Takes note of the objects in this position. Positions of one line of play never reuse an identity."""
        for signature in _NAMING_PREDICATES:
            group = position.facts.get(signature)
            if group and group not in self._learned:
                self._learned.add(group)
                for fact in position.terms(signature):
                    key = str(fact.args[1]) if fact.name == "bound" else fact.name
                    self._facts[fact.args[0]][key] = fact.args[-1]

    def say(self, value: Value) -> str:
        return english(value, self._name)

    def _name(self, term: Term) -> str | None:
        match term.signature:
            case "p/1":
                return self._players[term.number(0) - 1]
            case "f/2":
                return self._faces[str(term.args[0]), term.number(1)]
            case "c/1":
                return str(term.args[0])
            case "h/2":
                return self._made_faces.get(term, "an ability")
            case "id/1":
                return self._object(term)
        return printed_form(term)

    def _object(self, identity: Term) -> str:
        facts = self._facts[identity]
        if "stack_ability" in facts:
            source = self.say(facts["this"]) if "this" in facts else "the game"
            return f"the {'trigger' if 'is_trigger' in facts else 'ability'} of {source}"
        faces = [term for term in subterms(facts.get("shows", 0)) if term.signature in ("f/2", "h/2")]
        name = self.say(faces[0]) if faces else "an unknown card" if "unknown" in facts else "the effect"
        return f"{name} ({facts['label']})" if "label" in facts else name
