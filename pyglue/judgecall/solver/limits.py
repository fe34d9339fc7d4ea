"""What one scenario may use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    seconds: float = 60
    positions: int = 1_000_000
    megabytes: int = 2048
    """For a worker process, on Linux."""

    @property
    def out_of_time(self) -> str:
        return f"the search ran out of its {self.seconds:g} seconds"


class LimitReached(Exception):
    pass
