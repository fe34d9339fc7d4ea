import shutil

import httpx
import pytest

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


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
