"""The commands that need no scenario file."""

import json
from collections import Counter
from typing import Any, BinaryIO

import click

from judgecall.cli.explanation import Explanation, explanation_options
from judgecall.cli.options import Run, question_options
from judgecall.cli.printing import say, show
from judgecall.cli.running import exit_for

_DECKLIST = click.File("rb")
_MAX_DECKLIST_BYTES = 1_000_000


@click.command()
@click.option("--mine", "-m", metavar="CARD", multiple=True, help='A permanent of Alice\'s, as in "CARD (tapped)".')
@click.option("--theirs", "-t", metavar="CARD", multiple=True, help="A permanent of Bob's.")
@click.option("--hand", metavar="CARD", multiple=True, help="A card in Alice's hand, whose mana must really be paid.")
@click.option("--their-hand", metavar="CARD", multiple=True)
@click.option("--graveyard", metavar="CARD", multiple=True)
@click.option("--their-graveyard", metavar="CARD", multiple=True)
@click.option("--deck", type=_DECKLIST, help="A file with Alice's decklist. What isn't elsewhere is her library.")
@click.option("--their-deck", type=_DECKLIST)
@click.option("--format", help="constructed or commander.  [default: constructed]")
@click.option("--life", type=int, help="Alice's life total.")
@click.option("--their-life", type=int)
@click.option("--their-turn", is_flag=True, help="It is Bob's turn rather than Alice's.")
@click.option("--step", help="Where play starts.  [default: main1]")
@click.option("--do", "-d", metavar="ACTION", multiple=True, help='What is done, in order, as in "cast CARD -> Bob".')
@click.option("--choose", metavar="WORDS", multiple=True, help="Settle an open choice.")
@click.option("--can", metavar="ACTION", multiple=True, help="Ask whether this is legal afterwards.")
@click.option("--triggers", metavar="NAME", multiple=True, help="Ask whether an ability of this card triggers.")
@click.option(
    "--claim", metavar="CLAIM", multiple=True, help='Ask whether this is true, as in "{player: Bob, life: 18}".'
)
@click.option("--yaml", "as_yaml", is_flag=True, help="Print the question as a scenario instead of answering it.")
@question_options
@explanation_options
def ask(run: Run, explanation: Explanation, as_yaml: bool, **options: Any) -> None:
    """Answer a question given as options. You are Alice, and your opponent is Bob."""
    from judgecall.batch.jobs import Solve
    from judgecall.scenario.documents import InvalidScenario, dump, from_data
    from judgecall.scenario.files import Document

    try:
        scenario, questions = _scenario(options, run.ignore_unread)
    except InvalidScenario as error:
        raise click.UsageError(error.problem) from None
    if as_yaml:
        return say(dump(scenario).rstrip())
    (record,) = run.records(Solve(run.limits, explanation.request()), [Document("", from_data(scenario))])
    if record["verdict"] == "invalid":
        raise click.UsageError(record["message"].removeprefix(":1: "))
    for answer, question in zip(record["answers"], questions, strict=False):
        answer["claim"] = question
    show(record, run.as_json, explanation.text)
    exit_for(Counter([record["verdict"]]), "solved")


def _scenario(options: dict[str, Any], ignore_unread: bool) -> tuple[dict[str, Any], list[str]]:
    """The scenario, and each of its claims in words."""
    from judgecall.scenario import shorthand

    players: dict[str, dict[str, Any]] = {"Alice": {}, "Bob": {}}
    for player, whose, permanents in (("Alice", "", "mine"), ("Bob", "their_", "theirs")):
        for zone, option in (("battlefield", permanents), ("hand", f"{whose}hand"), ("graveyard", f"{whose}graveyard")):
            if options[option]:
                players[player][zone] = list(map(shorthand.entry, options[option]))
        if options[f"{whose}life"] is not None:
            players[player]["life"] = options[f"{whose}life"]
        if options[f"{whose}deck"]:
            players[player]["deck"] = _decklist(options[f"{whose}deck"])
    claims = {
        **{f"can {action}?": {"can": shorthand.action(action)} for action in options["can"]},
        **{f"does {name} trigger?": {"triggered": name} for name in options["triggers"]},
        **{claim: shorthand.mapping(claim) for claim in options["claim"]},
    }
    # The same claim in other words is answered once, so it gets one label.
    claims = dict({repr(claim): (words, claim) for words, claim in claims.items()}.values())
    scenario = {
        "format": options["format"],
        "players": players,
        "active": "Bob" * options["their_turn"],
        "step": options["step"],
        "ignore_unread": ignore_unread,
        "actions": [shorthand.action(action) for action in options["do"]],
        "choose": list(options["choose"]),
        "expect": [{"always": list(claims.values())}] * bool(claims),
    }
    return {key: value for key, value in scenario.items() if value}, list(claims)


def _decklist(file: BinaryIO) -> str:
    content = file.read(_MAX_DECKLIST_BYTES + 1)
    if len(content) > _MAX_DECKLIST_BYTES:
        raise click.UsageError(f"{file.name} is too big for a decklist: the limit is {_MAX_DECKLIST_BYTES:,} bytes")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise click.UsageError(f"{file.name}:{line}: this line isn't UTF-8; save the file as UTF-8") from None
    return "".join(f"{line.rstrip()}\n" for line in text.splitlines())


@click.command()
def schema() -> None:
    """Print a JSON Schema of the scenario format, for editors."""
    from judgecall.scenario.schema import scenario_schema

    say(json.dumps(scenario_schema(), indent=1))
