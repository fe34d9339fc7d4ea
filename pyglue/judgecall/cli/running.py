"""The commands that run sets of scenarios."""

import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judgecall.cli import options
from judgecall.cli.explanation import Explanation, explanation_options
from judgecall.cli.printing import Failure, cited, json_option, say, show, tally
from judgecall.errors import ClusterError
from judgecall.solver.limits import Limits

if TYPE_CHECKING:
    from judgecall.batch.jobs import Job, Record

_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)
_INTERRUPTED = 130
_SEPARATOR = f"\n{'=' * 72}\n"


_OPTIONS = [
    options.paths_argument,
    options.jobs_option,
    options.timeout_option,
    options.memory_option,
    click.option(
        "--positions",
        type=click.IntRange(1),
        default=Limits.positions,
        show_default=True,
        help="Positions for each scenario.",
    ),
    options.ignore_unread_option,
    options.rules_option,
    options.solver_option,
    json_option,
    click.option("--output", type=_FILE, help="Write the results to this file too, as JSON Lines."),
    click.option("--resume", is_flag=True, help="Keep the results that --output already has, and go on from there."),
    click.option("--junit", type=_FILE, help="Write the results to this file too, as JUnit XML."),
    click.option("--csv", type=_FILE, help="Write the results to this file too, as CSV."),
    click.option("--html", type=_FILE, help="Write the results to this file too, as a page that needs nothing else."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on the dask.distributed cluster at this address."),
    click.option(
        "--wait-for-workers",
        metavar="SECONDS",
        type=click.FloatRange(0),
        default=30,
        show_default=True,
        help="Stop once the cluster has had no worker for this long.",
    ),
]


@dataclass(frozen=True, kw_only=True)
class _Batch(options.Run):
    output: Path | None
    resume: bool
    junit: Path | None
    csv: Path | None
    html: Path | None
    scheduler: str | None
    wait_for_workers: float

    def verdicts(self, job: "Job", own_key: str, as_text: Callable[["Record"], str]) -> Counter[str]:
        """Runs the job, prints and writes each record, and counts the verdicts."""
        from judgecall.batch.results import csv_writer, junit_writer, stored_records
        from judgecall.report.html import html_writer

        files = self._input_files()
        counts: Counter[str] = Counter()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            if self.resume and self.output and all(file.is_file() for file in files):
                # A refusal must come before the other files of results are emptied.
                deque(stored_records(self.output, self.read(files), job, own_key), maxlen=0)
            with ExitStack() as stack:
                formats = ((self.csv, csv_writer), (self.junit, junit_writer), (self.html, html_writer))
                writers = [stack.enter_context(writer(path)) for path, writer in formats if path]
                advance = stack.enter_context(_progress(files))
                for record in stack.enter_context(closing(self._records(job, own_key, files))):  # type: ignore[type-var]
                    counts[record["verdict"]] += 1
                    for write in writers:
                        write(record)
                    show(record, self.as_json, as_text)
                    advance()
        except KeyboardInterrupt:
            click.echo(f"Interrupted {self._how_far(counts)}", err=True)
            sys.exit(_INTERRUPTED)
        except BrokenPipeError:
            raise
        except (ClusterError, Failure) as error:
            raise Failure(f"{error}. Stopped {self._how_far(counts)}") from None
        except OSError as error:
            raise Failure(f"the results can't be written: {error}. Stopped {self._how_far(counts)}") from None
        return counts

    def _how_far(self, counts: Counter[str]) -> str:
        count = counts.total()
        return f"after {count} scenario{'s' * (count != 1)}." + " Add --resume to go on." * bool(self.output)

    def _input_files(self) -> list[Path]:
        from judgecall.batch.overwriting import check_targets, input_files
        from judgecall.stored import in_force

        if self.resume and not self.output:
            raise click.UsageError("--resume needs --output, the file that the interrupted run wrote")
        if self.scheduler and in_force():
            raise click.UsageError("a cluster's workers have only the shipped rules, so --scheduler can't take --rules")
        given = {"--output": self.output, "--junit": self.junit, "--csv": self.csv, "--html": self.html}
        targets = {option: path for option, path in given.items() if path}
        check_targets(targets)
        return input_files(self.paths, targets.values())

    def _records(self, job: "Job", own_key: str, files: list[Path]) -> Iterator["Record"]:
        from judgecall.batch.results import json_lines_writer, stored_records

        documents = self.read(files)
        if self.resume and self.output:
            yield from stored_records(self.output, documents, job, own_key)
        if self.scheduler:
            from judgecall.batch.cluster import run_on_cluster

            records = run_on_cluster(job, documents, self.scheduler, self.wait_for_workers)
        else:
            records = self.records(job, documents)
        with ExitStack() as stack:
            store = stack.enter_context(json_lines_writer(self.output, self.resume)) if self.output else None
            for record in stack.enter_context(closing(records)):  # type: ignore[type-var]
                if store:
                    store(record)
                yield record


@contextmanager
def _progress(files: list[Path]) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, for a set of scenarios."""
    from judgecall.scenario.files import estimate_count

    total = estimate_count(files) if sys.stderr.isatty() else 0
    if total is not None and total < 2:
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    # No refreshing thread: workers are forked while the bar is up.
    with Progress(*columns, console=console, transient=True, auto_refresh=False, redirect_stdout=os.isatty(1)) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.update(task, advance=1, refresh=True)


def exit_for(verdicts: Counter[str], good: str) -> None:
    sys.exit(3 if verdicts["fault"] else 2 if verdicts["invalid"] else int(verdicts[good] < verdicts.total()))


@click.command()
@options.gathered("run", _Batch, *_OPTIONS)
@explanation_options
def solve(run: _Batch, explanation: Explanation) -> None:
    """List every outcome of each scenario in these files and folders. - is standard input.

    Exit status: 0 if each was solved in full, 1 if not, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.batch.jobs import Solve

    separators = iter([""])
    job = Solve(run.limits, replace(explanation.request(), every_permanent=bool(run.html)), settings=run.settings)
    verdicts = run.verdicts(job, "outcomes", lambda record: next(separators, _SEPARATOR) + explanation.text(record))
    exit_for(verdicts, "solved")


@click.command()
@options.gathered("run", _Batch, *_OPTIONS)
def check(run: _Batch) -> None:
    """Give a verdict on each scenario in these files and folders. - is standard input.

    Exit status: 0 if all hold, 1 for any other verdict, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.batch.jobs import Check

    verdicts = run.verdicts(Check(run.limits, settings=run.settings), "counterexample", _verdict_text)
    if not run.as_json:
        say(f"\n{verdicts.total()} checked: {tally(verdicts)}")
    exit_for(verdicts, "holds")


def _verdict_text(record: "Record") -> str:
    from judgecall.batch.results import counterexample_lines

    details = [record["message"]] * bool(record["message"]) + counterexample_lines(record)
    return "\n".join([f"{record['verdict']:<12}{cited(record)}", *(" " * 12 + line for line in details)])
