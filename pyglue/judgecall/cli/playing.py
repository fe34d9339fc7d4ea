"""The commands of open play."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judgecall.cli.explanation import bound_options
from judgecall.cli.options import SCENARIO_PATH, Run, question_options, stacked
from judgecall.cli.printing import say, show
from judgecall.cli.running import exit_for
from judgecall.solver.limits import Limits

if TYPE_CHECKING:
    from judgecall.batch.jobs import Job, Record

_run_options = stacked(click.argument("path", type=SCENARIO_PATH), question_options)
_depth_option = click.option("--depth", type=int, default=4, show_default=True, help="The most actions in a line.")


def _report(run: Run, path: Path, job: "Job", as_text: Callable[["Record"], str], good: str) -> None:
    verdicts: Counter[str] = Counter()
    for record in run.records(job, run.documents([path])):
        if verdicts and not run.as_json:
            say("---")
        verdicts[record["verdict"]] += 1
        show(record, run.as_json, as_text, multiline=record.keys() & {"scenario"})
    exit_for(verdicts, good)


@click.command()
@click.option("--illegal", is_flag=True, help="List the illegal actions too, each with its rule.")
@click.option("--detail", is_flag=True, help="List every way to take each action, however many.")
@_run_options
def moves(run: Run, path: Path, illegal: bool, detail: bool) -> None:
    """List what each player could do after the scenario's actions.

    Exit status: 0 if the list is complete, 1 if not, 2 for a wrong call or invalid input, 3 for a fault in judgecall.
    """
    from judgecall.batch.playing import ListMoves
    from judgecall.play.text import moves_text

    _report(run, path, ListMoves(run.limits), lambda record: moves_text(record, illegal, detail), "listed")


@click.command()
@click.option("--goal", metavar="CLAIM", multiple=True, help='Such as "{player: Alice, won: true}".')
@click.option("--forced", is_flag=True, help="It must work against every response, block, choice and chance.")
@click.option("--player", metavar="NAME", help="Whose goal it is.  [default: who is to win, or the active player]")
@click.option("--from-board", is_flag=True, help="Leave out the scenario's own actions and pins.")
@_depth_option
@bound_options
@_run_options
def find(
    run: Run, path: Path, goal: tuple[str, ...], player: str | None, from_board: bool, until: str | None, **bound: Any
) -> None:
    """Find the shortest line to a goal, and print it as a scenario.

    The goal defaults to the claims of the scenario's first `always` or `sometimes`.

    Exit status: 0 if there is a line, 1 if there is none or no answer, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.batch.playing import FINDING_SHARES, Find
    from judgecall.play.bounds import Bound
    from judgecall.play.text import finding_text

    claims = tuple(claim for text in goal for claim in _claims(text))
    job = Find(Limits(run.timeout * FINDING_SHARES), Bound(until=until or "end", **bound), claims, player, from_board)
    _report(run, path, job, finding_text, "found")


def _claims(text: str) -> list[Any]:
    from judgecall.scenario.documents import InvalidScenario, compose, well_formed

    try:
        claims = [well_formed(content).plain() for content in compose(text)]
    except InvalidScenario as error:
        raise click.BadParameter(error.problem, param_hint="--goal") from None
    if not claims:
        raise click.BadParameter("it has no claim", param_hint="--goal")
    return claims


@click.command()
@_depth_option
@bound_options
@_run_options
def loops(run: Run, path: Path, until: str | None, **bound: Any) -> None:
    """Find sequences that can be repeated, and say what each round gains and costs.

    Exit status: 0 if the search reached its bound, 1 if not, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.batch.playing import ListLoops
    from judgecall.play.bounds import Bound
    from judgecall.play.text import loops_text

    _report(run, path, ListLoops(run.limits, Bound(until=until or None, **bound)), loops_text, "searched")
