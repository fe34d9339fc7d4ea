"""The commands that verify rulings and the rulebook."""

import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judgecall.cli.options import Run, rule_files_option, rules_option, set_options, solver_option
from judgecall.cli.printing import cited, say, show, tally
from judgecall.cli.running import exit_for

if TYPE_CHECKING:
    from judgecall.batch.jobs import Record

_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_INDENT = "    "


def _block(heading: str, details: list[str]) -> str:
    return "\n".join([heading, *(_INDENT + line for line in details if line)])


@click.command()
@set_options
@rules_option
@solver_option
@click.option(
    "--counterexamples",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each failing family's smallest board here.",
)
def consistent(run: Run, counterexamples: Path | None) -> None:
    """Check these rulings against the rules, and against each other.

    Exit status: 0 if all hold and none conflict, 1 if not, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.batch.jobs import Check
    from judgecall.consistency.review import Review, holds_everywhere
    from judgecall.search.assumptions import assuming, proviso

    documents, review = list(run.documents(run.paths)), Review(run.timeout)
    for document, checked in zip(documents, run.records(Check(run.limits), documents), strict=True):
        record = review.add(document, checked)
        if counterexamples and record["counterexample"] and "boards" in record:
            record["message"] += f". Written to {_write_counterexample(record, counterexamples)}"
        if run.as_json or not holds_everywhere(record) or record["standing"] != "holds":
            show(record, run.as_json, _standing_text)
    conflicts = list(review.conflicts())
    for conflict in conflicts:
        show(conflict, run.as_json, _conflict_text)
    standings = Counter(record["standing"] for record in review.rulings)
    if not run.as_json:
        found = sum(conflict["decided"] for conflict in conflicts)
        summary = f"{standings.total()} checked: {tally(standings)}; {found} conflict{'s' * (found != 1)} found"
        say(assuming(summary, proviso()))
    exit_for(standings + Counter(conflicts=len(conflicts)), "holds")


def _write_counterexample(record: "Record", folder: Path) -> Path:
    from judgecall.batch.overwriting import write_beside

    path = folder / f"{Path(record['file']).stem}-{record['fingerprint']}.yaml"
    try:
        return write_beside(path, "\n".join(record["counterexample"]) + "\n")
    except OSError as error:
        raise click.UsageError(f"{path} can't be written: {error.strerror}") from None


def _standing_text(record: "Record") -> str:
    return _block(f"{record['standing']}: {cited(record)}", [record["message"], *record["counterexample"]])


def _conflict_text(conflict: "Record") -> str:
    count = len(conflict["rulings"])
    heading = f"conflict: these {count} can't all hold" if count > 1 else "conflict: this contradicts itself"
    heading = heading if conflict["decided"] else "undecided: these may conflict"
    return _block(", ".join(filter(None, [heading, conflict["message"]])), list(map(cited, conflict["rulings"])))


@click.command()
@set_options
@solver_option
@click.option("--cards", type=_INPUT, help="The new card text: custom cards in YAML, or Scryfall's or MTGJSON's data.")
@click.option("--old-cards", type=_INPUT, help="The card text to compare with.  [default: the usual cards]")
@rule_files_option()
def diff(run: Run, cards: Path | None, old_cards: Path | None, rules: tuple[Path, ...]) -> None:
    """List the scenarios whose outcomes change with other card text or extra rules.

    Exit status: 0 if none changes, 1 if one does or is undecided, 2 for a wrong call or invalid input,
    3 for a fault in judgecall.
    """
    from judgecall.consistency.differences import UNTOUCHED, Change, differences

    if not (cards or old_cards or rules):
        raise click.UsageError("say what changes, with --cards, --old-cards or --rules")
    statuses: Counter[str] = Counter()
    untouched = 0
    change, warn = Change(old_cards, cards, rules), partial(click.echo, err=True)
    for record in differences(list(run.documents(run.paths)), change, run.limits, run.jobs, run.settings, warn):
        statuses[record["status"]] += 1
        untouched += record["message"] == UNTOUCHED
        if run.as_json or record["status"] != "same":
            show(record, run.as_json, _difference_text)
    if not run.as_json:
        say(f"{statuses.total()} compared: {tally(statuses)}" + f"; {untouched} with no changed card" * bool(untouched))
    exit_for(statuses, "same")


def _difference_text(record: "Record") -> str:
    details = [record["message"]]
    if (first := record["first_difference"]) and first["step"]:
        details.append(f"step {first['step']} is the first that differs:")
        details += [f"  {side + ':':<8}{first[side] or 'nothing more happens'}" for side in ("before", "after")]
    elif record["status"] == "changed" and not first:
        details.append("the steps are the same, and only the final position differs")
    details += [f"{key}: {sentence}" for key in ("was", "now") for sentence in record[key]]
    return _block(f"{record['status']}: {cited(record)}", details)


@click.command()
@set_options
@click.option("--mutants", type=click.IntRange(0), default=0, help="Also break this many rules, one at a time.")
@click.option("--seed", type=int, default=1, show_default=True, help="Decides which rules are broken.")
@click.option("--tries", type=click.IntRange(1), default=30, show_default=True, help="Scenarios for each mutant.")
@click.option(
    "--refusals",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="More scenarios, each of which is meant to be unsupported.",
)
def exercise(run: Run, mutants: int, seed: int, tries: int, refusals: tuple[Path, ...]) -> None:
    """List the rules of the rulebook that none of these scenarios exercises.

    Exit status: 0 if every scenario holds, 1 if not, 2 for a wrong call or invalid input, 3 for a fault in judgecall.
    """
    from judgecall.consistency import mutation, usage

    documents, sample = list(run.documents(run.paths)), mutation.sample(mutants, seed)
    documents += [usage.Refusal(document.file, document.content) for document in run.documents(refusals)]
    followed = frozenset(number for mutant in sample for number in usage.numbers_of(mutant.place))
    records = list(run.records(usage.Recording(run.limits, followed), documents))
    for record in (record for record in records if record["verdict"] != "holds"):
        print(f"left out ({record['verdict']}): {cited(record)!r}: {record['message']!r}", file=sys.stderr)
    verdicts = Counter(record["verdict"] for record in records)
    missed = list(map(str, usage.unexercised(records)))
    summary = {"scenarios": verdicts["holds"], "rules": len(usage.written_rules()), "unexercised": missed}
    show(summary, run.as_json, _usage_text)
    fates: Counter[str] = Counter()
    for fate in mutation.run_mutants(sample, list(zip(documents, records, strict=True)), tries, run.limits, run.jobs):
        fates[fate["verdict"]] += 1
        show(fate, run.as_json, "{verdict:<12}{place}, {change}  {message}".format_map)
    if sample and not run.as_json:
        say(f"{len(sample)} mutants: {tally(fates)}")
    exit_for(verdicts, "holds")


def _usage_text(data: "Record") -> str:
    missed = data["unexercised"]
    return "\n".join(
        [*missed, f"{len(missed):,} of {data['rules']:,} rules fire in none of {data['scenarios']:,} scenarios"]
    )
