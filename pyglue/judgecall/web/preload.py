"""Imported by the process that workers are forked from, so that each starts with the rulebook and the cards loaded."""

import judgecall.batch.playing  # noqa: F401
from judgecall.data.catalog import catalog
from judgecall.solver.engine import prepare

prepare()
catalog()
