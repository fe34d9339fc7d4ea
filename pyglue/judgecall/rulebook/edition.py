"""The edition of the Comprehensive Rules that the rulebook cites, and how another edition's text lines up with it."""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

EDITION = "April 17, 2026"
RULE_NUMBER = re.compile(r"(?<![\d.])\d{3}\.\d+[a-z]{0,2}(?![\d.]\d)")
DIGESTS = Path(__file__).with_name("rule_digests.txt")
"""Each rule's number in that edition, and a hash of its text. tools/build_pack.py writes it."""

_RULE = re.compile(r"^(\d{3}\.\d+[a-z]{0,2})\.? +(.+)$")


def split_rules(text: str) -> dict[str, str]:
    """The text of each rule, by its number."""
    return {match[1]: match[2].strip() for match in map(_RULE.match, text.splitlines()) if match}


def edition_of(text: str) -> str | None:
    match = re.search(r"effective as of (\w+ \d+, \d{4})", text[:1000])
    return match[1] if match else None


def digest(rule_text: str) -> str:
    """The same for a rule whose words are the same, whatever numbers it gives to the rules that it refers to."""
    words = re.findall(r"\w+", re.sub(r"\b\d{3}(\.\d+[a-z]*)?\b", "", rule_text).lower())
    return hashlib.blake2b(" ".join(words).encode(), digest_size=4).hexdigest()


@cache
def cited_digests() -> dict[str, str]:
    return {number: hashed for number, hashed in map(str.split, DIGESTS.read_text("ascii").splitlines())}


def locate(number: str, rules: Mapping[str, str]) -> str | None:
    """The number that another edition gives to the cited rule, or None if it has no one rule with those words."""
    wanted = cited_digests().get(number)
    if number in rules and digest(rules[number]) == wanted:
        return number
    same = [other for other, text in rules.items() if digest(text) == wanted]
    return same[0] if len(same) == 1 else None
