"""The shipped rulebook's programs. Planning them takes seconds, so they are stored."""

from judgecall.deduction.program import Program
from judgecall.stored import stored


@stored
def programs() -> tuple[Program, Program] | None:
    """For the cards and for the steps. None if some rule is one that only clingo can run."""
    from judgecall.deduction.clauses import Untranslatable
    from judgecall.deduction.plan import card_program, step_program

    try:
        return card_program(), step_program()
    except Untranslatable:
        return None
