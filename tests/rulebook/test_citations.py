import re

from judgecall.rulebook.book import rulebook

RULE_NUMBER = re.compile(r"(?<![\d.])\d{3}\.\d+[a-z]?(?![\d.]\d)")


def test_every_cited_rule_exists(shared, pytestconfig):
    rules = (shared / "data" / "MagicCompRules.txt").read_text("utf-8-sig")
    numbers = set(re.findall(r"^(\d{3}\.\d+[a-z]?)", rules, re.MULTILINE))
    root = pytestconfig.rootpath
    paths = [
        root / "README.md",
        *root.glob("docs/*.md"),
        *root.glob("scenarios/**/*.yaml"),
        *root.glob("pyglue/**/*.grammar"),
    ]
    texts = rulebook().sources | {str(path.relative_to(root)): path.read_text("utf-8") for path in paths}
    assert {
        (file, number) for file, text in texts.items() for number in RULE_NUMBER.findall(text) if number not in numbers
    } == set()


def test_every_file_of_game_rules_cites_one():
    plumbing = ("vocabulary.lp", "demand.lp")
    assert [
        file
        for file, source in rulebook().sources.items()
        if not file.endswith(plumbing) and not file.startswith("scenario/") and not RULE_NUMBER.search(source)
    ] == []
