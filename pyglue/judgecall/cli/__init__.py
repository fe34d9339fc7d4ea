"""The `judgecall` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import atexit
import gc

import click

from judgecall.cli.asking import ask, schema
from judgecall.cli.cards import card, coverage
from judgecall.cli.data import data, rule
from judgecall.cli.playing import find, loops, moves
from judgecall.cli.running import check, solve
from judgecall.cli.serving import serve
from judgecall.cli.verifying import consistent, diff, exercise
from judgecall.errors import DataError
from judgecall.garbage import collect_rarely


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DataError as error:
            raise click.UsageError(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[
        ask,
        solve,
        check,
        moves,
        find,
        loops,
        serve,
        consistent,
        diff,
        exercise,
        card,
        rule,
        coverage,
        data,
        schema,
    ],
)
@click.version_option(package_name="judgecall")
def main() -> None:
    """A rules checker for Magic: The Gathering. It lists every legal outcome of a scenario, with the rules."""
    collect_rarely()
    atexit.register(gc.freeze)
