"""The options that several commands share."""

import functools
import os
from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judgecall.solver.limits import Limits

if TYPE_CHECKING:
    from judgecall.solver.engine import Settings

_Command = Callable[..., None]
_Option = Callable[[_Command], _Command]


def stacked(options: Sequence[_Option]) -> _Option:
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def gathered(name: str, kind: Any, options: Sequence[_Option]) -> _Option:
    """Gives the command these options as one argument, a dataclass of this kind."""

    def decorate(command: _Command) -> _Command:
        @functools.wraps(command)
        def with_one(**given: Any) -> None:
            values = {field.name: given.pop(field.name) for field in fields(kind)}
            command(**given, **{name: kind(**values)})

        return stacked(options)(with_one)

    return decorate


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _settings(_context: click.Context, _option: click.Parameter, solver: Any) -> "Settings":
    from judgecall.solver.engine import Settings

    return Settings(solver=solver)


def _put_in_force(context: click.Context, _option: click.Parameter, paths: tuple[Path, ...]) -> None:
    """For this process and its workers, none of which has loaded the rulebook yet."""
    if paths:
        from judgecall.own_rules import checked
        from judgecall.stored import RULES_VARIABLE

        # A command that takes no solver runs no step, so there is nothing to compile.
        solver = context.params["settings"].solver if "settings" in context.params else "clingo"
        os.environ[RULES_VARIABLE] = checked(paths, solver)


rule_files_option = functools.partial(
    click.option,
    "--rules",
    metavar="FILE",
    type=click.Path(path_type=Path),
    multiple=True,
    help="An .lp file of your own, to add to the rulebook or replace a file of it.",
)
rules_option = rule_files_option(callback=_put_in_force, expose_value=False)
solver_option = click.option(
    "--solver",
    "settings",
    type=click.Choice(["compiled", "clingo"]),
    default="compiled",
    show_default=True,
    callback=_settings,
    is_eager=True,
    help="What takes the steps. clingo is the reference, and slower.",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 1024), default=cores, help="Worker processes.  [default: one a core]"
)
timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=Limits.seconds,
    show_default=True,
    help="Seconds of CPU time for each scenario.",
)
memory_option = click.option(
    "--memory",
    type=click.IntRange(256),
    default=Limits.megabytes,
    show_default=True,
    help="Megabytes for each worker, on Linux.",
)
ignore_unread_option = click.option(
    "--ignore-unread", is_flag=True, help="Play without the lines of card text that aren't understood, and say which."
)
