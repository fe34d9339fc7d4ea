"""What `moves`, `find` and `loops` do with one document."""

from judgecall.batch.jobs import Job, Record
from judgecall.play.moves import moves_data, no_moves
from judgecall.scenario.model import Scenario


class ListMoves(Job):
    def _answer(self, scenario: Scenario) -> Record:
        return moves_data(scenario, self.limits)

    def _refusal(self, verdict: str, message: str) -> Record:
        return no_moves(verdict, message)
