"""Checks the shared cases: none may be wrong unless it is disputed, and none that held may stop holding."""

import hashlib
import json
import os
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

import click
import yaml
from judgecall.batch.jobs import Check, Record
from judgecall.batch.local import run_locally
from judgecall.scenario.files import documents_in
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.families import check_document

CI = Path(__file__).parents[1] / ".ci"
HOLDING = CI / "holding.txt"
DISPUTED = CI / "disputed.yaml"
WRONG = ("fails", "illegal", "invalid", "fault")
# A case that is known to hold gets all the time that a slow machine may need. The others only mustn't be wrong.
PATIENT, BRIEF = Limits(seconds=240), Limits(seconds=12)


class Audit(Check):
    def _result(self, document):
        return asdict(check_document(document, self.limits, Settings(audit=True)))


def case_id(file: str, title: str) -> str:
    return hashlib.blake2b(f"{Path(file).name}: {title}".encode(), digest_size=5).hexdigest()


@click.command()
@click.argument("cases", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--audit", is_flag=True, help="Have clingo take every step too, and report where it disagrees.")
@click.option("--update", is_flag=True, help="Add the cases that now hold to the list.")
@click.option("--output", type=click.File("w"), help="Write every result here, as JSON Lines.")
def main(cases: Path, audit: bool, update: bool, output: "click.utils.LazyFile | None") -> None:
    holding = set(HOLDING.read_text().split())
    disputed = {case_id(entry["file"], entry["title"]) for entry in yaml.safe_load(DISPUTED.read_text("utf-8")) or ()}
    documents = list(documents_in([cases]))
    records: list[Record] = []
    for limits, known in ((PATIENT, True), (BRIEF, False)):
        chosen = [document for document in documents if (case_id(document.file, document.title) in holding) == known]
        for record in run_locally((Audit if audit else Check)(limits), chosen, os.cpu_count() or 1):
            records.append(record)
            if output:
                click.echo(json.dumps(record), output)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    problems = []
    for record in records:
        identity = case_id(record["file"], record["title"])
        excused = identity in disputed and record["verdict"] not in ("holds", "fault")
        verdict = "disputed" if excused else record["verdict"]
        counts[Path(record["file"]).relative_to(cases).parts[0]][verdict] += 1
        if verdict in WRONG or (verdict not in ("holds", "disputed") and identity in holding):
            problems.append(
                f"{verdict}: {record['file']}:{record['line']} {record['title']}: {record['message'][:300]}"
            )
        elif verdict == "holds" and update:
            holding.add(identity)
    for group, verdicts in sorted(counts.items()):
        click.echo(f"{group}: " + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    if update:
        HOLDING.write_text("".join(f"{identity}\n" for identity in sorted(holding - disputed)))
    if problems:
        raise click.ClickException("\n".join([f"{len(problems)} cases are wrong or no longer hold", *problems]))


if __name__ == "__main__":
    main()
