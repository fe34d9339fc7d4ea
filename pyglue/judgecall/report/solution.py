"""What `solve` found, in the form that `--json` prints. docs/json.md describes it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from judgecall.cards.card import name_key
from judgecall.report.answers import answers, layer_accounts, with_every_creature_type
from judgecall.report.board import Describer, Printed, open_parts
from judgecall.report.quantities import Quantity
from judgecall.rulebook.edition import EDITION
from judgecall.scenario.vocabulary import mana_text
from judgecall.search.account import account, reasons
from judgecall.search.assumptions import assuming, assumptions
from judgecall.search.illegality import standing
from judgecall.search.nodes import Stop
from judgecall.search.outcome import ZONE, Outcome, Thing
from judgecall.search.solving import Solving
from judgecall.search.unread import stating, unread_reasons
from judgecall.solver.naming import Namer
from judgecall.solver.vocabulary import Output, Word
from judgecall.terms import Term, Value

_MAY_BE_OPEN = ("life", "mana", "tapped", "damage", "zone", "pt")


@dataclass(frozen=True)
class Request:
    """What is wanted besides the outcomes."""

    why: tuple[str, ...] = ()
    """The objects whose layers to show."""
    quantity: Quantity | None = None
    maximize: bool = True
    every_permanent: bool = False
    """Whether to show the layers of every permanent too."""
    listing: bool = field(default=False, repr=False)
    """Whether to give each single position, rather than outcomes with open parts."""
    counting: bool = field(default=False, repr=False)
    """Whether to count those positions."""


def no_solution(verdict: str, message: str) -> dict[str, Any]:
    empty: dict[str, Any] = {
        "cards": [],
        "unread": [],
        "ignored": [],
        "assumptions": [],
        "answers": [],
        "best": None,
        "positions": None,
        "dropped_branches": 0,
        "dropped_because": [],
        "outcomes": [],
    }
    return {"verdict": verdict, "message": message, "complete": False, "rules_edition": EDITION, **empty}


def solution_data(solving: Solving, request: Request) -> dict[str, Any]:
    found = _measurable(solving, request.quantity) if request.quantity else list(solving.outcomes.values())
    uncountable = _uncountable(solving, request.quantity) if request.quantity else []
    solving.search.doubts += uncountable
    positions = _positions(solving, request.counting)
    verdict, message = standing(solving)
    dropped = solving.search.dropped if solving.finished else []
    printed = Printed(solving.engine.fixed)
    outcomes = [_outcome_data(solving, outcome, printed, request) for outcome in found]
    # Answering a claim can play on, so it comes first.
    answered = answers(solving)
    assumed = assumptions(solving, verdict)
    return no_solution(verdict, assuming(stating(message, solving.scenario.ignored), assumed)) | {
        "assumptions": assumed,
        "unread": list(map(asdict, unread_reasons(solving).values())),
        "ignored": list(map(asdict, solving.scenario.ignored)),
        "complete": solving.complete,
        "cards": [card.name for card in solving.scenario.cards],
        "answers": answered,
        "best": None if uncountable else _best(outcomes, request),
        "positions": positions if solving.complete else None,
        "dropped_branches": len(dropped),
        "dropped_because": sorted({reasons(solving, stop) for stop in dropped[:50]}),
        "outcomes": outcomes,
    }


def _positions(solving: Solving, counting: bool) -> int | None:
    """How many positions a player could tell apart, if that is known or wanted."""
    # Endings that read alike can stand for different positions, as when a hidden card is on top or at the bottom.
    outcomes = solving.final_positions
    if not counting and any(outcome.left_open for outcome in outcomes):
        return None
    with solving.within_limits():
        return len({position.key for position in solving.unfolded(outcomes)})
    return None


def _measurable(solving: Solving, quantity: Quantity) -> list[Outcome]:
    """The outcomes, split wherever the quantity reads an open part."""

    def task_for(outcome: Outcome) -> str | None:
        tasks = (
            task
            for thing in outcome.things.values()
            for aspect, task in thing.opened.items()
            if quantity.reads(aspect, thing.zone)
        )
        return next(tasks, None)

    with solving.within_limits():
        return list({part.key: part for part in solving.unfolded(solving.final_positions, task_for)}.values())
    return []


def _uncountable(solving: Solving, quantity: Quantity) -> list[Stop]:
    """A doubt for each outcome in which the quantity is the size of a library that was left out."""
    seat = next((seat for name, seat in solving.scenario.seats.items() if quantity.is_zone_of(name)), None)
    return [
        Stop(outcome.node, (Output.UNSUPPORTED(Word.LIBRARY_LEFT_OUT.term()),))
        for outcome in solving.outcomes.values()
        for thing in outcome.objects
        if seat and thing.is_left_out_library and (thing.value("owner"), thing.zone) == (seat, quantity.measure)
    ]


def _best(outcomes: list[dict[str, Any]], request: Request) -> dict[str, Any] | None:
    if request.quantity is None or not outcomes:
        return None
    totals = [request.quantity.of(outcome) for outcome in outcomes]
    value = (max if request.maximize else min)(total or 0 for total in totals) if set(totals) != {None} else None
    places = [place for place, total in enumerate(totals, 1) if (total or 0) == value]
    return {
        "quantity": str(request.quantity),
        "goal": "most" if request.maximize else "least",
        "value": value,
        "outcomes": places,
    }


def _outcome_data(solving: Solving, outcome: Outcome, printed: Printed, request: Request) -> dict[str, Any]:
    namer = solving.namer(outcome.node)
    history = account(solving, outcome.node)
    choices = [
        (moment, choice.term(1)) for moment, node in enumerate(outcome.node.line()) for choice in node.step.choices
    ]
    paid = {choice.args[0] for _, choice in choices if choice.signature == Word.TAPS_FOR_MANA}
    every_type = with_every_creature_type(solving, outcome)
    keys = set(map(name_key, request.why))
    named = [thing for thing in outcome.objects if keys & set(map(name_key, thing.names))]
    permanents = [thing for thing in outcome.objects if request.every_permanent and thing.zone == "battlefield"]
    layers = layer_accounts(solving, outcome, named + permanents)
    asked = [layers[thing.identity] for thing in named if layers]

    def in_words(untapped: Collection[Value]) -> list[dict[str, str]]:
        return [
            statement._asdict() for statement in Describer(outcome, namer, printed, untapped, every_type).statements()
        ]

    statements = in_words(())
    return {
        "players": [_unless_open(player, _player_data(player, namer)) for player in outcome.players],
        "objects": [
            _known_data(thing, namer, printed)
            | {"called": namer.say(thing.identity), "layers": layers.get(thing.identity)}
            for thing in outcome.objects
            if not (thing.has("unknown") and thing.zone == "library")
        ],
        "open": [part._asdict() for part in sorted(open_parts(outcome, namer))],
        "statements": statements,
        "statements_before_paying": in_words(paid) if paid else statements,
        "choices": [
            {"by": entry.chooser, "text": entry.text, "moment": moment}
            for entry, (moment, _) in zip((entry for entry in history if entry.chooser), choices, strict=True)
        ],
        "steps": [vars(entry).copy() for entry in history],
        "layers": [entry for place, entry in enumerate(asked) if entry not in asked[:place]],
    }


def _unless_open(thing: Thing, data: dict[str, Any]) -> dict[str, Any]:
    """What a choice has left open is null."""
    return data | {key: None for key in _MAY_BE_OPEN if key in data and Term(key) in thing.opened}


def _player_data(player: Thing, namer: Namer) -> dict[str, Any]:
    return {
        "name": namer.say(player.identity),
        "life": player.number("life"),
        "life_between": next(map(list, player.all("life_between")), None),
        "mana": mana_text(player.pool),
        "counters": player.counters,
        "won": player.has("won"),
        "lost": player.has("lost"),
    }


def _known_data(thing: Thing, namer: Namer, printed: Printed) -> dict[str, Any]:
    if thing not in printed.data or not thing.stands_alone:
        printed.data[thing] = _unless_open(thing, _object_data(thing, namer))
    return printed.data[thing]


def _object_data(thing: Thing, namer: Namer) -> dict[str, Any]:
    def said(aspect: str) -> list[str]:
        return [namer.say(value) for value in thing.values(aspect)]

    # Where the card data lacks them, they are a term that stands in for them.
    colors = [str(color).upper() for color in thing.values("color")]
    return {
        "card": thing.name,
        "called": namer.say(thing.identity),
        "count": thing.copies,
        "id": thing.value("label"),
        "zone": thing.zone,
        "perhaps_in": thing.zone if ZONE in thing.opened else None,
        **{key: next(iter(said(key)), None) for key in ("of", "owner", "attached_to")},
        "pt": "{}/{}".format(*thing.all("pt")[0]) if thing.has("pt") else None,
        **{key: thing.has(key) for key in ("tapped", "token", "attacking", "blocking", "face_down")},
        "damage": thing.number("damage"),
        "least_damage": thing.number("damage") if Term("damage") in thing.opened else None,
        "counters": thing.counters,
        "colors": colors if all(len(letter) == 1 for letter in colors) else None,
        "is": said("supertype") + said("type") + said("subtype"),
        "has": said("keyword"),
    }
