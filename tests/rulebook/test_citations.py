from judgecall.rulebook.book import rulebook
from judgecall.rulebook.edition import EDITION, RULE_NUMBER, cited_digests, digest, edition_of, split_rules


def test_the_list_of_rule_numbers_is_the_cited_editions(shared):
    text = (shared / "data" / "MagicCompRules.txt").read_text("utf-8-sig")
    assert edition_of(text) == EDITION
    assert cited_digests() == {number: digest(rule) for number, rule in split_rules(text).items()}


def test_every_cited_rule_exists(pytestconfig):
    numbers = cited_digests()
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
        if not file.endswith(plumbing)
        and not file.startswith(("scenario/", "engine/"))
        and not RULE_NUMBER.search(source)
    ] == []
