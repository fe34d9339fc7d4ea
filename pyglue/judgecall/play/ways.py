"""A move and its ways, as they are listed."""

from dataclasses import dataclass, field
from typing import Any

from judgecall.play.actions import Action


@dataclass(frozen=True)
class Way:
    action: Action
    """With its targets, modes, X and costs."""
    choices: list[str] = field(default_factory=list)
    """Those, in words."""
    certain: bool = True
    """False if it is legal only for some ways to settle what the position leaves open."""
    any_of: list[list[Any]] = field(default_factory=list)
    """If given, it stands for every attack or block that takes at most one entry from each list."""

    @property
    def key(self) -> str:
        return repr((self.action, self.choices, self.any_of))


@dataclass
class Move:
    player: str
    label: str
    action: Action
    """As a scenario writes it, with its choices open."""
    legal: bool | None = False
    """None if judgecall can't tell, or if it depends on what the position leaves open."""
    because: str = ""
    ways: list[Way] = field(default_factory=list)
    depends: bool = False
    """Whether it, or one of its ways, depends on what the position leaves open."""
