"""Counts the objects that fit a claim, among those of which some have changed zones and it is open which."""

from collections.abc import Callable, Sequence

from judgecall.scenario.model import Test
from judgecall.search.outcome import Outcome, Thing

_KEPT_KEYS = ("card", "of")
"""What such an object is known by in either zone."""


def count_among(
    outcome: Outcome, choice: Thing, tests: Sequence[Test], passes: Callable[[Thing, list[Test]], bool | None]
) -> tuple[int, int]:
    """The least and the most of the choice's options that fit. `passes` judges one that stayed, or gives None."""
    zone = next(test.wanted for test in tests if test.key == "zone")
    others = [test for test in tests if test.key != "zone"]
    kept = [test for test in others if test.key in _KEPT_KEYS]
    options = [thing for identity, thing in outcome.things.items() if identity in choice.values("among")]
    count = choice.number("moved_out")
    if zone == options[0].zone:
        count = len(options) - count
        fits = [passes(option, others) for option in options]
    else:
        fits = [zone in map(str, option.values("may_be_in")) and passes(option, kept) for option in options]
        fits = fits if kept == others else [fit if fit is False else None for fit in fits]
    return max(count - len(fits) + fits.count(True), 0), min(count, len(fits) - fits.count(False))
