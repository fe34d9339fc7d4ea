"""The commands that show the logic."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judgecall.cli.options import Run, question_options, rules_option
from judgecall.cli.printing import json_option, say, show
from judgecall.cli.running import exit_for
from judgecall.printable import one_line

if TYPE_CHECKING:
    from judgecall.scenario.files import Document

_MOST_TITLES = 20


def _taking(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> dict[int, int]:
    taking: dict[int, int] = {}
    for text in texts:
        match = re.fullmatch(r"([0-9]{1,9}) *[:=] *([0-9]{1,9})", text.strip())
        if not match or int(match[1]) in taking:
            raise click.BadParameter("give each step of the line once, with one of its answer sets, as in 12:2")
        taking[int(match[1])] = int(match[2])
    return taking


def _picked(documents: list["Document"], which: str | None) -> "Document":
    numbered = {str(number): document for number, document in enumerate(documents, 1)}
    words = (which or "").strip().casefold()
    fitting = {number: each for number, each in numbered.items() if words in each.title.casefold()}
    exact = [each for each in fitting.values() if words and each.title.casefold() == words]
    if words in numbered or len(exact) == 1 or (len(fitting) == 1 and not words.isdigit()):
        return numbered.get(words) or next(iter(exact or fitting.values()))
    listed = list((fitting or numbered).items())
    for number, document in listed[:_MOST_TITLES]:
        click.echo(f"{number:>4}  {one_line(document.title) or '(untitled)'}  [line {document.content.line}]", err=True)
    if len(listed) > _MOST_TITLES:
        click.echo(f"      and {len(listed) - _MOST_TITLES:,} more", err=True)
    raise click.UsageError("say which of these scenarios you mean with --scenario: its number, or words from its title")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--step", metavar="N", help="Such as 12, or 12.3 inside it.  [default: the first choice, or the last]")
@click.option("--list", "listing", is_flag=True, help="List the steps to choose from, or those inside --step.")
@click.option(
    "--take", "taking", metavar="STEP:K", multiple=True, callback=_taking, help="Go on with this step's answer set K."
)
@click.option("--scenario", metavar="WHICH", help="Its number in the file, or words from its title.")
@question_options
def asp(run: Run, file: Path, step: str | None, listing: bool, taking: dict[int, int], scenario: str | None) -> None:
    """Print one step of a scenario as a program that stock clingo solves.

    Steps are numbered along the line of play to the first outcome. --take follows another.

    Exit status: 0 if it was printed, 1 if there is no program, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.logic.export import Export, steps_text

    document = _picked(list(run.read([file])), scenario)
    (record,) = run.records(Export(run.limits, step, listing, taking), [document])
    if run.as_json or (listing and record["verdict"] == "exported"):
        show(record, run.as_json, steps_text)
    elif record["verdict"] != "exported":
        click.echo(one_line(f"{record['verdict']}: {record['message']}"), err=True)
    else:
        if record["message"]:
            click.echo(one_line(record["numbering"]), err=True)
        # clingo must get each name as it is, but a terminal must get no control codes.
        say(record["program"].rstrip()) if sys.stdout.isatty() else click.echo(record["program"].encode(), nl=False)
    exit_for(Counter([record["verdict"]]), "exported")


@click.command()
@click.argument("wanted", metavar="NUMBER_OR_NAME")
@rules_option
@json_option
def rule(wanted: str, as_json: bool) -> None:
    """Show a rule and the ASP that implements it, or the ASP that defines a name."""
    from judgecall.logic.citations import name_data, rule_data, rule_text
    from judgecall.rulebook.edition import EDITION
    from judgecall.scenario.fields import shown

    tidied = re.sub(r"^(cr|rule) *(?=\d)|\.$|/\d+$", "", wanted.strip().lower())
    found = rule_data(tidied) or name_data(tidied.replace(" ", "_"))
    if found is None:
        raise click.UsageError(
            f"the rules of {EDITION} have no rule {shown(wanted)}, and asp/ has no such name. "
            "Write a number as in 106.7 or 613.4c"
        )
    show(found, as_json, rule_text, multiline=["passages", "helpers"])
