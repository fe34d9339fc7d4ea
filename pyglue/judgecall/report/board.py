"""An outcome in words: one statement for each player, permanent and pile."""

from collections import Counter
from collections.abc import Iterator

from judgecall.report.naming import Namer
from judgecall.scenario.vocabulary import MANA_TYPES, counter_name
from judgecall.search.outcome import GAME, Outcome, Thing
from judgecall.terms import Term, Value, make

_CHARACTERISTICS = ("supertype", "type", "subtype", "color", "keyword")
_DESCRIBED = {
    *_CHARACTERISTICS,
    "zone",
    "of",
    "owner",
    "name",
    "pt",
    "ability",
    "mana_cost",
    "mana_value",
    "loyalty",
    "defense",
    "counters",
    "damage",
}


def mana_pool(counts: dict[str, int]) -> str:
    return "".join(f"{{{letter.upper()}}}" * counts.get(letter, 0) for letter in MANA_TYPES.values())


def pool_of(player: Thing) -> dict[str, int]:
    return {str(kind): count for kind, count in player.counts("mana").items()}


def name_of(thing: Thing) -> str:
    return " // ".join(map(str, thing.values("name"))) or (
        "unknown card" if thing.has("unknown") else "nameless object"
    )


class Describer:
    def __init__(self, outcome: Outcome, namer: Namer, printed: dict[str, set[Term]]) -> None:
        """`printed` has the characteristics that each name has before any effect."""
        self._outcome = outcome
        self._namer = namer
        self._printed = printed

    def statements(self) -> list[str]:
        found = [self._namer.say(aspect) for aspect in sorted(self._outcome.things[GAME].seen, key=str)]
        for identity, player in sorted(self._outcome.things.items(), key=lambda item: str(item[0])):
            if identity.name == "p":
                found += self._player(player)
        return found

    def _player(self, player: Thing) -> Iterator[str]:
        name = self._namer.say(player.identity)
        yield f"{name} has {player.number('life')} life"
        if pool := mana_pool(pool_of(player)):
            yield f"{name} has {pool} in their mana pool"
        yield from (f"{name} has {text}" for text in _counters(player))
        others = (aspect for aspect in player.seen if aspect.name not in ("life", "mana", "counters"))
        yield from sorted(f"{name} {self._namer.say(aspect)}" for aspect in others)
        objects = [
            thing for thing in self._outcome.objects if thing.value("of") == player.identity and thing.zone != "library"
        ]
        piles: Counter[tuple[bool, str, str]] = Counter()
        for thing in objects:
            piles[thing.zone != "battlefield", thing.zone, self.object(thing)] += thing.copies
        for (_, zone, text), count in sorted(piles.items()):
            counted = f"{count} × {text}" if count > 1 else text
            yield (
                f"{name} controls {counted}"
                if zone == "battlefield"
                else f"{name} has {counted} in {self._namer.say(Term(zone))}"
            )
        groups = self._outcome.libraries.get(player.identity, [])
        if not groups or any(set(group) != {""} for group in groups):
            yield f"{name}'s library, from the top: {'; '.join(map(_pile, groups)) or 'empty'}"

    def object(self, thing: Thing) -> str:
        name = name_of(thing)
        details = [*self._changes(thing, name), *_counters(thing)]
        if thing.has("damage"):
            details.append(f"{thing.number('damage')} damage")
        if thing.value("owner") not in (None, thing.value("of")):
            details.append(f"owned by {self._namer.say(thing.value('owner') or '')}")
        others = (
            aspect
            for aspect in thing.seen
            if aspect.name not in _DESCRIBED and not (aspect.name == "token" and name.endswith(" Token"))
        )
        details += sorted(self._namer.say(aspect) for aspect in others)
        size = " {}/{}".format(*thing.all("pt")[0]) if thing.has("pt") and thing.zone == "battlefield" else ""
        return name + size + (f" ({', '.join(details)})" if details else "")

    def _changes(self, thing: Thing, name: str) -> Iterator[str]:
        """How it differs from what is printed on a card of its name."""
        printed = self._printed.get(name, set())
        for kind in _CHARACTERISTICS:
            now = {aspect for aspect in thing.seen if aspect.name == kind}
            before = {aspect for aspect in printed if aspect.name == kind}
            yield from sorted(self._namer.say(aspect) for aspect in now - before)
            yield from sorted(
                f"{'without' if kind == 'keyword' else 'not'} {self._namer.say(aspect)}" for aspect in before - now
            )
        abilities = {aspect.args[0] for aspect in printed if aspect.name == "ability"}
        if gained := len(set(thing.values("ability")) - abilities):
            yield f"{gained} gained {'ability' if gained == 1 else 'abilities'}"
        if lost := len(abilities - set(thing.values("ability"))):
            yield f"{lost} lost {'ability' if lost == 1 else 'abilities'}"


def printed_characteristics(face_facts: list[Term]) -> dict[str, set[Term]]:
    faces: dict[Value, set[Term]] = {}
    for fact in face_facts:
        faces.setdefault(fact.args[0], set()).add(fact.term(1))
    return {str(name.args[0]): face for face in faces.values() for name in face if name == make("name", *name.args[:1])}


def _counters(thing: Thing) -> list[str]:
    return [
        f"{count} {counter_name(kind)} counter{'s' * (count != 1)}" for kind, count in thing.counts("counters").items()
    ]


def _pile(group: Counter[str]) -> str:
    cards = [
        ("unknown cards" if not name else f"{count} × {name}" if count > 1 else name)
        for name, count in sorted(group.items())
    ]
    return cards[0] if len(cards) == 1 else f"in any order: {', '.join(cards)}"
