"""Runs the tests on each mutant that no scenario caught. It reads what `judgecall exercise --json` printed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click
from judgecall.consistency.mutation import Mutant, sample
from judgecall.consistency.usage import written_rules

ROOT = Path(__file__).parents[1]
# These are what a scenario can't stand in for: explanations, open play, and the checks on the rulebook's own form.
TESTS = ("tests/report", "tests/play", "tests/rulebook")


def mutated_source(source: str, mutant: Mutant) -> str:
    lines, rules = source.split("\n"), written_rules()[mutant.place]
    texts = " ".join(mutant.texts.get(rule.text, rule.text) for rule in rules)
    return "\n".join([*lines[: rules[0].line - 1], texts, *lines[rules[-1].last_line :]])


def failing_test(tests: tuple[str, ...], mutant: Mutant) -> str:
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder) / "judgecall"
        shutil.copytree(ROOT / "pyglue" / "judgecall", package, symlinks=True)
        shutil.copytree(ROOT / "asp", package / "asp")
        file = package / "asp" / mutant.place.file
        file.write_text(mutated_source(file.read_text("utf-8"), mutant), "utf-8")
        command = [sys.executable, "-m", "pytest", "-q", "-x", "-rfE", "--tb=no", "-p", "no:cacheprovider", *tests]
        # Deleting a rule leaves a blank line, which says nothing of whether the rule is tested.
        command.append("--ignore=tests/rulebook/test_style.py")
        run = subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": folder}, capture_output=True, text=True)
    failures = (line.split()[1] for line in run.stdout.splitlines() if line.startswith(("FAILED ", "ERROR ")))
    return next(failures, "")


@click.command()
@click.argument("results", type=click.File())
@click.argument("tests", nargs=-1)
@click.option("--seed", type=int, required=True, help="The one that `exercise` was given.")
def main(results, tests, seed):
    fates = [record for record in map(json.loads, results) if "place" in record]
    mutants = {(str(mutant.place), mutant.change): mutant for mutant in sample(len(fates), seed)}
    if list(mutants) != [(fate["place"], fate["change"]) for fate in fates]:
        raise click.UsageError("these results are from another seed or another rulebook")
    counts = Counter(fate["verdict"] for fate in fates)
    left = [mutant for mutant, fate in zip(mutants.values(), fates, strict=True) if fate["verdict"] != "caught"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mutant, test in zip(left, pool.map(partial(failing_test, tests or TESTS), left), strict=True):
            counts["by tests"] += bool(test)
            click.echo(f"{mutant.place}, {mutant.change}: {test or 'survived'}")
    click.echo(f"Of {len(fates)} mutants, scenarios caught {counts['caught']}, and tests {counts['by tests']} more")


if __name__ == "__main__":
    main()
