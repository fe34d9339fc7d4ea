"""The options that say how much of an answer to explain."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from judgecall.report.solution import Request

_OPTIONS = [
    click.option("--detail", is_flag=True, help="Give every outcome with all its steps."),
    click.option("--why", metavar="NAME", multiple=True, help="Show the effects on this object, layer by layer."),
    click.option("--maximize", metavar="QUANTITY", help='Find the outcome with the most, as in "Alice: life".'),
    click.option("--minimize", metavar="QUANTITY", help="Find the outcome with the least."),
    click.option("--quote", is_flag=True, help="Quote the cards and rules. Needs `judgecall data update`."),
]


@dataclass(frozen=True)
class Explanation:
    detail: bool
    why: tuple[str, ...]
    maximize: str | None
    minimize: str | None
    quote: bool

    def request(self) -> "Request":
        from judgecall.report.quantities import Quantity
        from judgecall.report.solution import Request

        if self.maximize and self.minimize:
            raise click.UsageError("give --maximize or --minimize, not both")
        wanted = self.maximize or self.minimize
        try:
            return Request(self.why, Quantity.read(wanted) if wanted else None, maximize=not self.minimize)
        except ValueError as error:
            raise click.UsageError(f"that isn't a quantity: {error}") from None

    def text(self, record: dict[str, Any]) -> str:
        from judgecall.report.text import solution_text

        text = solution_text(record, self.detail)
        traced = any(outcome["layers"] for outcome in record["outcomes"])
        if self.why and record["outcomes"] and not traced:
            text += f"\nNo outcome has an object called {' or '.join(self.why)}, so there are no layers to show."
        if self.quote:
            from judgecall.report.quotes import quotations

            text += "\n\n" + quotations(record, text)
        return text


def explanation_options(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def with_explanation(**options: Any) -> None:
        explanation = Explanation(**{name: options.pop(name) for name in Explanation.__dataclass_fields__})
        command(explanation=explanation, **options)

    for option in reversed(_OPTIONS):
        option(with_explanation)
    return with_explanation
