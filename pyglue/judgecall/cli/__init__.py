"""The `judgecall` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import atexit
import gc
import sys
from typing import Any

import click

from judgecall.cli.asking import ask, schema
from judgecall.cli.cards import card, coverage
from judgecall.cli.data import data
from judgecall.cli.playing import find, loops, moves
from judgecall.cli.printing import Failure, drop_output
from judgecall.cli.running import check, solve
from judgecall.cli.serving import serve
from judgecall.cli.showing import asp, rule
from judgecall.cli.verifying import consistent, diff, exercise
from judgecall.errors import DataError, InvalidInput
from judgecall.garbage import collect_rarely
from judgecall.printable import one_line


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            drop_output()
            Failure(one_line(str(error))).show()
            sys.exit(Failure.exit_code)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DataError as error:
            raise click.UsageError(one_line(str(error))) from None
        except InvalidInput as error:
            name = str(ctx.invoked_subcommand)
            raise click.UsageError(one_line(str(error)), click.Context(self.commands[name], ctx, name)) from None
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            raise click.UsageError(one_line(error.format_message()), error.ctx) from None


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
        asp,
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
