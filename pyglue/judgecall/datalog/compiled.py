"""The rulebook's compiled programs. Planning them takes seconds, so they are stored."""

from judgecall.datalog.program import Program
from judgecall.stored import stored_by_rules


@stored_by_rules
def programs() -> tuple[Program, Program]:
    """For the cards and for the steps. Raises Untranslatable."""
    from judgecall.datalog.plan import card_program, step_program

    return card_program(), step_program()
