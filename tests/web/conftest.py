import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys

import httpx
import pytest

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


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


@pytest.fixture(scope="session")
def server(serving):
    with serving("--jobs", "2", "--queue", "4", "--timeout", "600") as address:
        yield address


@pytest.fixture
def client(server):
    with httpx.Client(base_url=f"{server}api/", timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="the browser extra isn't installed")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium isn't on PATH")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)


@pytest.fixture
def page(browser):
    """A tab that fails its test if a script throws, or the page's own policy blocks something."""
    problems = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        yield page
    assert problems == []
