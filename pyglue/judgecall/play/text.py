"""The answers of open play, for a person."""

from itertools import groupby
from typing import Any

import yaml

from judgecall.play.actions import entry_text, summary
from judgecall.report.board import OpenPart
from judgecall.scenario.documents import dump, typed

_Data = dict[str, Any]
_MOST_WAYS = 12


def moves_text(data: _Data, illegal: bool, detailed: bool) -> str:
    lines = _heading(data, "listed")
    for position in data["positions"]:
        if len(data["positions"]) > 1:
            lines.append(f"If {', '.join(position['choices']) or 'nothing is chosen'}:")
        lines += [f"Left open: {OpenPart(**part).sentence}" for part in position["open"]]
        shown = [move for move in position["moves"] if illegal or move["legal"] is not False]
        for player in dict.fromkeys(move["player"] for move in shown):
            for legal, verb in ((True, "can"), (None, "may be able to"), (False, "can't")):
                own = [move for move in shown if move["player"] == player and move["legal"] is legal]
                lines += _section(f"{player} {verb}:", [line for move in own for line in _move(move, detailed)])
        lines += ["Nobody can do anything but pass."] * all(move["legal"] is False for move in position["moves"])
    return "\n".join(lines)


def _move(move: _Data, detailed: bool) -> list[str]:
    ways = [line for way in move["ways"] for line in _way(way, move)]
    ways = list(filter(None, dict.fromkeys(ways)))
    if len(ways) > _MOST_WAYS and not detailed:
        ways[_MOST_WAYS:] = [f"and {len(ways) - _MOST_WAYS} more (add --detail)"]
    heading = ": ".join(filter(None, (move["label"], move["because"])))
    return _section(heading, ways) or [heading]


def _way(way: _Data, move: _Data) -> list[str]:
    remark = " (depends on what is left open)" * (bool(move["legal"]) and not way["certain"])
    if way["any_of"]:
        creatures = (" or ".join(map(entry_text, entries)) for entries in way["any_of"])
        return [f"{move['label']} with any of: {'; '.join(creatures)}{remark}"]
    text = summary(way["action"]) if move["label"] in ("attack", "block") else ", ".join(way["choices"])
    return [text + remark] * bool(text)


def loops_text(data: _Data) -> str:
    count = len(data["loops"])
    lines = _heading(data, "searched") + [f"{count} loop{'s' * (count != 1)} found with {data['bound']}."] * bool(
        data["bound"]
    )
    return "\n".join(lines + [line for loop in data["loops"] for line in ("", *_loop(loop))])


def _loop(loop: _Data) -> list[str]:
    lines = _section("To set it up:", loop["setup"]) + _section("Each round:", loop["round"] or loop["steps"])
    for key in ("gains", "costs"):
        amounts = [f"{entry['player']} {entry['amount']:+} {entry['what']}" for entry in loop[key]]
        lines.append(f"{key.capitalize()}: {'; '.join(amounts) or 'nothing'}.")
    if loop["infinite"]:
        lines.append(f"It is infinite if nobody interferes: {loop['because']}.")
    else:
        sequel = "and the game ends in the next" if loop["ends_game"] else "and more may or may not be possible"
        lines.append(f"{loop['rounds_seen']} rounds were seen, {sequel}.")
    return lines + [f"{each['text'][0].upper()}{each['text'][1:]} ({each['rule']})." for each in loop["rules"][::-1]]


def finding_text(data: _Data) -> str:
    """Where there is a scenario, the rest is its comments, so that the whole can be checked."""
    lines = _heading(data, "") + [f"Bound: {data['bound']}."] * bool(data["bound"])
    runs = [(text, len(list(run))) for text, run in groupby(data["actions"])]
    lines += _section("The line:", [text + f" ({count} times)" * (count > 1) for text, count in runs])
    lines += _section("It goes past the bound by repeating a loop:", _loop(data["loop"]) if data["loop"] else [])
    lines += _section("Some replies, and their answers:", data["answers"])
    lines += _section("Never legal:", data["obstacles"])
    if data["scenario"] is None:
        return "\n".join(lines + ["This line couldn't be written as a scenario."] * (data["verdict"] == "found"))
    scenario = dump(typed(data["scenario"]), yaml.SafeDumper, width=120)
    return "".join(f"# {part}\n" for line in lines for part in line.splitlines()) + scenario.rstrip()


def _heading(data: _Data, plain: str) -> list[str]:
    verdict = [f"{data['verdict'].capitalize()}: {data['message']}"] * (data["verdict"] != plain)
    return list(filter(None, [data["title"], *(verdict or [data["message"]])]))


def _section(heading: str, lines: list[str]) -> list[str]:
    return [heading, *("  " + line for line in lines)] if lines else []
