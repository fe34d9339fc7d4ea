"""Plays cards in ways that can show a wrong answer, and prints the leads that haven't been triaged."""

import json
import os
import random
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import click
from faults.leads import Finding, triaged
from faults.oracle_text import records
from judgecall.batch.jobs import Job, Record
from judgecall.batch.local import run_locally
from judgecall.data.catalog import catalog
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.solver.limits import Limits

_TOOLS = ("differential", "metamorphic", "clauses")


@dataclass(frozen=True)
class _Examination(Job):
    """Its documents have only a title, which is a card's name."""

    tools: tuple[str, ...]

    def _result(self, document: Document) -> Record:
        return {"findings": {tool: [*import_module(f"faults.{tool}").findings(document.title)] for tool in self.tools}}

    def _refusal(self, verdict: str, message: str) -> Record:
        return {"findings": {tool: [Finding("the card", "stopped", message)] for tool in self.tools}}


def _supported_names(sample: int | None, seed: int) -> list[str]:
    """Each card has its own place in the order, so a sample barely changes as more cards are supported."""
    names = (card.name for card in catalog().cards() if card.supported and card.in_tournaments)
    return sorted(names, key=lambda name: random.Random(f"{seed} {name}").random())[:sample]


def _examined(tools: tuple[str, ...], names: list[str], output: Path, jobs: int) -> Iterator[Record]:
    """First those that the output has from an earlier run. A line that was cut off is done again."""
    lines = output.read_text("utf-8").splitlines(keepends=True) if output.is_file() else []
    stored = (json.loads(line) for line in lines if line.endswith("}}\n"))
    done = {record["title"]: record for record in stored if record["findings"].keys() == set(tools)}
    yield from (done[name] for name in names if name in done)
    documents = (Document("card", from_data({"title": name})) for name in names if name not in done)
    with output.open("a", encoding="utf-8") as file:
        file.write("\n" * any(not line.endswith("\n") for line in lines[-1:]))
        for record in run_locally(_Examination(Limits(seconds=40), tools), documents, jobs):
            print(json.dumps({key: record[key] for key in ("title", "seconds", "findings")}), file=file, flush=True)
            yield record


@click.command()
@click.argument("tools", nargs=-1, required=True, type=click.Choice(_TOOLS))
@click.option("--card", "names", multiple=True, help="Examine this card, rather than all that are supported.")
@click.option("--sample", type=int, help="Only so many cards, drawn at random.")
@click.option("--seed", default=0)
@click.option("--jobs", default=os.cpu_count())
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=os.devnull,
    help="Add every finding to this file, as JSON Lines, and resume from those that it has.",
)
def main(tools: tuple[str, ...], names: tuple[str, ...], sample: int, seed: int, jobs: int, output: Path) -> None:
    """Runs TOOLS on the supported cards. It fails if there is a new lead."""
    chosen = list(names) or _supported_names(sample, seed)
    if tools != ("clauses",):
        records()  # Once, rather than in each worker.
    tally: Counter[str] = Counter()
    new = 0
    examined = _examined(tools, chosen, output, jobs)
    with click.progressbar(examined, length=len(chosen), show_pos=True, file=sys.stderr) as progress:
        for record in progress:
            for tool, found in record["findings"].items():
                for finding in map(Finding._make, found):
                    tally[f"{tool}: {finding.verdict}"] += 1
                    if finding.detail and (record["title"], finding.digest) not in triaged(tool):
                        new += 1
                        click.echo(f"{record['title']}\t{finding.digest}\t{tool}, {finding.subject}: {finding.verdict}")
                        click.echo(textwrap.indent(finding.detail, "    "))
    for verdict, count in sorted(tally.items()):
        click.echo(f"{count:8,} {verdict}")
    click.echo(f"{len(chosen):,} cards, {new:,} new leads")
    sys.exit(bool(new))


if __name__ == "__main__":
    main()
