"""The Python API. docs/python.md shows it in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from judgecall.errors import Ambiguous, IllegalAction, InvalidInput, SearchLimit, Unsupported
from judgecall.report.solution import Request, solution_data
from judgecall.scenario.documents import InvalidScenario, from_data
from judgecall.scenario.files import Document, documents_in
from judgecall.scenario.model import Scenario, Unreadable
from judgecall.scenario.reader import read_scenario
from judgecall.search.account import Happening, why_illegal, why_incomplete
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits
from judgecall.verify.checking import Verdict, check
from judgecall.verify.claims import Judge

Action = Mapping[str, Any]
"""An action as a scenario file writes it, such as {"cast": "Shock", "targets": ["Bob"]}."""


@dataclass(frozen=True)
class Answer:
    """True if the answer is yes."""

    yes: bool
    because: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.yes


@dataclass(frozen=True)
class GameObject:
    name: str
    zone: str
    controller: str
    """Its owner, outside the battlefield and the stack."""
    pt: str | None
    tapped: bool
    damage: int
    counters: Mapping[str, int]
    types: tuple[str, ...]
    keywords: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    life: Mapping[str, int]
    mana: Mapping[str, str]
    winners: tuple[str, ...]
    objects: tuple[GameObject, ...]
    """Outside libraries."""
    steps: tuple[Happening, ...]

    def permanents(self, name: str) -> list[GameObject]:
        return [thing for thing in self.objects if thing.name == name and thing.zone == "battlefield"]


@dataclass(frozen=True)
class Game:
    """A board and the actions taken on it. It never changes: each action gives a new Game."""

    data: Mapping[str, Any]
    """The scenario, as a file would have it."""
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        self._scenario()

    @classmethod
    def between(cls, **players: Mapping[str, Any]) -> "Game":
        return cls({"players": players})

    @classmethod
    def load(cls, path: str | Path) -> list["Game"]:
        """One Game for each scenario in the file or folder."""
        games = []
        for document in documents_in([Path(path)]):
            _readable(read_scenario(document))
            assert not isinstance(document.content, InvalidScenario)
            games.append(cls(document.content.plain()))
        return games

    def do(self, action: Action) -> "Game":
        return self._with(actions=[*_listed(self.data.get("actions")), dict(action)])

    def cast(self, name: str, **details: Any) -> "Game":
        return self.do({"cast": name, **details})

    def activate(self, name: str, **details: Any) -> "Game":
        return self.do({"activate": name, **details})

    def play(self, name: str, **details: Any) -> "Game":
        return self.do({"play": name, **details})

    def attack(self, *attackers: str | Mapping[str, str]) -> "Game":
        return self.do({"attack": attackers})

    def advance(self, step: str) -> "Game":
        return self.do({"advance": step})

    def choose(self, words: str | Sequence[str]) -> "Game":
        return self._with(choose=[*_listed(self.data.get("choose")), words])

    def check(self) -> Verdict:
        return check(self._scenario(), self.limits)

    def outcomes(self) -> list[Outcome]:
        return [_outcome(found) for found in solution_data(self._solved([]), Request())["outcomes"]]

    def is_true(self, claim: Mapping[str, Any]) -> Answer:
        """Raises Ambiguous if it is true in some outcomes and false in others."""
        (answer,) = solution_data(self._solved([claim]), Request())["answers"]
        if answer["answer"] not in ("yes", "no"):
            raise (Ambiguous if answer["answer"] == "it depends" else Unsupported)("; ".join(answer["because"]))
        return Answer(answer["answer"] == "yes", tuple(answer["because"]))

    def can(self, **action: Any) -> Answer:
        return self.is_true({"can": action})

    def could_produce(self, name: str) -> frozenset[str]:
        """The types of mana, as letters, under rule 106.7."""
        solving = self._solved([{"card": name, "could_produce": []}])
        (claim,) = solving.scenario.claims
        things = [Judge(solving.scenario, ending).identified(claim) for ending in solving.final_positions]
        if not all(things):
            raise InvalidInput(f"{name} isn't on the battlefield in every outcome")
        found = {frozenset(str(kind).upper() for kind in thing.values("could_produce")) for group in things for thing in group}
        if len(found) > 1:
            raise Ambiguous(f"it differs between outcomes, or between objects called {name}")
        return found.pop()

    def legal_actions(self, player: str) -> list[Action]:
        """What the player could cast, play or activate next, in every outcome. Targets and payments are left open."""
        faces = [face for card in self._scenario().cards for face in card.faces]
        listed = {entry.card.name for seat in self._scenario().players for entry in seat.entries}
        castable = [face.name for card in self._scenario().cards if card.name in listed for face in card.faces]
        names = dict.fromkeys([*(face.name for face in faces), *(t.name for o in self.outcomes() for t in o.objects if t.name.endswith(" Token"))])
        candidates = [{kind: name, "by": player} for kind in ("play", "cast") for name in castable]
        candidates += [{"activate": name, "by": player} for name in names]
        solving = self._solved([{"can": action} for action in candidates])
        judges = [Judge(solving.scenario, ending) for ending in solving.final_positions]
        return [action for action, claim in zip(candidates, solving.scenario.claims, strict=True) if all(judge.holds(claim) for judge in judges)]

    def _with(self, **keys: Any) -> "Game":
        return replace(self, data={**self.data, **keys})

    def _scenario(self) -> Scenario:
        return _readable(read_scenario(Document("", from_data(self.data))))

    def _solved(self, claims: list[Mapping[str, Any]]) -> Solving:
        scenario = self._with(expect=[{"always": claims}] * bool(claims))._scenario()
        solving = Solving(scenario, self.limits, explaining=True).run()
        if not solving.complete:
            verdict, why = why_incomplete(solving)
            raise Unsupported(why) if verdict == "unsupported" else SearchLimit(why)
        if not solving.outcomes:
            raise IllegalAction(why_illegal(solving))
        return solving


def _readable(scenario: Scenario | Unreadable) -> Scenario:
    if isinstance(scenario, Unreadable):
        raise InvalidInput(scenario.message if scenario.file else scenario.problem)
    return scenario


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value] * bool(value)


def _outcome(data: dict[str, Any]) -> Outcome:
    objects = [
        GameObject(t["card"], t["zone"], t["of"], t["pt"], t["tapped"], t["damage"], t["counters"], tuple(t["is"]), tuple(t["has"]))
        for t in data["objects"]
        for _ in range(t["count"] * (t["zone"] != "library"))
    ]
    return Outcome(
        {player["name"]: player["life"] for player in data["players"]},
        {player["name"]: player["mana"] for player in data["players"]},
        tuple(player["name"] for player in data["players"] if player["won"]),
        tuple(objects),
        tuple(Happening(**step) for step in data["steps"]),
    )
