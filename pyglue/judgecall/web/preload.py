"""Imported by the process that workers are forked from, so that each starts with all that a question may need."""

import judgecall.batch.playing
import judgecall.cards.compiler
import judgecall.solver.clingo_call  # noqa: F401
from judgecall.data.catalog import catalog
from judgecall.garbage import collect_rarely
from judgecall.oracle.productions import grammar
from judgecall.rulebook.slicing import step_slicer
from judgecall.solver.engine import prepare

collect_rarely()
prepare()
catalog()
grammar()
step_slicer()
