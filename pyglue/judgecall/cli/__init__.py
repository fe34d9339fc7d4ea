"""The `judgecall` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import click

from judgecall.cli.cards import card, coverage
from judgecall.cli.running import check, solve


@click.group(commands=[solve, check, card, coverage])
@click.version_option(package_name="judgecall")
def main() -> None:
    """A rules checker for Magic: The Gathering. It lists every legal outcome of a scenario, with the rules."""
