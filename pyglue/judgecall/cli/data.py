"""The commands on Oracle text and the Comprehensive Rules."""

from pathlib import Path

import click

from judgecall.cli.printing import say
from judgecall.printable import one_line

_NOTHING = "there is no card, ruling or rule in that. Of MTGJSON's files, give AtomicCards, AllPrintings or a set"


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

    Exit status: 0 if all was stored, 1 if the rules or everything couldn't be, 2 for a wrong call.
    """
    import tempfile

    from rich.console import Console
    from rich.progress import Progress

    from judgecall.data.catalog import newly_unsupported
    from judgecall.data.download import download_cards, download_rules
    from judgecall.data.sources import Data, RulesError
    from judgecall.data.store import Store, installed_store, store_path, update_store
    from judgecall.errors import DataError
    from judgecall.rulebook.edition import edition_of

    new = Data()
    problems: list[str] = []
    try:
        with Progress(console=Console(stderr=True), transient=True) as bar, tempfile.TemporaryDirectory() as folder:
            old = installed_store()
            for path in () if files else download_cards(scryfall, Path(folder), bar):
                new.read(path)
            for given in files or [None]:
                try:
                    new.read(given or download_rules(rules_page, Path(folder), bar))
                except RulesError as error:
                    problems.append(str(error))
            if not (new.cards or new.rulings or new.rules):
                raise DataError("; ".join(problems) or _NOTHING)
            whole = update_store(new, lambda cards, total: bar.track(cards, total, description="compiling"))
    except (DataError, OSError) as error:
        raise click.ClickException(one_line(f"{error}. The data that you had is unchanged.")) from None
    rulings = sum(len(record["rulings"]) for record in whole.cards.values())
    rules = f"the rules of {edition_of(whole.rules)}" if whole.rules else "no rules"
    say(f"{store_path()} now has {len(whole.cards):,} cards, {rulings:,} rulings and {rules}.")
    for name in new.unfinished_lists:
        say(one_line(f"{name} is one page of a longer list. For the rest, give the other pages too."))
    if lost := list(newly_unsupported(new.cards, old, Store(store_path()))):
        say(f"{len(lost):,} card{'s are' if len(lost) > 1 else ' is'} no longer supported:")
        for card in lost:
            say(one_line(f"  {card.name}: {card.unread[0]} isn't understood"))
    if problems:
        raise click.ClickException(one_line(f"{'; '.join(problems)}. Everything else was stored."))
