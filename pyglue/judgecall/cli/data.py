"""The commands on Oracle text and the Comprehensive Rules."""

import tempfile
from pathlib import Path

import click

from judgecall.cli.printing import json_option, say, show


@click.group()
def data() -> None:
    """Manage Oracle text, rulings and the Comprehensive Rules."""


@data.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--scryfall",
    metavar="URL",
    default="https://api.scryfall.com/bulk-data",
    show_default=True,
    help="The list of bulk files.",
)
@click.option(
    "--rules-page",
    metavar="URL",
    default="https://magic.wizards.com/en/rules",
    show_default=True,
    help="The page that links the rules.",
)
def update(files: tuple[Path, ...], scryfall: str, rules_page: str) -> None:
    """Fetch the newest cards, rulings and rules, and compile the cards.

    With FILES (Scryfall's, MTGJSON's, or the rules as text), nothing is fetched, and they add to what is stored.
    """
    from rich.console import Console
    from rich.progress import Progress

    from judgecall.data.download import download_all
    from judgecall.data.sources import Data
    from judgecall.data.store import store_path, update_store
    from judgecall.errors import DataError
    from judgecall.rulebook.edition import edition_of

    new = Data()
    try:
        with Progress(console=Console(stderr=True), transient=True) as bar, tempfile.TemporaryDirectory() as folder:
            for path in files or download_all(scryfall, rules_page, Path(folder), bar):
                new.read(path)
            if not (new.cards or new.rulings or new.rules):
                raise DataError("there is no card, ruling or rule in that")
            whole = update_store(new, lambda cards, total: bar.track(cards, total, description="compiling"))
    except (DataError, OSError) as error:
        raise click.ClickException(f"{error}. The data that you had is unchanged.") from None
    rulings = sum(len(record["rulings"]) for record in whole.cards.values())
    rules = f"the rules of {edition_of(whole.rules)}" if whole.rules else "no rules"
    say(f"{store_path()} now has {len(whole.cards):,} cards, {rulings:,} rulings and {rules}.")


@click.command()
@click.argument("number")
@json_option
def rule(number: str, as_json: bool) -> None:
    """Show rule NUMBER, and where the rulebook implements it."""
    from judgecall.report.quotes import rule_data, rule_text
    from judgecall.rulebook.edition import EDITION
    from judgecall.scenario.fields import shown

    found = rule_data(number.strip().lower().removesuffix("."))
    if found is None:
        raise click.UsageError(f"the rules of {EDITION} have no rule {shown(number)}. Write it as in 106.7 or 613.4c")
    show(found, as_json, rule_text)
