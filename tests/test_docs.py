"""The examples in the manual are run, and what it quotes and links to exists."""

import re
import shlex
from pathlib import Path

import pytest
from exported_programs import answer_sets

ROOT = Path(__file__).parents[1]
PATHS = (ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "asp/README.md", *sorted(ROOT.glob("docs/*.md")))
PAGES = {path: path.read_text("utf-8") for path in PATHS}
WALK_THROUGH = ROOT / "docs/getting-started.md"
TEXT = "\n".join(text for path, text in PAGES.items() if path != WALK_THROUGH)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TEXT, re.DOTALL)


def assert_output_is_real(judgecall, console, **options):
    """A line of three dots stands for lines that are left out."""
    command, output = console.split("\n", 1)
    printed = judgecall(*shlex.split(command.removeprefix("$ judgecall ")), **options).stdout
    pieces = re.split(r"(?m)^ *\.\.\.\n", output)
    assert re.fullmatch(r"(?:.*\n)+".join(map(re.escape, pieces)), printed), f"{command}\n{printed}"


@pytest.mark.parametrize("console", blocks("console"), ids=lambda text: text[12:42])
def test_shown_output_is_real(judgecall, console):
    assert_output_is_real(judgecall, console, cwd=ROOT)


def test_the_walk_through_can_be_followed(judgecall, tmp_path):
    """The reader adds each block of YAML to the end of one file."""
    for language, block in re.findall(r"```(yaml|console)\n(.*?)```", PAGES[WALK_THROUGH], re.DOTALL):
        if language == "yaml":
            with (tmp_path / "bears.yaml").open("a", encoding="utf-8") as file:
                file.write(block)
        else:
            assert_output_is_real(judgecall, block)
    assert len(answer_sets(judgecall("asp", "bears.yaml").stdout)) == 2


def test_the_readme_shows_its_table_as_the_file_has_it():
    assert (ROOT / "scenarios/tables/commander.yaml").read_text("utf-8") in PAGES[ROOT / "README.md"]


@pytest.mark.parametrize("scenario", blocks("yaml"), ids=lambda text: text[:30])
def test_a_shown_scenario_holds(verdict, scenario):
    assert verdict(scenario).verdict == "holds"


def anchors(text):
    """GitHub's names for the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target.read_text("utf-8")))


def test_links_lead_somewhere():
    links = ((page, link) for page, text in PAGES.items() for link in re.findall(r"\]\((?!https?:)([^)]+)", text))
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_readme_links_to_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in PAGES[ROOT / "README.md"]
    ] == []


def test_named_files_exist():
    """A path is given from the root, from the package or from asp/."""
    named = set(re.findall(r"(?<![\w./-])((?:[\w.-]+/)+\w+\.(?:py|lp))\b", re.sub(r"\]\(.*?\)", "", TEXT)))
    folders = (ROOT, ROOT / "pyglue/judgecall", ROOT / "asp", ROOT / "examples/house-rules")
    missing = {path for path in named if not any((folder / path).exists() for folder in folders)}
    assert {path for path in missing if not path.startswith("../shared")} == set()


@pytest.mark.parametrize("excerpt", blocks("asp"), ids=lambda text: text[:30])
def test_shown_asp_is_real(excerpt):
    assert any(
        excerpt in path.read_text("utf-8") for name in ("asp", "examples") for path in ROOT.glob(f"{name}/**/*.lp")
    )


def test_the_shown_answer_set_is_real(judgecall):
    arguments, atoms = re.search(r"judgecall ([^\n]*) > step\.lp.*?```answer\n(.*?)```", TEXT, re.DOTALL).groups()
    assert list(map(sorted, answer_sets(judgecall(*shlex.split(arguments), cwd=ROOT).stdout))) == [atoms.split()]
