"""How far open play goes."""

from dataclasses import dataclass, field, replace

from judgecall.errors import InvalidInput
from judgecall.report.solution import Request
from judgecall.scenario.actions import MAX_TURN
from judgecall.scenario.fields import suggestion
from judgecall.scenario.model import Claim, Scenario
from judgecall.scenario.vocabulary import STEP_SPELLINGS, STEPS

MAX_DEPTH = 100
STEP_NAMES = {step: name for name, step in STEPS.items()}


@dataclass(frozen=True)
class Bound:
    depth: int = 4
    """The most actions. A spell, an activation, a land, a special action, an attack and a block count one each."""
    until: str | None = "end"
    """The last step, as a scenario spells it. None for the step in which open play begins."""
    turn: int | None = None
    """The turn of that step, if not the one in which open play begins."""
    all_mana: bool = False
    """Whether tapping a land ahead of a payment is an action even where nothing could come of it."""
    forced: bool = False
    """Whether the opponents resist. Their actions then don't count towards `depth`."""

    def __post_init__(self) -> None:
        if self.until is not None and self.until not in STEP_SPELLINGS:
            hint = suggestion(self.until, STEPS) or f" The steps are {', '.join(STEPS)}."
            raise InvalidInput(f"no step is called {self.until!r}.{hint}")
        if self.until is None and self.turn is not None:
            raise InvalidInput("a last turn needs a last step")
        if not 0 <= self.depth <= MAX_DEPTH:
            raise InvalidInput(f"the depth must be from 0 to {MAX_DEPTH}")
        if self.turn is not None and not 1 <= self.turn <= MAX_TURN:
            raise InvalidInput(f"the turn must be from 1 to {MAX_TURN:,}")

    @property
    def step(self) -> str | None:
        return self.until and STEP_SPELLINGS[self.until]

    def suited_to(self, scenario: Scenario) -> "Bound":
        return replace(self, all_mana=self.all_mana or any(map(_notices_mana, scenario.stated_claims)))

    def __str__(self) -> str:
        actions = f"up to {self.depth} action{'s' * (self.depth != 1)}"
        players = "against any replies" if self.forced else "by any players"
        turn = "this turn" if self.turn is None else f"turn {self.turn}"
        time = f"through the {STEP_NAMES[self.step]} step of {turn}" if self.step else "within this step"
        return f"{actions} {players}, {time}"


@dataclass(frozen=True)
class OpenRequest(Request):
    """Asks `solve` to go on past the scenario's actions."""

    bound: Bound = field(default_factory=Bound)


def _notices_mana(claim: Claim) -> bool:
    """Whether tapping a land for nothing could make it true."""
    if claim.kind == "not" and any(part.kind == "can" for part in claim.simple_claims()):
        return True
    own = claim.kind == "cannot" or any(test.key in ("mana", "tapped") for test in claim.tests)
    return own or any(map(_notices_mana, claim.parts))
