"""The options that say how much of an answer to explain."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from judgecall.cli.options import gathered, stacked
from judgecall.printable import one_line

if TYPE_CHECKING:
    from judgecall.report.solution import Request

_BOUND_OPTIONS = [
    click.option("--until", metavar="STEP", help="The last step of open play.  [default: end; for loops, this one]"),
    click.option("--turn", type=int, help="The turn of that step.  [default: this one]"),
    click.option("--all-mana", is_flag=True, help="Try tapping lands for mana even where nothing can come of it."),
]
_OPTIONS = [
    click.option("--detail", is_flag=True, help="Give every outcome with all its steps."),
    click.option("--list", "listing", is_flag=True, help="Give each single position, with no part left open."),
    click.option("--count", "counting", is_flag=True, help="Count the positions that the outcomes stand for."),
    click.option("--why", metavar="NAME", multiple=True, help="Show the effects on this object, layer by layer."),
    click.option("--maximize", metavar="QUANTITY", help='Find the outcome with the most, as in "Alice: life".'),
    click.option("--minimize", metavar="QUANTITY", help="Find the outcome with the least."),
    click.option("--quote", is_flag=True, help="Quote the cards and rules. Needs `judgecall data update`."),
    click.option("--depth", type=int, help="Let the players go on with up to this many actions of their own."),
    *_BOUND_OPTIONS,
]


bound_options = stacked(*_BOUND_OPTIONS)


@dataclass(frozen=True)
class Explanation:
    detail: bool
    why: tuple[str, ...]
    maximize: str | None
    minimize: str | None
    quote: bool
    listing: bool = False
    counting: bool = False
    depth: int | None = None
    until: str | None = None
    turn: int | None = None
    all_mana: bool = False

    def request(self) -> "Request":
        from judgecall.play.bounds import Bound, OpenRequest
        from judgecall.report.quantities import Quantity
        from judgecall.report.solution import Request

        if self.maximize and self.minimize:
            raise click.UsageError("give --maximize or --minimize, not both")
        quantity = Quantity.read(wanted) if (wanted := self.maximize or self.minimize) else None
        request = Request(self.why, quantity, not self.minimize, listing=self.listing, counting=self.counting)
        if self.depth is not None:
            return OpenRequest(**vars(request), bound=Bound(self.depth, self.until or "end", self.turn, self.all_mana))
        if self.until or self.turn is not None or self.all_mana:
            raise click.UsageError("--until, --turn and --all-mana need --depth")
        return request

    def text(self, record: dict[str, Any]) -> str:
        from judgecall.report.text import solution_text

        text = solution_text(record, self.detail)
        if "bound" in record:
            text = f"Bound: {record['bound']}.\n{text}"
        traced = any(outcome["layers"] for outcome in record["outcomes"])
        if self.why and record["outcomes"] and not traced:
            names = one_line(" or ".join(self.why))
            text += f"\nNo outcome has an object called {names}, so there are no layers to show."
        if self.quote:
            from judgecall.report.quotes import quotations

            text += "\n\n" + quotations(record, text)
        return text


explanation_options = gathered("explanation", Explanation, *_OPTIONS)
