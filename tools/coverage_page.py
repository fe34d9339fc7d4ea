"""Writes docs/coverage.md from the pack, the rulebook and the Comprehensive Rules' table of contents."""

import re
import textwrap
from collections import Counter
from pathlib import Path

import click
from judgecall.cards.coverage import POPULAR_RANK, measure
from judgecall.cards.pack import Pack
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.edition import EDITION, RULE_NUMBER, cited_digests

PAGE = Path(__file__).parents[1] / "docs" / "coverage.md"
RULES = Path(__file__).parents[2] / "shared" / "data" / "MagicCompRules.txt"
GRAMMAR = Path(__file__).parents[1] / "pyglue" / "judgecall" / "oracle" / "grammar"
GUARD = re.compile(r'missing_rule\("([^"]+)"\)')


def paragraph(text):
    return textwrap.fill(text, 120, break_on_hyphens=False)


def cited_rules(*more_sources):
    sources = (GUARD.sub("", source) for source in (*rulebook().sources.values(), *more_sources))
    return {number.rstrip("abcdefghijklmnopqrstuvwxyz") for source in sources for number in RULE_NUMBER.findall(source)}


def cards_section():
    cards = [card for card in Pack().cards() if card.in_tournaments]
    coverage = measure(cards)
    layouts, supported = (
        Counter(card.layout for card in cards),
        Counter(card.layout for card in cards if card.supported),
    )
    yield paragraph(
        f"**{len(coverage['supported']):,} of {coverage['cards']:,}** tournament cards "
        "(those with a Vintage legality) are "
        f"supported, and **{coverage['popular_supported']} of the {coverage['popular']}** with an EDHREC rank up to "
        f"{POPULAR_RANK:,}. Supported means that every word was read, and that every term has a rule. It isn't "
        "proof that the reading is right: see [accuracy.md](accuracy.md). `judgecall card NAME` shows one card."
    )
    rows = (f"| {layout} | {supported[layout]:,} | {count:,} |" for layout, count in layouts.most_common())
    yield "\n".join(["| layout | supported | of |", "|---|---|---|", *rows])


def keywords_section(rules, chapter, heading):
    names = dict(re.findall(rf"^({chapter}\.\d+)\. (.{{1,40}})$", rules, re.MULTILINE))
    # A keyword that only abbreviates other words needs no more than a line of grammar.
    cited = cited_rules(*(path.read_text("utf-8") for path in GRAMMAR.glob("*.grammar") if path.stem != "envelopes"))
    yield f"## {heading}"
    for label, wanted in (("Covered", True), ("Not covered", False)):
        chosen = [name.strip().lower() for number, name in names.items() if (number in cited) == wanted]
        yield paragraph(f"{label} ({len(chosen)}): {', '.join(sorted(chosen))}.")


def rules_section(rules):
    titles = dict(re.findall(r"^(\d{3})\. (.+)$", rules, re.MULTILINE))
    totals = Counter(number[:3] for number in cited_digests() if number[-1].isdigit())
    cited = Counter(number[:3] for number in cited_rules())
    guards = sorted({number for source in rulebook().sources.values() for number in GUARD.findall(source)})
    yield "## Rules"
    yield paragraph(
        "This is how many of each section's numbered rules `asp/` cites. Many rules are definitions that need no code. "
        "`judgecall rule NUMBER` prints the code for one."
    )
    yield paragraph(
        "; ".join(
            f"{number} {titles[number].strip()} {cited[number]}/{totals[number]}" for number in titles if cited[number]
        )
        + "."
    )
    yield paragraph(f"No rule is cited from: {', '.join(number for number in titles if not cited[number])}.")
    yield paragraph(f"Some cases of these rules give `unsupported`: {', '.join(guards)}.")


@click.command()
@click.option("--verify", is_flag=True, help="Only check that the page is up to date.")
def main(verify):
    rules = RULES.read_text("utf-8-sig")
    parts = [
        "# Coverage",
        f"`python tools/coverage_page.py` writes this page. Rule numbers are from the edition of {EDITION}.",
        "## Cards",
        *cards_section(),
        *keywords_section(rules, 702, "Keyword abilities"),
        *keywords_section(rules, 701, "Keyword actions"),
        *rules_section(rules),
    ]
    text = "\n\n".join(parts) + "\n"
    if not verify:
        PAGE.write_text(text, "utf-8")
    elif PAGE.read_text("utf-8") != text:
        raise click.ClickException("docs/coverage.md is out of date; run tools/coverage_page.py")


if __name__ == "__main__":
    main()
