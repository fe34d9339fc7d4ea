"""A solution as text for a person: the verdict, what all outcomes share, what sets each apart, and the steps."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from judgecall.search.account import Happening

_Data = dict[str, Any]
_MOST_ACCOUNTS = 4
"""With more outcomes than this, the steps of only one are shown, unless all are asked for."""
_WIDEST_TABLE = 110
_LONGEST_REFRAIN = 12
_FEW = 3
"""Fewer permanents or repeats than this are spelled out."""


@dataclass(frozen=True)
class _Group:
    """Outcomes that differ only in which permanents were tapped for mana."""

    numbers: list[int]
    statements: list[_Data]
    steps: list[Happening]
    layers: list[_Data]

    @property
    def label(self) -> str:
        first, *others = self.numbers
        return f"{first} (+{len(others)})" if len(others) > 2 else ", ".join(map(str, self.numbers))


def solution_text(data: _Data, detailed: bool = False) -> str:
    lines = [data["title"]] if data["title"] else []
    if data["verdict"] != "solved":
        lines.append(f"{data['verdict'].capitalize()}: {data['message']}")
    for answer in data["answers"]:
        lines += [f"{answer['answer'].capitalize()}: {answer['claim']}", *("  " + text for text in answer["because"])]
    if data["verdict"] == "solved" and data["message"]:
        lines.append(data["message"])
    if data["outcomes"]:
        groups = _groups(data["outcomes"], data["assumptions"], fold=not detailed)
        lines += [*_headline(data, groups), *_body(data, groups, detailed)]
        if count := data["dropped_branches"]:
            branches = "1 branch was" if count == 1 else f"{count} branches were"
            lines += _section(f"{branches} dropped, as a later action was impossible:", data["dropped_because"])
    if data["outcomes"] or data["verdict"] == "illegal":
        lines += ["", f"Rule numbers are from the Comprehensive Rules of {data['rules_edition']}."]
    return "\n".join(lines)


def _groups(outcomes: list[_Data], stated: list[str], fold: bool) -> list[_Group]:
    alike = defaultdict(list)
    for number, outcome in enumerate(outcomes, 1):
        alike[str(outcome["statements_before_paying"]) if fold and not outcome["open"] else str(number)].append(number)
    folded = len(alike) < len(outcomes)
    payments = {str([step for step in outcome["steps"] if step["kind"] == "payment"]) for outcome in outcomes}
    with_payments = not fold or (len(payments) > 1 and not folded)
    groups = []
    for numbers in alike.values():
        first = outcomes[numbers[0] - 1]
        steps = [Happening(**step) for step in first["steps"] if step["text"] not in stated]
        steps = [step for step in steps if step.kind != "payment" or with_payments]
        groups.append(
            _Group(numbers, first["statements_before_paying" if folded else "statements"], steps, first["layers"])
        )
    return groups


def _headline(data: _Data, groups: list[_Group]) -> list[str]:
    count = len(data["outcomes"])
    text = f"{count} outcome{'s' * (count != 1)}"
    if any(outcome["open"] for outcome in data["outcomes"]):
        positions = data["positions"]
        text += (
            f", with open parts: {positions:,} positions in all"
            if positions
            else ", with open parts (--count or --list unfolds them)"
        )
    if not data["complete"]:
        text += " found so far. The search is not complete, so there may be others"
    if len(groups) < count:
        text += ". Those that differ only in what was tapped for mana are shown as one, untapped"
        text += f", which leaves {len(groups)}"
    lines = [text + "."]
    if best := data["best"]:
        places = ", ".join(map(str, best["outcomes"][:10]))
        so_far = "" if data["verdict"] == "solved" else " found so far"
        found = f"The {best['goal']}{so_far} for {best['quantity']} is {best['value']}, in outcome {places}."
        lines.insert(
            0, found if best["value"] is not None else f"No outcome has anything to measure for {best['quantity']}."
        )
    return lines


def _body(data: _Data, groups: list[_Group], detailed: bool) -> list[str]:
    common = [entry for entry in groups[0].statements if all(entry in group.statements for group in groups)]
    shared = shared_length(*(group.steps for group in groups))
    single = len(groups) == 1
    lines = _section("In the end:" if single else "In every outcome:", _sentences(common))
    lines += _section("What differs:", [] if single else _differences(groups, common, shared))
    lines += _section("Steps:" if single else "Steps that all share:", _steps(groups[0].steps[:shared]))
    best = set(data["best"]["outcomes"][:1] if data["best"] else []) or {1}
    told = [group for group in groups if detailed or len(groups) <= _MOST_ACCOUNTS or best & set(group.numbers)]
    if len(told) < len(groups):
        choices = [f"{group.label}: {_choices(group.steps[shared:])}" for group in groups]
        lines += _section("The choices that lead to each (add --detail for the steps):", choices)
    for group in [] if single else told:
        lines += _section(f"Then, for outcome {group.label}:", _steps(group.steps[shared:]))
    for group in groups:
        for entry in group.layers:
            lines += _section(
                f"Layers of {entry['object']}{'' if single else f' in outcome {group.label}'}:", _layers(entry)
            )
    return lines


def _sentences(statements: list[_Data]) -> list[str]:
    """A player's permanents of which there is nothing more to say share a line."""
    lines = defaultdict(list)
    for place, entry in enumerate(statements):
        player, verb, _ = entry["sentence"].partition(" controls ")
        is_plain = verb and entry["value"].endswith("on the battlefield")
        lines[player + verb if is_plain else place].append(entry["sentence"])
    return [
        line
        for start, alike in lines.items()
        for line in (alike if len(alike) < _FEW else [f"{start}{'; '.join(s.removeprefix(str(start)) for s in alike)}"])
    ]


def _choices(steps: list[Happening]) -> str:
    by_chooser = groupby((step for step in steps if step.chooser), key=lambda step: step.chooser)
    return (
        "; ".join(f"{chooser} chooses {', '.join(step.text for step in own)}" for chooser, own in by_chooser) or "none"
    )


def shared_length(*lines: Sequence[Hashable]) -> int:
    """How many steps they all begin with."""
    columns = list(zip(*lines, strict=False))
    return next((place for place, steps in enumerate(columns) if len(set(steps)) > 1), len(columns))


def _steps(steps: list[Happening]) -> list[str]:
    """A step that is repeated is given once, with its count. A miss is given once."""
    runs: list[tuple[Happening, int]] = []
    for place, step in enumerate(steps):
        if runs and runs[-1][0] == step:
            runs[-1] = (step, runs[-1][1] + 1)
        elif step.kind != "miss" or step not in steps[:place]:
            runs.append((step, 1))
    return list(_without_refrains([str(step) + f" ({count} times)" * (count > 1) for step, count in runs]))


def _without_refrains(lines: list[str]) -> Iterator[str]:
    """Several lines that are repeated together are given once, with their count."""
    start = 0
    while start < len(lines):
        repeats = ((size, _repeats(lines, start, size)) for size in range(2, _LONGEST_REFRAIN + 1))
        size, count = next(((size, count) for size, count in repeats if count >= _FEW), (1, 1))
        yield from lines[start : start + size]
        if count > 1:
            yield f"{'':<8} (the last {size} steps happen {count} times in all)"
        start += size * count


def _repeats(lines: list[str], start: int, size: int) -> int:
    count = 1
    while lines[start + count * size : start + (count + 1) * size] == lines[start : start + size]:
        count += 1
    return count


def _differences(groups: list[_Group], common: list[_Data], shared: int) -> list[str]:
    own = [[entry for entry in group.statements if entry not in common] for group in groups]
    subjects = list(dict.fromkeys(entry["subject"] for entries in own for entry in entries))
    rows = [["outcome", *subjects, "chosen by"]]
    for group, entries in zip(groups, own, strict=True):
        cells = [
            "; ".join(entry["value"] for entry in entries if entry["subject"] == subject) or "-" for subject in subjects
        ]
        choosers = dict.fromkeys(step.chooser for step in group.steps[shared:] if step.chooser)
        rows.append([group.label, *cells, ", ".join(choosers)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) + 2 * len(widths) <= _WIDEST_TABLE:
        return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]
    lines = []
    for entries, (label, *_, chosen_by) in zip(own, rows[1:], strict=True):
        lines.append(f"Outcome {label}, chosen by {chosen_by}:" if chosen_by else f"Outcome {label}:")
        lines += ["  " + entry["sentence"] for entry in entries]
    return lines


def _layers(entry: _Data) -> list[str]:
    lines = [
        f"{effect['rule']:<8} layer {effect['layer']}: {effect['change']}, from {effect['source']}"
        + (f" (timestamp {effect['timestamp']})" if effect["timestamp"] else "")
        for effect in entry["effects"]
    ]
    return [*lines, *entry["dependencies"]] if lines else ["no effect changes it"]


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *("  " + line for line in lines)] if lines else []
