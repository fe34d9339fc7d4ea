"""Every scenario in scenarios/ holds, with each of its steps audited against clingo."""

import os
from pathlib import Path

from judgecall.pytest_plugin import scenario_tests

# The official rulings, whole tables and tests/rules/ take minutes, so only CI runs them.
LEFT_OUT = () if os.environ.get("JUDGECALL_RULINGS") else ("rulings", "founding", "tables")
FOLDERS = [path for path in sorted((Path(__file__).parents[2] / "scenarios").iterdir()) if path.name not in LEFT_OUT]
FOLDERS += [] if LEFT_OUT else [Path(__file__).parents[1] / "rules"]

test_the_scenario_holds = scenario_tests(*(path for path in FOLDERS if path.name[0] != "_"), strict=True)
