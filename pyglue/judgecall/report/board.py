"""An outcome in words: one statement for each player, permanent and pile."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from judgecall.datalog.symbols import parts, term_of
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario.vocabulary import mana_text
from judgecall.search.outcome import GAME, UNKNOWN_CARD, ZONE, LibraryCard, Outcome, Thing
from judgecall.solver.naming import Namer
from judgecall.solver.position import Facts
from judgecall.solver.vocabulary import Fact
from judgecall.terms import Term, Value

_CHARACTERISTICS = ("supertype", "type", "subtype", "color", "keyword")
_UNREMARKABLE = {*_CHARACTERISTICS, "zone", "of", "owner", "name", "pt", "ability", "mana_cost", "mana_value"}
_UNREMARKABLE |= {"loyalty", "defense", "counters", "damage"}
_MOST_OPTIONS = 16
_PLURALS = {"card as listed": "more cards, as listed", "hidden card": "hidden cards"}


class Statement(NamedTuple):
    subject: str
    """A column of the table of differences."""
    value: str
    sentence: str


class Printed:
    """What each name has before any effect, and how the things that were described so far differ from that."""

    def __init__(self, fixed: Facts) -> None:
        faces: dict[str, list[str]] = defaultdict(list)
        for fact in fixed.get(Fact.FACE_HAS, ()):
            faces[parts[fact][1]].append(parts[fact][2])
        self._faces = {
            term_of(aspect).args[0]: faces[face]
            for face in sorted(faces)
            for aspect in faces[face]
            if aspect.startswith("name(")
        }
        self.data: dict[Thing, dict[str, Any]] = {}
        self.states: dict[tuple[Thing, bool, bool], str] = {}

    def of(self, name: str) -> set[Term]:
        return {term_of(aspect) for half in name.split(" // ") for aspect in self._faces.get(half, ())}


class OpenPart(NamedTuple):
    text: str
    among: list[str]

    @property
    def sentence(self) -> str:
        options = [f"{count} × " * (count > 1) + name for name, count in Counter(self.among).items()]
        if len(options) > _MOST_OPTIONS:
            options[_MOST_OPTIONS - 1 :] = [f"and {len(options) - _MOST_OPTIONS + 1} more"]
        return f"{self.text}: {'; '.join(options)}" if options else self.text


def open_parts(outcome: Outcome, namer: Namer) -> list[OpenPart]:
    return [
        OpenPart(namer.say(words), sorted(map(namer.say, choice.values("among"))))
        for choice in outcome.open_parts
        for words in choice.values("open_part")
    ]


@dataclass
class Describer:
    outcome: Outcome
    namer: Namer
    printed: Printed
    untapped: Collection[Value] = ()
    """The objects that are described as if they were."""
    of_every_type: Collection[Value] = ()

    def statements(self) -> list[Statement]:
        game = sorted(self.namer.say(aspect) for aspect in self.outcome.things[GAME].seen)
        found = [Statement("the game", text, text) for text in game]
        for player in self.outcome.players:
            name = self.namer.say(player.identity)
            found += [*self._player(player, name), *self._objects(player, name)]
        left = sorted(open_parts(self.outcome, self.namer))
        return found + [Statement("left open", part.sentence, f"Left open: {part.sentence}") for part in left]

    def _player(self, player: Thing, name: str) -> Iterator[Statement]:
        if player.has("life"):
            life = player.number("life")
            yield Statement(f"{name}'s life", str(life), f"{name} has {life} life")
        if pool := mana_text(player.pool):
            yield Statement(f"{name}'s mana", pool, f"{name} has {pool} in their mana pool")
        yield from (Statement(name, text, f"{name} has {text}") for text in _counters(player))
        others = sorted(
            self.namer.say(aspect) for aspect in player.seen if aspect.name not in ("life", "mana", "counters")
        )
        yield from (Statement(name, text, f"{name} {text}") for text in others)

    def _objects(self, player: Thing, name: str) -> Iterator[Statement]:
        piles: Counter[tuple[bool, bool, str, str, str]] = Counter()
        for thing in self.outcome.objects:
            if thing.value("of") == player.identity and thing.zone != "library":
                where = thing.zone != "battlefield", ZONE in thing.opened, thing.zone
                piles[*where, thing.name, self._state(thing)] += thing.copies
        for (elsewhere, is_open, zone, card, state), count in sorted(piles.items()):
            times = f"{count} × " * (count > 1)
            place = f" {'on' if zone == 'stack' else 'in'} {self.namer.say(Term(zone))}" * elsewhere
            verb = ("controls", "has", "may still control", "may still have")[elsewhere + 2 * is_open]
            value = "perhaps " * is_open + times + ((state + place).strip() or "on the battlefield")
            yield Statement(f"{name}'s {card}", value, f"{name} {verb} {times}{card}{state}{place}")
        groups = self.outcome.libraries.get(player.identity, [])
        if not groups or any(set(group) != {LibraryCard(UNKNOWN_CARD, ())} for group in groups):
            order = "; ".join(map(self._pile, groups)) or "empty"
            yield Statement(f"{name}'s library", order, f"{name}'s library, from the top: {order}")

    def _pile(self, group: Counter[LibraryCard]) -> str:
        cards = sorted(self._library_cards(sort, count) for sort, count in group.items())
        return cards[0] if len(cards) == 1 else f"in any order: {', '.join(cards)}"

    def _library_cards(self, sort: LibraryCard, count: int) -> str:
        known = f" ({', '.join(map(self.namer.say, sort.known))})" * bool(sort.known)
        if sort.name == UNKNOWN_CARD and count > 1:
            return f"unknown cards{known}"
        if sort.name in _PLURALS and count > 1:
            return f"{count} {_PLURALS[sort.name]}{known}"
        return f"{count} × " * (count > 1) + sort.name + known

    def _state(self, thing: Thing) -> str:
        key = thing, thing.identity in self.untapped, thing.identity in self.of_every_type
        known = self.printed.states
        if key not in known or not thing.stands_alone:
            known[key] = self._state_in_words(thing)
        return known[key]

    def _state_in_words(self, thing: Thing) -> str:
        name = thing.name
        details = [*self._changes(thing, name), *_counters(thing)]
        if Term("damage") in thing.opened:
            details.append(f"{thing.number('damage')} or more damage" if thing.has("damage") else "perhaps damaged")
        elif thing.has("damage"):
            details.append(f"{thing.number('damage')} damage")
        if (owner := thing.value("owner")) not in (None, thing.value("of")):
            details.append(f"owned by {self.namer.say(owner or '')}")
        unremarkable = _UNREMARKABLE | {
            "token" * name.endswith(" Token"),
            "tapped" * (thing.identity in self.untapped),
        }
        details += sorted(self.namer.say(aspect) for aspect in thing.seen if aspect.name not in unremarkable)
        size = " {}/{}".format(*thing.all("pt")[0]) if thing.has("pt") and thing.zone == "battlefield" else ""
        return size + (f" ({', '.join(details)})" if details else "")

    def _changes(self, thing: Thing, name: str) -> Iterator[str]:
        """How it differs from what is printed on a card of its name."""
        printed = self.printed.of(name)
        for kind in _CHARACTERISTICS:
            now = {aspect for aspect in thing.seen if aspect.name == kind}
            before = {aspect for aspect in printed if aspect.name == kind}
            gained = now - before
            if kind == "subtype" and thing.identity in self.of_every_type:
                yield "every creature type"
                gained = {aspect for aspect in gained if subtype_lists().get(str(aspect.args[0])) != "creature"}
            yield from sorted(self.namer.say(aspect) for aspect in gained)
            yield from sorted(
                f"{'without' if kind == 'keyword' else 'not'} {self.namer.say(gone)}" for gone in before - now
            )
        abilities = {aspect.args[0] for aspect in printed if aspect.name == "ability"}
        held = set(thing.values("ability"))
        for count, word in ((len(held - abilities), "gained"), (len(abilities - held), "lost")):
            if count:
                yield f"{count} {'ability' if count == 1 else 'abilities'} {word}"


def _counters(thing: Thing) -> list[str]:
    return [f"{count} {kind} counter{'s' * (count != 1)}" for kind, count in thing.counters.items()]
