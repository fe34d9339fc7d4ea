"""Runs several scenarios in one process by turns, so that one call to clingo can take a step in many of them.

Each is a greenlet. It runs until it needs clingo, and waits there for others that need the same kind of call. A long
turn is broken off now and then, so that the process can report.
"""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from greenlet import getcurrent, greenlet

from judgecall.solver.batching import Models, Request, solve_together

HEAVY_SECONDS = 2
"""A scenario that has taken this long is finished first, so that only one at a time can grow large."""
_FULL_CALL = 32
"""So many requests have little to gain from waiting for more."""
_FAIR_SHARE_SECONDS = 0.1
_TURN_SECONDS = 0.1
_T = TypeVar("_T")


class _Member(greenlet):
    spent = 0.0
    """In its own turns."""
    shared = 0.0
    """Its part of the calls that it shared. The time may have gone on another's request, so no limit counts it."""
    resumed = 0.0
    has_company = False
    shares_calls = True


def own_time() -> float:
    """A clock that stands still while other scenarios have their turns."""
    member = getcurrent()
    return time.monotonic() + (member.spent - member.resumed if isinstance(member, _Member) else 0)


def shared_time() -> float:
    member = getcurrent()
    return member.shared if isinstance(member, _Member) else 0


def has_company() -> bool:
    """Whether other scenarios have been under way in this process along with this one."""
    member = getcurrent()
    return isinstance(member, _Member) and member.has_company


def give_way_if_due() -> None:
    member = getcurrent()
    if isinstance(member, _Member) and member.parent and time.monotonic() > member.resumed + _TURN_SECONDS:
        member.parent.switch(None)


def solve_in_company(kind: Hashable, requests: list[Request]) -> list[Models]:
    """As `solve_together`, along with other scenarios' requests of this kind."""
    member = getcurrent()
    if not isinstance(member, _Member) or not member.parent or len(requests) >= _FULL_CALL:
        return solve_together(requests)
    models: list[Models] | None = member.parent.switch(kind, requests)
    return solve_together(requests) if models is None else models


@dataclass
class _Queue:
    waiting: dict[_Member, list[Request]] = field(default_factory=dict)
    arrivals: int = 0
    """The sum of the turns on which they began to wait."""


class Company(Generic[_T]):
    def __init__(self) -> None:
        self._members: set[_Member] = set()
        self._unstarted: deque[_Member] = deque()
        self._last_call = time.monotonic()
        self._queues: dict[Hashable, _Queue] = {}
        self._heavy: list[_Member] = []
        self._finished: list[_T] = []
        self._turn = 0

    def __len__(self) -> int:
        return len(self._members)

    @property
    def longest(self) -> float:
        """The most seconds that any unfinished scenario has taken."""
        return max((member.spent for member in self._members), default=0)

    @property
    def is_occupied(self) -> bool:
        """Whether one scenario is being finished before the others."""
        return bool(self._heavy)

    def admit(self, works: list[Callable[[], _T]]) -> None:
        members = [_Member(work) for work in works]
        self._members.update(members)
        self._unstarted += members

    def take_turn(self) -> None:
        self._turn += 1
        if self._heavy:
            self._resume(self._heavy.pop(0), None)
        elif self._unstarted and (not self._queues or time.monotonic() < self._last_call + _TURN_SECONDS):
            self._resume(self._unstarted.popleft())
        else:
            self._share_a_call()
            self._last_call = time.monotonic()

    def _share_a_call(self) -> None:
        # Going by the total wait makes common calls large, and keeps no rare one waiting for ever.
        kind = max(self._queues, key=lambda kind: self._total_wait(self._queues[kind]))
        waiting = self._queues.pop(kind).waiting
        if len(waiting) == 1:
            self._resume(next(iter(waiting)), None)
            return
        requests = list(dict.fromkeys(request for own in waiting.values() for request in own))
        started = time.monotonic()
        answers = dict(zip(requests, solve_together(requests), strict=True))
        share = (time.monotonic() - started) / len(waiting)
        for member, own in waiting.items():
            # A slow call may be any one's doing, so each goes on with calls of its own, which its limit counts.
            member.shares_calls = share <= _FAIR_SHARE_SECONDS
            member.shared += min(share, _FAIR_SHARE_SECONDS)
            self._resume(member, [answers[request] for request in own])

    def results(self) -> Iterator[_T]:
        """Those that have come in since it was last asked."""
        while self._finished:
            yield self._finished.pop()

    def _total_wait(self, queue: _Queue) -> int:
        return self._turn * len(queue.waiting) - queue.arrivals

    def _resume(self, member: _Member, *reply: list[Models] | None) -> None:
        member.has_company |= len(self._members) > 1
        member.resumed = time.monotonic()
        returned: Any = member.switch(*reply)
        member.spent += time.monotonic() - member.resumed
        if member.dead:
            self._members.remove(member)
            self._finished.append(returned)
        elif returned is None or member.spent + member.shared > HEAVY_SECONDS:
            self._heavy.insert(0, member)
        else:
            kind, requests = returned if member.shares_calls else (member, returned[1])
            queue = self._queues.setdefault(kind, _Queue())
            queue.waiting[member] = requests
            queue.arrivals += self._turn
