"""The `judgecall` command."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

DEFAULT_TIMEOUT = 60.0
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone on standard output.")
_timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=DEFAULT_TIMEOUT,
    show_default=True,
    help="Seconds for each scenario.",
)
_jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=os.cpu_count() or 1,
    help="Scenarios to run at once. [default: one a core]",
)


def _show(data: dict[str, Any], as_json: bool, as_text: Callable[[dict[str, Any]], str]) -> None:
    if as_json:
        click.echo(json.dumps(data))
    else:
        # A scenario's own text must not reach the terminal as control codes, nor fail on a narrow encoding.
        text = "".join(
            letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in as_text(data)
        )
        click.echo(text.encode(sys.stdout.encoding or "utf-8", "replace").decode(sys.stdout.encoding or "utf-8"))


def _exit_code(verdicts: Counter[str], good: str) -> int:
    return 2 if verdicts["invalid"] else int(verdicts[good] < verdicts.total())


@click.group()
@click.version_option(package_name="judgecall")
def main() -> None:
    """A rules checker for Magic: The Gathering. It lists every legal outcome of a scenario, with the rules."""


@main.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@_jobs_option
@_timeout_option
@_json_option
def solve(file: Path, jobs: int, timeout: float, as_json: bool) -> None:
    """List every outcome of each scenario in FILE.

    Exit status: 0 if every search was complete, 1 if not, 2 for invalid input.
    """
    from judgecall.report.solution import solution_text
    from judgecall.verify.batch import solve_paths

    statuses: Counter[str] = Counter()
    for record in solve_paths([file], jobs, timeout):
        if statuses and not as_json:
            click.echo("\n" + "=" * 72)
        statuses[record["status"]] += 1
        _show(record, as_json, solution_text)
    sys.exit(_exit_code(statuses, "solved"))


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@_jobs_option
@_timeout_option
@_json_option
def check(paths: tuple[Path, ...], jobs: int, timeout: float, as_json: bool) -> None:
    """Give a verdict on each scenario in these files and folders.

    Exit status: 0 if all hold, 1 for any other verdict, 2 for invalid input.
    """
    from judgecall.verify.batch import check_paths

    verdicts: Counter[str] = Counter()
    for record in check_paths(paths, jobs, timeout):
        verdicts[record["verdict"]] += 1
        _show(record, as_json, _verdict_text)
    if not as_json:
        click.echo(
            f"\n{verdicts.total()} checked: "
            + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        )
    sys.exit(_exit_code(verdicts, "holds"))


def _verdict_text(record: dict[str, Any]) -> str:
    lines = [f"{record['verdict']:<12}{record['title'] or '(untitled)'}  [{record['file']}:{record['line']}]"]
    details = [record["message"]] * bool(record["message"])
    details += ["counterexample:"] * bool(record["counterexample"]) + ["  " + step for step in record["counterexample"]]
    return "\n".join(lines + [" " * 12 + line for line in details])


@main.command()
@click.argument("name", nargs=-1, required=True)
@_json_option
def card(name: tuple[str, ...], as_json: bool) -> None:
    """Show how the card NAME was understood, or which line wasn't.

    Exit status: 0 if it is supported, 1 if not, 2 if no card has that name.
    """
    from judgecall.cards.catalog import catalog
    from judgecall.report.card import card_data, card_text
    from judgecall.scenario.fields import shown, suggestion

    wanted = " ".join(name)
    found = catalog().find(wanted)
    if found is None:
        raise click.UsageError(f"no card is called {shown(wanted)}.{suggestion(wanted, catalog().names())}")
    _show(card_data(found), as_json, card_text)
    sys.exit(0 if found.supported else 1)


@main.command()
@_json_option
def coverage(as_json: bool) -> None:
    """Say how many cards are supported, and what blocks the most."""
    from judgecall.cards.catalog import catalog
    from judgecall.cards.coverage import measure
    from judgecall.report.card import coverage_data, coverage_text

    _show(coverage_data(measure(catalog().cards())), as_json, coverage_text)
