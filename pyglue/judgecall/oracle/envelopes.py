"""Reads what can be told of a line apart from its effect: its kind, cost or trigger, and how it speaks of its card."""

import re
from bisect import bisect
from itertools import pairwise

from judgecall.oracle.lexicon import keyword_names
from judgecall.oracle.parser import MAX_TOKENS, Parser, Refusal
from judgecall.oracle.resolver import one_meaning
from judgecall.oracle.tokens import BULLET, Line
from judgecall.terms import Term, make, unchain

_QUOTED = re.compile(r'"[^"]*"')
_DASHED_COST = re.compile(r"[^.,:•]*[^\W\d]—\S")
_NAME_AND_COST = re.compile(r"(?!add |pay )[a-z]+( [a-z]+| - [a-z]+)?( \{\S+\})+")
_SHORTEST_STATIC = 3
_MODAL_WORDS = {"choose", "chooses", "choice"}
_ACTIVATED, _TRIGGERED, _STATIC, _SPELL = (
    make("kind", Term(kind)) for kind in ("activated", "triggered", "static", "spell")
)
_AS_PERMANENT, _AS_SPELL = (make("itself_as", Term(what)) for what in ("permanent", "spell"))


def envelope(line: Line, names: tuple[str, ...], is_spell: bool) -> list[Term]:
    """The clues of envelopes.grammar. There are none if even the line's kind can't be told."""
    parser = _outside_quotes(line, names)
    kind = _kind(line, parser, is_spell)
    if kind is None:
        return []
    # On an instant or sorcery, "when" may as well begin one of the spell's own instructions.
    kinds = [kind, _SPELL] if is_spell and kind == _TRIGGERED else [kind]
    return sorted({*kinds, *_clues(parser)}, key=str)


def custom_clues(line: Line, names: tuple[str, ...]) -> list[Term]:
    """What a line that needn't be in Oracle's wording could say besides."""
    parser = Parser(line.text, names)
    words = parser.sentence.words
    if len(words) > MAX_TOKENS:
        return []
    starts = {"custom_clue": 0, "custom_effect_clue": words.index(":") if ":" in words else len(words)}
    places = ((phrase, start) for phrase, first in starts.items() for start in range(first, len(words)))
    return sorted({clue for place in places for _, clue in parser.beginnings(*place)}, key=str)


def outline(line: Line, names: tuple[str, ...], unread: Term) -> list[Term]:
    """The line's abilities, with `unread` for each part that isn't certain."""
    parser = Parser(line.text, names)
    words = parser.sentence.words
    kind = _kind(line, _outside_quotes(line, names), is_spell=False)
    if kind == _ACTIVATED:
        colon = words.index(":")
        if opening := _meaning(parser.readings("opening", 0, colon + 1)):
            return [make("activated", opening.args[0], unread)]
        taps = not {("{t}", ","), ("{t}", ":")}.isdisjoint(pairwise(words[: colon + 1]))
        return [make("activated", make("and", Term("tap_symbol"), unread) if taps else unread, unread)]
    # What "it" means in a condition can depend on the rest of the sentence.
    opening = (
        _trigger(parser, "conditional_opening") if kind == _TRIGGERED and ("if", "it") not in pairwise(words) else None
    )
    if opening and opening.term(1).name == "only_if":
        return [make("triggered", opening.args[0], make("only_if", opening.term(1).args[0], unread))]
    if kind == _TRIGGERED and (opening := _trigger(parser, "opening")):
        return [make("triggered", part.args[0], unread) for part in unchain("and", opening)]
    return [unread]


def _outside_quotes(line: Line, names: tuple[str, ...]) -> Parser:
    """A quoted ability is another object's, and a colon in the card's name ends no cost."""
    text = _QUOTED.sub("“”", line.text)
    for name in names:
        text = text.replace(name, name.replace(":", ""))
    return Parser(text, tuple(name.replace(":", "") for name in names))


def _after_label(parser: Parser) -> int:
    return max((end for end, _ in parser.beginnings("line_label", 0)), default=0)


def _kind(line: Line, parser: Parser, is_spell: bool) -> Term | None:
    if len(parser.sentence.words) > MAX_TOKENS or line.text.count('"') % 2:
        return None
    start = _after_label(parser)
    words = parser.sentence.words[start:-1]
    head = words[: next((place for place, word in enumerate(words) if word in (".", BULLET, '"')), len(words))]
    beginnings = parser.beginnings("line_start", start)
    starts = {term.name: term for _, term in beginnings}
    if "before_the_game" in starts:
        return make("kind", starts["before_the_game"])
    if "kind" in starts or parser.beginnings("opening_chapters", 0):
        return _TRIGGERED
    if "cost" in starts and ":" in head:
        # The bar of a Class also says when the lines below it apply.
        return _STATIC if words[head.index(":") + 1 :][:1] == ("level",) else _ACTIVATED
    has_dashed_cost = bool(_DASHED_COST.match(line.text))
    # A keyword has no full stop, unless its cost follows a dash or more text follows it.
    for end, keyword in beginnings:
        goes_on = parser.sentence.words[end].startswith(("{", BULLET))
        in_a_list = not {",", ";"}.isdisjoint(head) and parser.sentence.words[end - 1] != "with"
        is_alone = not in_a_list and (goes_on or not line.has_full_stop)
        if keyword.name == "keyword" and (has_dashed_cost or is_alone):
            return keyword
    # A dash further on ends a label, which may be a keyword, unless it leads to modes.
    has_label = "—" in head and _MODAL_WORDS.isdisjoint(head)
    if has_dashed_cost or has_label or ":" in head or _opens_like_a_keyword(parser, start):
        return None
    if not line.has_full_stop or (not is_spell and len(words) < _SHORTEST_STATIC):
        return None
    return _SPELL if is_spell else _STATIC


def _opens_like_a_keyword(parser: Parser, start: int) -> bool:
    """Whether its first sentence is a keyword that is known, perhaps with an X, or a word or two and then a cost."""
    words = parser.sentence.words
    end = next(place for place in range(start, len(words)) if words[place] in (".", ""))
    if words[end - 1] == "x" and "_".join(words[start : end - 1]) in keyword_names():
        return True
    return bool(parser.readings("keywords", start, end) or _NAME_AND_COST.fullmatch(" ".join(words[start:end])))


def _clues(parser: Parser) -> set[Term]:
    words = parser.sentence.words
    found = [(start, end, clue) for start in range(len(words)) for end, clue in parser.beginnings("clue", start)]
    spans = {(start, end) for start, end, _ in found}
    placed = [
        (start, clue)
        for start, end, clue in found
        if not any(first <= start and end <= last and last - first > end - start for first, last in spans)
        # "This card" and "this spell" are also plain ways to say "this".
        and not (clue == _AS_PERMANENT and words[start:end] in (("this", "card"), ("this", "spell")))
    ]
    sentences = [_after_label(parser), *(place + 1 for place, word in enumerate(words) if word == ".")]
    placed += [(start, clue) for start in sentences for _, clue in parser.beginnings("sentence_start", start)]
    clues = {part for _, clue in placed for part in unchain("and", clue)}
    if len({bisect(sentences, start) for start, clue in placed if clue == _AS_SPELL}) == len(sentences):
        clues.add(Term("all_about_its_spell"))
    return clues


def _meaning(readings: list[Term]) -> Term | None:
    try:
        return one_meaning(tuple(readings), is_spell=False)
    except Refusal:
        return None


def _trigger(parser: Parser, phrase: str) -> Term | None:
    """A comma may be inside the condition, so there must be just one way to end it at one."""
    try:
        (end, opening), *others = parser.beginnings(phrase, 0)
    except (ValueError, Refusal):
        return None
    return None if others or _list_may_go_on(parser, end) else _meaning([opening])


def _list_may_go_on(parser: Parser, end: int) -> bool:
    """Whether the comma before `end` could be one of a list, as in "enters, attacks, or dies"."""
    words = parser.sentence.words
    if words[end - 1] != "," or parser.beginnings("effect_start", end):
        return False
    sentence = words[end - 1 : words.index(".", end) if "." in words[end:] else None]
    return any(pair in ((",", "or"), (",", "and")) for pair in pairwise(sentence))
