"""Plays a scenario in judgecall."""

from functools import lru_cache

from judgecall.datalog.symbols import term_of
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.reader import read_data
from judgecall.scenario.vocabulary import counter_name
from judgecall.search.outcome import Outcome, Thing
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits

from faults.oracle_text import Json
from faults.positions import KEYWORDS, NAMELESS, Position, Result, counter_list, object_fact, player_facts
from faults.trials import Trial

LIMITS = Limits(positions=1_500)
"""In positions rather than seconds, so that every machine finds the same leads."""


def outcomes_of(data: Json) -> Result:
    try:
        scenario = read_data(data)
    except InvalidScenario as error:
        return Result(problem=error.problem)
    solving = Solving(scenario, LIMITS, unfolding=True).run()
    if solving.unsupported:
        return Result(problem=solving.unsupported[0].reasons[0])
    players = tuple(player.name for player in scenario.players)
    return Result({_position(outcome, players) for outcome in solving.outcomes.values()}, solving.complete)


@lru_cache(maxsize=16)
def played(trial: Trial) -> Result:
    return outcomes_of(trial.scenario())


def _position(outcome: Outcome, players: tuple[str, ...]) -> Position:
    facts = []
    for name, player in zip(players, outcome.players, strict=True):
        facts += (
            [f"{name} lost"] if player.has("lost") else player_facts(name, player.number("life"), _counters(player))
        )
    for thing in outcome.objects:
        if thing.zone == "exile" and thing.name == NAMELESS:
            facts.append(_object_fact(thing, players).replace(NAMELESS, _face_down_name(outcome, thing)))
        elif thing.zone != "command":
            facts += [_object_fact(thing, players)] * thing.copies
    return tuple(sorted(facts))


def _face_down_name(outcome: Outcome, thing: Thing) -> str:
    cards = map(term_of, outcome.node.position.facts["card/2"])
    return next(str(fact.term(1).args[0]) for fact in cards if fact.args[0] == thing.identity)


@lru_cache(maxsize=1 << 11)
def _object_fact(thing: Thing, players: tuple[str, ...]) -> str:
    is_hidden = thing.has("face_down") and thing.zone == "battlefield"
    return object_fact(
        players[thing.value("of").number(0) - 1],
        thing.zone,
        "token" if thing.has("token") else "face-down" if is_hidden else thing.name,
        pt=thing.zone == "battlefield" and "/".join(map(str, next(iter(thing.all("pt")), ()))),
        tapped=thing.has("tapped"),
        damage=thing.number("damage"),
        counters=counter_list(_counters(thing)),
        has=sorted(KEYWORDS.intersection(map(str, thing.values("keyword")))),
    )


def _counters(thing: Thing) -> dict[str, int]:
    return {counter_name(kind): count for kind, count in thing.counts("counters").items()}
