"""What `moves`, `find` and `loops` do with one document."""

from dataclasses import dataclass, replace
from typing import Any

from judgecall.batch.jobs import Job, Record
from judgecall.errors import InvalidInput
from judgecall.play.bounds import Bound
from judgecall.play.finding import finding_data, no_line
from judgecall.play.loops import loops_data, no_loops
from judgecall.play.moves import moves_data, no_moves
from judgecall.scenario.documents import InvalidScenario, well_formed
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.search.unread import stating

FINDING_SHARES = 2
"""`find` searches for one share of its job's time. The other is for writing the line out."""


def _stated(record: Record, scenario: Scenario) -> Record:
    return record | {"message": stating(record["message"], scenario.ignored)}


@dataclass(frozen=True)
class ListMoves(Job):
    spelled_out: bool = False
    _refusal = staticmethod(no_moves)

    def _result(self, document: Document) -> Record:
        scenario = read_scenario(document)
        return _stated(moves_data(scenario, self.limits, self.spelled_out, self.settings), scenario)


@dataclass(frozen=True)
class ListLoops(Job):
    bound: Bound
    _refusal = staticmethod(no_loops)

    def _result(self, document: Document) -> Record:
        scenario = read_scenario(document)
        return _stated(loops_data(scenario, self.limits, self.bound, self.settings), scenario)


@dataclass(frozen=True)
class Find(Job):
    bound: Bound
    goal: tuple[Any, ...] = ()
    player: str | None = None
    from_board: bool = False
    _refusal = staticmethod(no_line)

    def _result(self, document: Document) -> Record:
        scenario, unwanted = read_scenario(document), ("actions", "choose") * self.from_board
        data = {key: value for key, value in well_formed(document.content).plain().items() if key not in unwanted}
        limits = replace(self.limits, seconds=self.limits.seconds / FINDING_SHARES)
        try:
            return _stated(finding_data(data, limits, self.bound, self.goal, self.player, self.settings), scenario)
        except InvalidInput as error:
            raise InvalidScenario(scenario.line, str(error)) from None
