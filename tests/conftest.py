import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings
from judgecall.scenario.files import documents_in
from judgecall.scenario.reader import read_scenario
from judgecall.solver.limits import Limits
from judgecall.verify.checking import check

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test reads or writes the data of whoever runs it.
os.environ["JUDGECALL_DATA"] = str(Path(__file__).with_name("no-data"))
SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The card data, the Comprehensive Rules and the acceptance cases, which aren't part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("../shared isn't here")
    return SHARED


@pytest.fixture
def read(tmp_path):
    """Reads the one scenario in this text or these bytes."""

    def read_one(content, suffix=".yaml"):
        path = tmp_path / f"case{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        (document,) = documents_in([path])
        return read_scenario(document)

    return read_one


@pytest.fixture
def verdict(read):
    return lambda text, **limits: check(read(text), Limits(**limits))


@pytest.fixture
def judgecall(tmp_path):
    """Runs the command in a process of its own, in an empty folder."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "judgecall", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **{"cwd": tmp_path, **options})

    return run
