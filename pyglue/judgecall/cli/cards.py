"""The commands on cards."""

import click

from judgecall.cli.printing import json_option, show


@click.command()
@click.argument("name", nargs=-1, required=True)
@json_option
def card(name: tuple[str, ...], as_json: bool) -> None:
    """Show how the card NAME was understood, or which line wasn't.

    Exit status: 0 if there is such a card, 2 if not.
    """
    from judgecall.cards.spellings import printed_name
    from judgecall.data.catalog import catalog
    from judgecall.report.card import card_data, card_text
    from judgecall.scenario.fields import shown, suggestion

    wanted = " ".join(name)
    found = catalog().find(printed_name(wanted, catalog().find))
    if found is None:
        raise click.UsageError(f"no card is called {shown(wanted)}.{suggestion(wanted, catalog().names())}")
    show(card_data(found), as_json, card_text, multiline=("oracle_text", "rulings"))


@click.command()
@json_option
def coverage(as_json: bool) -> None:
    """Say how many cards are supported, and what blocks the most."""
    from judgecall.cards.coverage import measure
    from judgecall.data.catalog import catalog
    from judgecall.report.card import coverage_text

    show(measure(catalog().cards()), as_json, coverage_text)
