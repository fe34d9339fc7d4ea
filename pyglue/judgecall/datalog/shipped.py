"""The shipped rulebook's programs. Planning them takes seconds, so they are stored."""

from judgecall.datalog.program import Program
from judgecall.stored import stored


@stored
def programs() -> tuple[Program, Program] | None:
    """For the cards and for the steps. None if some rule is one that only clingo can run."""
    from judgecall.datalog.clauses import Untranslatable
    from judgecall.datalog.plan import card_program, step_program

    try:
        return card_program(), step_program()
    except Untranslatable:
        return None
