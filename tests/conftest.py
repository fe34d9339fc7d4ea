import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.files import documents_in
from judgecall.scenario.reader import read_scenario
from judgecall.solver.limits import Limits
from judgecall.verify.families import check_document

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test reads or writes the data of whoever runs it.
os.environ["JUDGECALL_DATA"] = str(Path(__file__).with_name("no-data"))
if "JUDGECALL_CACHE" not in os.environ:
    _CACHE = tempfile.TemporaryDirectory()
    os.environ["JUDGECALL_CACHE"] = _CACHE.name
SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The card data, the Comprehensive Rules and the acceptance cases, which aren't part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("../shared isn't here")
    return SHARED


@pytest.fixture
def document_of(tmp_path):
    """The one document in this text or these bytes."""

    def write_one(content, suffix=".yaml"):
        path = tmp_path / f"case{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        (found,) = documents_in([path])
        return found

    return write_one


@pytest.fixture
def read(document_of):
    """The scenario, or the InvalidScenario that refuses it."""

    def scenario_or_error(content, suffix=".yaml"):
        try:
            return read_scenario(document_of(content, suffix))
        except InvalidScenario as error:
            return error

    return scenario_or_error


@pytest.fixture
def verdict(document_of):
    return lambda text, **limits: check_document(document_of(text), Limits(**limits))


@pytest.fixture
def judgecall(tmp_path):
    """Runs the command in a process of its own, in an empty folder."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "judgecall", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **{"cwd": tmp_path, **options})

    return run


@pytest.fixture(scope="session")
def serving():
    """Runs `judgecall serve` on a free port, and gives its address."""
    pytest.importorskip("fastapi", reason="the web extra isn't installed")
    pytest.importorskip("uvicorn", reason="the web extra isn't installed")

    @contextlib.contextmanager
    def run(*options):
        command = [sys.executable, "-m", "judgecall", "serve", "--port", "0", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield re.search(r"http://\S+", process.stdout.readline())[0]
            finally:
                process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)

    return run
