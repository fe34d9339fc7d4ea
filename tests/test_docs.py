"""The examples in the manual are run."""

import re
import shlex
from pathlib import Path

import pytest
from exported_programs import answer_sets

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
TEXT = "\n".join(PAGES.values())


@pytest.mark.parametrize(
    ("arguments", "output"),
    re.findall(r"```console\n\$ judgecall (.*?)\n(.*?)```", TEXT, re.DOTALL),
    ids=lambda text: text[:30],
)
def test_shown_output_is_real(judgecall, arguments, output):
    """A line of three dots stands for lines that are left out."""
    printed = judgecall(*shlex.split(arguments), cwd=ROOT).stdout
    pieces = re.split(r"(?m)^ *\.\.\.\n", output)
    assert re.fullmatch(r"(?:.*\n)+".join(map(re.escape, pieces)), printed), printed


def test_the_readme_shows_its_table_as_the_file_has_it():
    assert (ROOT / "scenarios/tables/commander.yaml").read_text("utf-8") in PAGES[ROOT / "README.md"]


@pytest.mark.parametrize(
    "scenario",
    [block for block in re.findall(r"```yaml\n(.*?)```", TEXT, re.DOTALL)],
    ids=lambda text: text[:30],
)
def test_a_shown_scenario_holds(verdict, scenario):
    assert verdict(scenario).verdict == "holds"


def test_links_lead_somewhere():
    links = ((page, target) for page, text in PAGES.items() for target in re.findall(r"\]\((?!https?:)([^)#]+)", text))
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("excerpt", re.findall(r"```asp\n(.*?)```", TEXT, re.DOTALL), ids=lambda text: text[:30])
def test_shown_asp_is_real(excerpt):
    assert any(
        excerpt in path.read_text("utf-8") for name in ("asp", "examples") for path in ROOT.glob(f"{name}/**/*.lp")
    )


def test_the_shown_answer_set_is_real(judgecall):
    arguments, atoms = re.search(r"judgecall ([^\n]*) > step\.lp.*?```answer\n(.*?)```", TEXT, re.DOTALL).groups()
    assert list(map(sorted, answer_sets(judgecall(*shlex.split(arguments), cwd=ROOT).stdout))) == [atoms.split()]
