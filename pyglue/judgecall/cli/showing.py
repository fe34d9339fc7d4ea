"""The commands that show the logic."""

import click

from judgecall.cli.printing import json_option, show


@click.command()
@click.argument("number")
@json_option
def rule(number: str, as_json: bool) -> None:
    """Show rule NUMBER, and the ASP that implements it."""
    from judgecall.logic.citations import rule_data, rule_text
    from judgecall.rulebook.edition import EDITION
    from judgecall.scenario.fields import shown

    found = rule_data(number.strip().lower().removesuffix("."))
    if found is None:
        raise click.UsageError(f"the rules of {EDITION} have no rule {shown(number)}. Write it as in 106.7 or 613.4c")
    show(found, as_json, rule_text, multiline=["passages"])
