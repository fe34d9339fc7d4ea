"""The options that several commands share."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from judgecall.cli.printing import json_option
from judgecall.solver.limits import Limits

if TYPE_CHECKING:
    from judgecall.batch.jobs import Job, Record
    from judgecall.scenario.files import Document
    from judgecall.solver.engine import Settings

_Command = Callable[..., None]
_Option = Callable[[_Command], _Command]


def stacked(*options: _Option) -> _Option:
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def gathered(name: str, kind: Any, *options: _Option) -> _Option:
    """Adds these options, and gives the command those that are fields of this dataclass as one argument."""

    def decorate(command: _Command) -> _Command:
        @functools.wraps(command)
        def with_one(**given: Any) -> None:
            values = {field.name: given.pop(field.name) for field in fields(kind) if field.name in given}
            command(**given, **{name: kind(**values)})

        return stacked(*options)(with_one)

    return decorate


@dataclass(frozen=True)
class Run:
    """The options of the commands that solve. Each has some of them."""

    timeout: float
    paths: tuple[Path, ...] = ()
    jobs: int = 1
    memory: int = Limits.megabytes
    positions: int = Limits.positions
    solver: Literal["compiled", "clingo"] = "compiled"
    ignore_unread: bool = False
    as_json: bool = False

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout, self.positions, self.memory)

    @property
    def settings(self) -> "Settings":
        from judgecall.solver.engine import Settings

        return Settings(solver=self.solver)

    def documents(self, paths: Iterable[Path]) -> Iterator["Document"]:
        from judgecall.batch.overwriting import input_files

        return self.read(input_files(paths))

    def read(self, files: list[Path]) -> Iterator["Document"]:
        from judgecall.scenario.files import documents_in
        from judgecall.scenario.ignoring import ignoring_unread

        return map(ignoring_unread, documents_in(files)) if self.ignore_unread else documents_in(files)

    def records(self, job: "Job", documents: Iterable["Document"]) -> Iterator["Record"]:
        from judgecall.batch.local import run_locally

        return run_locally(replace(job, settings=self.settings), documents, self.jobs)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _put_in_force(context: click.Context, _option: click.Parameter, paths: tuple[Path, ...]) -> None:
    """For this process and its workers, none of which has loaded the rulebook yet."""
    if paths:
        from judgecall.own_rules import checked
        from judgecall.stored import RULES_VARIABLE

        # A command that takes no solver runs no step, so there is nothing to compile.
        os.environ[RULES_VARIABLE] = checked(paths, context.params.get("solver", "clingo"))


SCENARIO_PATH = click.Path(exists=True, allow_dash=True, path_type=Path)
SECONDS = click.FloatRange(0, 1e6, min_open=True)
WORKERS = click.IntRange(1, 1024)

paths_argument = click.argument("paths", nargs=-1, required=True, type=SCENARIO_PATH)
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
    type=click.Choice(["compiled", "clingo"]),
    default="compiled",
    show_default=True,
    is_eager=True,
    help="What takes the steps. clingo is the reference, and slower.",
)
jobs_option = click.option("--jobs", type=WORKERS, default=cores, help="Worker processes.  [default: one a core]")
timeout_option = click.option(
    "--timeout", type=SECONDS, default=Limits.seconds, show_default=True, help="Seconds of CPU time for each scenario."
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


question_options = gathered("run", Run, ignore_unread_option, rules_option, solver_option, timeout_option, json_option)
set_options = gathered("run", Run, paths_argument, jobs_option, timeout_option, json_option)
