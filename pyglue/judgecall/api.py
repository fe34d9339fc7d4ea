"""The Python API. docs/python.md shows it in use."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial, wraps
from itertools import starmap
from operator import itemgetter
from os import PathLike
from pathlib import Path
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from judgecall.batch.apart import Apart, kept
from judgecall.cards.card import UnreadLine
from judgecall.errors import Ambiguous, DataError, IllegalAction, InvalidInput, SearchLimit, Unsupported
from judgecall.own_rules import checked
from judgecall.play.bounds import Bound
from judgecall.play.finding import finding_data
from judgecall.play.goals import listed
from judgecall.play.loops import loops_data
from judgecall.play.moves import moves_data
from judgecall.play.solving import OpenSolving
from judgecall.play.tree import DECLARATIONS
from judgecall.play.ways import Move, Way
from judgecall.report.board import OpenPart
from judgecall.report.solution import Request, solution_data
from judgecall.scenario.documents import InvalidScenario, well_formed
from judgecall.scenario.files import documents_in
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_data, read_scenario
from judgecall.search.account import Happening
from judgecall.search.assumptions import assumptions
from judgecall.search.illegality import standing
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings, prepare
from judgecall.solver.limits import Limits
from judgecall.stored import in_force
from judgecall.verify.checking import Verdict, check
from judgecall.verify.claims import Judge

_P = ParamSpec("_P")
_T = TypeVar("_T")
_ERRORS = {"invalid": InvalidInput, "illegal": IllegalAction, "unsupported": Unsupported, "limit": SearchLimit}
Action = Mapping[str, Any]
"""An action as a scenario file writes it, such as {"cast": "CARD", "targets": ["Bob"]}."""


@dataclass(frozen=True)
class Answer:
    """True if the answer is yes."""

    yes: bool
    because: tuple[str, ...]
    assumptions: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.yes


@dataclass(frozen=True)
class FoldedObject:
    """What is left open is None."""

    name: str
    zone: str | None
    controller: str
    """Its owner, outside the battlefield and the stack."""
    pt: str | None
    tapped: bool | None
    damage: int | None
    counters: Mapping[str, int]
    types: tuple[str, ...]
    keywords: tuple[str, ...]


@dataclass(frozen=True)
class GameObject(FoldedObject):
    zone: str
    tapped: bool
    damage: int


@dataclass(frozen=True)
class FoldedOutcome:
    """It stands for each way in which its open parts can fall. What they leave open is None."""

    life: Mapping[str, int | None]
    mana: Mapping[str, str | None]
    winners: tuple[str, ...]
    objects: tuple[FoldedObject, ...]
    """Outside libraries."""
    steps: tuple[Happening, ...]
    open: tuple[str, ...] = ()
    """In words."""


@dataclass(frozen=True)
class Outcome(FoldedOutcome):
    """A single position."""

    life: Mapping[str, int]
    mana: Mapping[str, str]
    objects: tuple[GameObject, ...]

    def permanents(self, name: str) -> list[GameObject]:
        return [thing for thing in self.objects if thing.name == name and thing.zone == "battlefield"]


@dataclass(frozen=True)
class Line:
    actions: tuple[str, ...]
    """In words."""
    shortest: bool
    """Whether it is proved that fewer won't do."""
    game: "Game | None"
    """With the line's actions taken and its choices pinned, if a scenario can say it."""
    loop: Mapping[str, Any] | None
    answers: tuple[str, ...]
    """For a forced line, some of the opponents' replies and what follows them."""


def _under_its_rules(method: Callable[Concatenate["Game", _P], _T]) -> Callable[Concatenate["Game", _P], _T]:
    """A process has one rulebook, so a game with rules of its own is solved in another, which is kept for them."""

    @wraps(method)
    def routed(game: "Game", /, *arguments: _P.args, **options: _P.kwargs) -> _T:
        if not game.rules or list(map(str, game.rules)) == in_force():
            return method(game, *arguments, **options)
        with _process_for(game.rules, game.solver) as process:
            return process.call(routed, game, *arguments, **options)

    return routed


def _process_for(rules: tuple[Path, ...], solver: str) -> AbstractContextManager[Apart]:
    """It has the files as they are now."""

    def start() -> Apart:
        try:
            process = Apart(checked(rules, solver))
            process.call(prepare, solver)
            return process
        except DataError as error:
            raise InvalidInput(str(error)) from None

    return kept((rules, solver, *(path.is_file() and path.read_bytes() for path in rules)), start)


@dataclass(frozen=True)
class Game:
    """A board and the actions taken on it. It never changes: each action gives a new Game."""

    data: Mapping[str, Any]
    """The scenario, as a file would have it."""
    limits: Limits = field(default_factory=Limits)
    solver: Literal["compiled", "clingo"] = "compiled"
    rules: tuple[Path, ...] = ()
    """Files of ASP that add to the rulebook, or replace files of it."""

    def __post_init__(self) -> None:
        paths = [self.rules] if isinstance(self.rules, str | Path) else self.rules
        object.__setattr__(self, "rules", tuple(dict.fromkeys(Path(path).resolve() for path in paths)))
        if self.solver not in ("compiled", "clingo"):
            raise InvalidInput(f"the solver is 'compiled' or 'clingo', not {self.solver!r}")
        self._scenario()

    @classmethod
    def between(cls, **players: Mapping[str, Any]) -> "Game":
        return cls({"players": players})

    @classmethod
    def load(cls, path: str | Path) -> list["Game"]:
        """One Game for each scenario in the file or folder."""
        games = []
        for document in documents_in([Path(path)]):
            try:
                read_scenario(document)
            except InvalidScenario as error:
                raise InvalidInput(document.located(error)) from None
            games.append(cls(well_formed(document.content).plain()))
        return games

    def do(self, action: Action) -> "Game":
        """It takes the place of a `pause` at the end."""
        earlier = listed(self.data.get("actions"))
        return self._with(actions=[*(each for each in earlier if "pause" not in each), dict(action)])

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
        return self._with(choose=[*listed(self.data.get("choose")), words])

    def ignoring_unread(self, *cards: str) -> "Game":
        """Without the lines that aren't understood, on these cards or else on all."""
        return self._with(ignore_unread=list(cards) or True)

    def with_rules(self, *files: str | Path) -> "Game":
        """Under these files of ASP, in place of any that it had. Raises InvalidInput if one is wrong."""
        if not all(isinstance(file, str | PathLike) for file in files):
            raise InvalidInput('give each file of rules as an argument of its own, as in with_rules("a.lp", "b.lp")')
        game = replace(self, rules=tuple(map(Path, files)))
        with _process_for(game.rules, game.solver) if files else nullcontext():
            return game

    def with_solver(self, solver: Literal["compiled", "clingo"]) -> "Game":
        return replace(self, solver=solver)

    @property
    def ignored(self) -> tuple[UnreadLine, ...]:
        """The lines that this game is played without."""
        return self._scenario().ignored

    @_under_its_rules
    def assumptions(self) -> tuple[str, ...]:
        """What this game's outcomes, and so every answer about them, take for granted."""
        return tuple(assumptions(self._solved([]), "solved"))

    @_under_its_rules
    def check(self) -> Verdict:
        return check(self._scenario(), self.limits, self._settings)

    @_under_its_rules
    def outcomes(self, /, **bound: Any) -> list[Outcome]:
        """Each single position. Given `depth` or another field of Bound, the players may go on with actions."""
        solving = self._solved([], Bound(**bound) if bound else None, unfolding=True)
        return [Outcome(*_fields(found, GameObject)) for found in solution_data(solving, Request())["outcomes"]]

    @_under_its_rules
    def folded_outcomes(self) -> list[FoldedOutcome]:
        """The outcomes as `solve` gives them: choices that nothing has read stay open."""
        outcomes = solution_data(self._solved([]), Request())["outcomes"]
        return [FoldedOutcome(*_fields(found, FoldedObject)) for found in outcomes]

    @_under_its_rules
    def count_positions(self) -> int:
        """How many `outcomes()` would give."""
        return len(self._solved([], unfolding=True).outcomes)

    @_under_its_rules
    def is_true(self, claim: Mapping[str, Any]) -> Answer:
        """Raises Ambiguous if it is true in some outcomes and false in others."""
        solution = solution_data(self._solved([claim]), Request())
        (answer,) = solution["answers"]
        if answer["answer"] not in ("yes", "no"):
            raise (Ambiguous if answer["answer"] == "it depends" else Unsupported)("; ".join(answer["because"]))
        return Answer(answer["answer"] == "yes", tuple(answer["because"]), tuple(solution["assumptions"]))

    def can(self, **action: Any) -> Answer:
        return self.is_true({"can": action})

    @_under_its_rules
    def could_produce(self, name: str) -> frozenset[str]:
        """The types of mana, as letters, under rule 106.7."""
        solving = self._solved([{"card": name, "could_produce": []}])
        (claim,) = solving.scenario.claims
        things = [Judge(solving.scenario, ending).identified(claim) for ending in solving.final_positions]
        if not all(things):
            raise InvalidInput(f"{name} isn't on the battlefield in every outcome")
        found = {
            frozenset(str(kind).upper() for kind in thing.values("could_produce"))
            for group in things
            for thing in group
        }
        if len(found) > 1:
            raise Ambiguous(f"it differs between outcomes, or between objects called {name}")
        return found.pop()

    def moves(self) -> list[Move]:
        """What each player could do next, and what they can't. Raises Ambiguous if an open choice changes that."""
        first, *others = self._moves_by_position()
        if any(other != first for other in others) or any(move["depends"] for move in first):
            raise Ambiguous("the moves depend on a choice that is still open")
        return [Move(**move | {"ways": [Way(**way) for way in move["ways"]]}) for move in first]

    def legal_actions(self, player: str) -> list[Action]:
        """What the player could do next, however the open choices fall. An attack or block is given in each way."""
        if player not in self._scenario().seats:
            raise InvalidInput(f"no player is called {player!r}")
        first, *others = (
            [
                way["action"]
                for move in moves
                if move["legal"] and move["player"] == player
                for way in (move["ways"] if move["label"] in DECLARATIONS.values() else [move])
                if way.get("certain", True)
            ]
            for moves in self._moves_by_position()
        )
        return [action for action in first if all(action in other for other in others)]

    @_under_its_rules
    def find(self, /, *goal: Mapping[str, Any], player: str | None = None, **bound: Any) -> Line | None:
        """A line that makes these claims true, or None if there is none. The keywords are the fields of Bound."""
        found = _certain(finding_data(self.data, self.limits, Bound(**bound), goal, player, self._settings))
        if found["verdict"] == "none":
            return None
        game = found["scenario"] and replace(self, data=found["scenario"])
        return Line(tuple(found["actions"]), found["shortest"], game, found["loop"], tuple(found["answers"]))

    @_under_its_rules
    def loops(self, /, until: str | None = None, **bound: Any) -> list[Mapping[str, Any]]:
        """The loops that were found, as `judgecall loops --json` gives them."""
        return list(
            _certain(loops_data(self._scenario(), self.limits, Bound(until=until, **bound), self._settings))["loops"]
        )

    def asp(self, step: int | str | None = None, take: Mapping[int, int] | None = None) -> str:
        """One step as a program for stock clingo: by default the first with a choice, or else the last."""
        return str(self._exported(step, False, take)["program"])

    def steps(self, inside: int | str | None = None, take: Mapping[int, int] | None = None) -> list[Mapping[str, Any]]:
        """As `judgecall asp --list --json` gives them. `take` says which answer set to go on with at a step."""
        return list(self._exported(inside, True, take)["steps"])

    @_under_its_rules
    def _exported(self, step: int | str | None, listing: bool, take: Mapping[int, int] | None) -> dict[str, Any]:
        from judgecall.logic.export import Export

        take = {} if take is None else take
        if not isinstance(take, Mapping) or not all(type(number) is int for number in (*take, *take.values())):
            raise InvalidInput("`take` maps the number of a step to that of an answer set, as in take={12: 2}")
        job = Export(self.limits, None if step is None else str(step), listing, take, settings=self._settings)
        return _certain(job.answer(self._scenario()))

    @_under_its_rules
    def _moves_by_position(self) -> list[list[Any]]:
        listing = _certain(moves_data(self._scenario(), self.limits, spelled_out=True, settings=self._settings))
        return [position["moves"] for position in listing["positions"]]

    @property
    def _settings(self) -> Settings:
        return Settings(solver=self.solver)

    def _with(self, **keys: Any) -> "Game":
        return replace(self, data={**self.data, **keys})

    def _scenario(self) -> Scenario:
        try:
            return read_data(self.data)
        except InvalidScenario as error:
            raise InvalidInput(error.problem) from None

    def _solved(self, claims: list[Mapping[str, Any]], bound: Bound | None = None, unfolding: bool = False) -> Solving:
        scenario = self._with(expect=[{"always": claims}] * bool(claims))._scenario()
        search = partial(OpenSolving, bound=bound) if bound else Solving
        solving = search(scenario, self.limits, self._settings, explaining=True, unfolding=unfolding).run()
        verdict, why = standing(solving)
        if verdict in _ERRORS:
            raise _ERRORS[verdict](why)
        return solving


def _certain(record: dict[str, Any]) -> dict[str, Any]:
    if record["verdict"] in _ERRORS:
        raise _ERRORS[record["verdict"]](record["message"])
    return record


def _fields(data: dict[str, Any], kind: type[FoldedObject]) -> tuple[Any, ...]:
    """Those of an outcome, from its JSON form."""
    plain = itemgetter("card", "zone", "of", "pt", "tapped", "damage", "counters")
    things = [thing for thing in data["objects"] if thing["zone"] != "library" for _ in range(thing["count"])]
    objects = starmap(kind, ((*plain(thing), tuple(thing["is"]), tuple(thing["has"])) for thing in things))
    return (
        {player["name"]: player["life"] for player in data["players"]},
        {player["name"]: player["mana"] for player in data["players"]},
        tuple(player["name"] for player in data["players"] if player["won"]),
        tuple(objects),
        tuple(Happening(**step) for step in data["steps"]),
        tuple(OpenPart(**part).sentence for part in data["open"]),
    )
