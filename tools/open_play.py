"""Has `find` work out the combos and puzzles of scenarios/puzzles from their boards alone, and times it.

Usage: python tools/open_play.py [combos] [forced] [cooperative]
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judgecall import Game, JudgecallError, Limits

PUZZLES = Path(__file__).parents[1] / "scenarios" / "puzzles"
WIN = {"player": "Alice", "won": True}
MANA_GOALS: dict[str, dict[str, str]] = {
    "Basalt Monolith and Rings of Brighthearth": {"card": "Darksteel Colossus"},
    "Pili-Pala and Grand Architect": {"player": "Alice", "mana": "{R}" * 10},
}


def boards(name: str) -> Iterator[Game]:
    for game in Game.load(PUZZLES / f"{name}.yaml"):
        board = {key: value for key, value in game.data.items() if key != "actions"}
        yield replace(game, data=board, limits=Limits(seconds=120))


def is_solved(name: str, game: Game) -> bool:
    line = game.find(MANA_GOALS.get(game.data["title"], WIN), forced=name == "forced")
    found = bool(line and line.game and line.game.check().verdict == "holds")
    return found and (name != "cooperative" or game.find(WIN, forced=True) is None)


def main() -> int:
    failures = 0
    for name in sys.argv[1:] or ("combos", "forced", "cooperative"):
        for game in boards(name):
            started = time.process_time()
            try:
                result = "right" if is_solved(name, game) else "WRONG"
            except JudgecallError as error:
                result = f"NO ANSWER ({error})"
            failures += result != "right"
            print(f"{time.process_time() - started:5.1f} CPU s  {name}: {game.data['title']}: {result}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
