"""What `solve` found, as data and as text for a person."""

from dataclasses import asdict
from typing import Any

from judgecall.report.account import Happening, account, namer_for, reasons, why_illegal, why_incomplete
from judgecall.report.board import Describer, mana_pool, name_of, pool_of, printed_characteristics
from judgecall.report.naming import Namer
from judgecall.scenario.vocabulary import counter_name
from judgecall.search.outcome import Outcome, Thing
from judgecall.search.solving import Solving
from judgecall.terms import parse


def describer_for(solving: Solving, outcome: Outcome) -> Describer:
    faces = [parse(fact) for fact in sorted(solving.search.engine.fixed.get("face_has/2", ()))]
    return Describer(outcome, namer_for(solving, outcome.node), printed_characteristics(faces))


def solution_data(solving: Solving) -> dict[str, Any]:
    verdict, message = "solved", ""
    if not solving.complete:
        verdict, message = why_incomplete(solving)
    elif not solving.outcomes:
        verdict, message = "illegal", why_illegal(solving)
    dropped = solving.search.dropped if solving.finished else []
    return {
        "verdict": verdict,
        "message": message,
        "complete": solving.complete,
        "dropped_branches": len(dropped),
        "dropped_because": sorted({reasons(solving, stop) for stop in dropped[:50]}),
        "outcomes": [_outcome_data(solving, outcome) for outcome in solving.outcomes.values()],
    }


def _outcome_data(solving: Solving, outcome: Outcome) -> dict[str, Any]:
    namer = namer_for(solving, outcome.node)
    players = sorted(
        (thing for thing in outcome.things.values() if thing.identity.name == "p"),
        key=lambda thing: thing.identity.number(0),
    )
    history = account(solving, outcome.node)
    return {
        "statements": describer_for(solving, outcome).statements(),
        "players": [
            {
                "name": namer.say(player.identity),
                "life": player.number("life"),
                "mana": mana_pool(pool_of(player)),
                "counters": _counters(player),
                "won": player.has("won"),
                "lost": player.has("lost"),
            }
            for player in players
        ],
        "objects": [
            _object_data(thing, namer)
            for thing in outcome.objects
            if not (thing.has("unknown") and thing.zone == "library")
        ],
        "choices": [{"by": entry.chooser, "text": entry.text} for entry in history if entry.chooser],
        "assumptions": [entry.text for entry in history if not entry.rule and not entry.chooser],
        "steps": [asdict(entry) for entry in history if entry.rule or entry.chooser],
    }


def _counters(thing: Thing) -> dict[str, int]:
    return {counter_name(kind): count for kind, count in thing.counts("counters").items()}


def _object_data(thing: Thing, namer: Namer) -> dict[str, Any]:
    def said(aspect: str) -> list[str]:
        return [namer.say(value) for value in thing.values(aspect)]

    return {
        "card": name_of(thing),
        "count": thing.copies,
        "id": thing.value("label"),
        "zone": thing.zone,
        "of": next(iter(said("of")), None),
        "owner": next(iter(said("owner")), None),
        "pt": "{}/{}".format(*thing.all("pt")[0]) if thing.has("pt") else None,
        "tapped": thing.has("tapped"),
        "token": thing.has("token"),
        "damage": thing.number("damage"),
        "counters": _counters(thing),
        "attached_to": next(iter(said("attached_to")), None),
        "colors": [str(color).upper() for color in thing.values("color")],
        "is": said("supertype") + said("type") + said("subtype"),
        "has": said("keyword"),
    }


def solution_text(data: dict[str, Any]) -> str:
    outcomes = data["outcomes"]
    lines = [data["title"]] if data["title"] else []
    if data["verdict"] != "solved":
        lines.append(f"{data['verdict']}: {data['message']}")
    if outcomes:
        counted = f"{len(outcomes)} outcome{'s' * (len(outcomes) != 1)}"
        lines.append(
            f"{counted}."
            if data["complete"]
            else f"{counted} found so far. The search is not complete: there may be others."
        )
        lines += _outcomes_text(outcomes, data["complete"])
        if count := data["dropped_branches"]:
            branches = "1 branch was" if count == 1 else f"{count} branches were"
            lines += _section(f"{branches} dropped, as a later action was impossible:", data["dropped_because"])
    return "\n".join(lines)


def _outcomes_text(outcomes: list[dict[str, Any]], complete: bool) -> list[str]:
    first = outcomes[0]
    common = [text for text in first["statements"] if all(text in outcome["statements"] for outcome in outcomes)]
    shared_steps = next(
        (
            place
            for place, steps in enumerate(zip(*(o["steps"] for o in outcomes), strict=False))
            if any(step != steps[0] for step in steps)
        ),
        min(len(o["steps"]) for o in outcomes),
    )
    lines = _section("Assumed:", list(dict.fromkeys(text for outcome in outcomes for text in outcome["assumptions"])))
    heading = "In the end:" if len(outcomes) == 1 else "In every outcome:" if complete else "In every outcome found:"
    lines += _section(heading, common)
    lines += _section(
        "Steps:" if len(outcomes) == 1 else "Steps that all share:", steps_text(first["steps"][:shared_steps])
    )
    for number, outcome in enumerate(outcomes if len(outcomes) > 1 else [], 1):
        own = [text for text in outcome["statements"] if text not in common] or ["nothing more"]
        lines += _section(
            f"Outcome {number}:", [*own, "by:", *("  " + step for step in steps_text(outcome["steps"][shared_steps:]))]
        )
    return lines


def steps_text(steps: list[dict[str, Any]]) -> list[str]:
    entries = [Happening(**step) for step in steps]
    return [
        f"{entry.rule:<8} {entry.text}" if entry.rule else f"{'choice':<8} {entry.chooser} chooses {entry.text}"
        for entry in entries
    ]


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *("  " + line for line in lines)] if lines else []
