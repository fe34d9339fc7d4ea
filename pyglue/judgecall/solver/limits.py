"""What one scenario may use."""

import time
from collections.abc import Callable
from dataclasses import dataclass

_WALL_CLOCK_FACTOR = 20
_LEAST_WALL_SECONDS = 60


@dataclass(frozen=True)
class Limits:
    seconds: float = 60
    """Of the scenario's own CPU time, so that a busy machine changes no verdict."""
    positions: int = 1_000_000
    megabytes: int = 2048
    """For a worker process, on Linux."""

    @property
    def wall_seconds(self) -> float:
        """The backstop for a scenario that is stuck, or gets next to no CPU time."""
        return max(_WALL_CLOCK_FACTOR * self.seconds, _LEAST_WALL_SECONDS)

    def overrun(self, cpu_seconds: float, wall_seconds: float) -> str:
        """Which limit on time these have reached, in words. Empty if neither."""
        if cpu_seconds >= self.seconds:
            return f"the search ran out of its {self.seconds:g} seconds of CPU time"
        if wall_seconds >= self.wall_seconds:
            return (
                f"the search ran out of its {self.wall_seconds:g} seconds on the wall clock, before it had used "
                f"{self.seconds:g} seconds of CPU time. The machine may be overloaded"
            )
        return ""


class Deadline:
    """The limits on time, from now on. It counts this thread's CPU time, unless it is given another clock."""

    def __init__(self, limits: Limits, cpu_clock: Callable[[], float] | None = None) -> None:
        self._cpu_clock = cpu_clock or time.thread_time
        self._limits = limits
        self._cpu_start, self._wall_start = self._cpu_clock(), time.monotonic()

    @property
    def seconds_left(self) -> float:
        return self._limits.seconds - (self._cpu_clock() - self._cpu_start)

    @property
    def overrun(self) -> str:
        """Which limit has been reached, in words. Empty if there is still time."""
        wall_seconds = time.monotonic() - self._wall_start
        # Reading CPU time takes a system call, and a thread can't have had more of it than has passed.
        if wall_seconds < self._limits.seconds:
            return ""
        return self._limits.overrun(self._cpu_clock() - self._cpu_start, wall_seconds)


class LimitReached(Exception):
    pass
