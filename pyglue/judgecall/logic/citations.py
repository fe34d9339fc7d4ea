"""Finds the passages of the rulebook that implement a rule of the Comprehensive Rules, or that define a name."""

import re
from collections.abc import Collection, Iterator
from string import ascii_lowercase
from typing import Any

from judgecall.logic.paragraphs import Paragraph, cited_in, paragraphs_of, path_of, shape_of
from judgecall.report.quotes import quoted_rules, quotes_text
from judgecall.rulebook.book import Declaration, rulebook
from judgecall.rulebook.edition import EDITION, cited_digests

_NEAREST = 5
_MOST_HELPERS = 3
"""For one predicate or word. One that has more is general, so they are left to a look-up by name."""
_MACHINERY = ("cards/unread", "commuting/", "explaining/", "hidden/", "late/", "open_play/", "scenario/")
"""These take account of rules that are implemented elsewhere."""


def _citing(numbers: Collection[str]) -> Iterator[list[Paragraph]]:
    """Each paragraph that cites one of them, or the whole of a file that opens with one."""
    for file, source in rulebook().sources.items():
        if not cited_in(source).isdisjoint(numbers):
            opening, *_ = paragraphs = paragraphs_of(file)
            if _is_about(opening, numbers) and not (opening.derives or opening.reads):
                yield paragraphs
            else:
                yield from ([each] for each in paragraphs if not cited_in(each.text).isdisjoint(numbers))


def _is_about(paragraph: Paragraph, numbers: Collection[str]) -> bool:
    """Whether a line of its comment opens with one of them, rather than mentions it on the way."""
    openings = re.findall(r"^% [\d.a-z, -]*\d[a-z-]*:", paragraph.text, re.MULTILINE)
    return not cited_in("\n".join(openings)).isdisjoint(numbers)


def _helpers(shown: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs of the same file that derive what one of these reads, or act on what it derives or declares."""
    shared, tasks = rulebook().predicates.keys(), rulebook().marked("task")
    for paragraph in shown:
        others = [other for other in paragraphs_of(paragraph.file) if other not in shown]
        own_words = {word for word in rulebook().terms if word.partition("/")[0] in paragraph.declares}
        groups = [
            *([other for other in others if name in other.derives] for name in paragraph.reads - shared),
            *([other for other in others if name in other.reads] for name in paragraph.derives - shared),
            *([other for other in others if name in other.reads] for name in paragraph.derives & tasks),
            *([other for other in others if word in other.handles] for word in own_words),
        ]
        yield from sorted(other for group in groups if len(group) <= _MOST_HELPERS for other in group)


def _meanings(signatures: set[str], declared: dict[str, Declaration], shown: list[Paragraph]) -> list[dict[str, Any]]:
    """The declarations that aren't among the paragraphs."""
    found = []
    for declaration in (declared[signature] for signature in sorted(signatures & declared.keys())):
        home = next(
            paragraph
            for paragraph in paragraphs_of(declaration.file)
            if declaration.shape.name in paragraph.declares and declaration.meaning in paragraph.text
        )
        if home not in shown:
            place = {"file": path_of(home.file), "line": home.line}
            found.append({"name": shape_of(declaration), "meaning": declaration.meaning, **place})
    return found


def _passage(paragraphs: list[Paragraph]) -> dict[str, Any]:
    first = paragraphs[0]
    return {"file": path_of(first.file), "line": first.line, "text": "\n\n".join(each.text for each in paragraphs)}


def _explained(found: list[list[Paragraph]]) -> dict[str, Any]:
    passages = [passage for passage in found if not passage[0].file.startswith(_MACHINERY)] or found
    shown = [paragraph for passage in passages for paragraph in passage]
    helpers = list(dict.fromkeys(_helpers(shown)))
    predicates = {name for paragraph in shown + helpers for name in paragraph.derives | paragraph.reads}
    words = {word for paragraph in shown for word in paragraph.words}
    return {
        "passages": list(map(_passage, passages)),
        "helpers": [_passage([helper]) for helper in helpers],
        "machinery": [_passage(passage) for passage in found if passage not in passages],
        "predicates": _meanings(predicates, rulebook().predicates, shown + helpers),
        "words": _meanings(words, rulebook().terms, shown + helpers),
    }


def _nearest(number: str) -> list[str]:
    """The cited rules that it is a part of, and then those closest to it in the book."""
    cited = cited_in("\n".join(rulebook().sources.values()))
    order = list(cited_digests())
    place = next(at for at, other in enumerate(order) if _is_within(other, number))
    around = sorted((abs(at - place), other) for at, other in enumerate(order) if other in cited)
    wholes = [whole for whole in (number.rstrip(ascii_lowercase), number[:3]) if whole in cited]
    return list(dict.fromkeys([*wholes, *(other for _, other in around)]))[:_NEAREST]


def _is_within(part: str, number: str) -> bool:
    return number in (part, part.rstrip(ascii_lowercase), part[:3])


def rule_data(number: str) -> dict[str, Any] | None:
    """The rule and its subrules, or None if the cited edition has no such rule."""
    subrules = [cited for cited in cited_digests() if _is_within(cited, number)]
    if not subrules:
        return None
    numbers = {number, *subrules}

    def distance(passage: list[Paragraph]) -> tuple[bool, ...]:
        return not _is_about(passage[0], numbers), not passage[0].text.startswith(f"% {number}")

    found = _explained(sorted(_citing(numbers), key=distance))
    return found | {
        "number": number,
        "rules_edition": EDITION,
        "rules": quoted_rules(subrules),
        "implemented_at": [
            {"file": passage["file"], "line": at, "text": written.removeprefix("% ")}
            for passage in found["passages"] + found["machinery"]
            for at, written in enumerate(passage["text"].split("\n"), passage["line"])
            if written.startswith("%") and not cited_in(written).isdisjoint(numbers)
        ],
        "nearest": [] if found["passages"] else _nearest(number),
    }


def name_data(name: str) -> dict[str, Any] | None:
    """Where a predicate is declared and derived, or a word of the cards' language is declared and handled."""
    paragraphs = [
        paragraph
        for file, source in rulebook().sources.items()
        if name in source
        for paragraph in paragraphs_of(file)
        if name in paragraph.declares
        or any(signature.partition("/")[0] == name for signature in paragraph.derives | paragraph.handles)
    ]
    paragraphs.sort(key=lambda paragraph: name not in paragraph.declares)
    return {"name": name, **_explained([[paragraph] for paragraph in paragraphs])} if paragraphs else None


def rule_text(data: dict[str, Any]) -> str:
    blocks = []
    if "number" in data:
        heading = f"Rule {data['number']}, as numbered in the edition of {data['rules_edition']}."
        blocks.append(f"{heading}\n{quotes_text(data['rules'])}")
    if not data["passages"]:
        blocks.append(f"No rule in asp/ cites it. The nearest that are cited: {', '.join(data['nearest'])}.")
    blocks += ["== {file}:{line}\n{text}".format_map(passage) for passage in data["passages"]]
    blocks += ["== {file}:{line}, which those rules rely on\n{text}".format_map(helper) for helper in data["helpers"]]
    for key, heading in (("predicates", "The other predicates"), ("words", "The words of the cards' language")):
        if meanings := ["{name}: {meaning}  [{file}:{line}]".format_map(entry) for entry in data[key]]:
            blocks.append("\n".join([f"== {heading} (`judgecall rule NAME` shows the rules for one)", *meanings]))
    if places := ["{file}:{line}".format_map(passage) for passage in data["machinery"]]:
        blocks.append(f"== The machinery of the search takes account of it at {', '.join(places)}")
    return "\n\n".join(blocks)
