"""Plays a card in judgecall and in phase.rs, and compares the sets of outcomes. Either engine may be at fault."""

import random
from collections.abc import Iterator
from dataclasses import replace

from faults.boards import AWKWARD
from faults.leads import Finding
from faults.phase_peer import peer_outcomes
from faults.playing import played
from faults.positions import Result, differences
from faults.trials import Trial, trials_for


def findings(name: str) -> Iterator[Finding]:
    """Each trial is played on the plain board, and on one awkward board."""
    for trial in trials_for(name):
        yield (plain := _compared(trial))
        if not plain.verdict.startswith("skipped"):
            yield _compared(replace(trial, board_name=random.Random(f"{name} {trial}").choice(AWKWARD)))


def _compared(trial: Trial) -> Finding:
    theirs = peer_outcomes(trial)
    if theirs.problem:
        return Finding(str(trial), "skipped by phase")
    ours = played(trial)
    if ours.problem:
        return Finding(str(trial), "skipped by judgecall")
    return Finding(str(trial), *_verdict(ours, theirs))


def _verdict(ours: Result, theirs: Result) -> tuple[str, str]:
    only_theirs = differences(theirs.positions, ours.positions) if ours.complete else []
    only_ours = differences(ours.positions, theirs.positions) if theirs.complete else []
    counts = f"judgecall has {len(ours.positions)} and phase {len(theirs.positions)}"
    detail = "\n".join([counts, *(f"phase: {each}" for each in only_theirs), *(f"ours: {each}" for each in only_ours)])
    if only_theirs or only_ours:
        return "conflict" if only_theirs and only_ours else "phase has more" if only_theirs else "we have more", detail
    if not (ours.complete and theirs.complete):
        return "agree so far", ""
    return "agree" if ours.positions else "both illegal", ""
