"""Takes the readings of some words to their one meaning."""

from judgecall.oracle.resolver import resolve
from judgecall.oracle.sentences import Unresolved
from judgecall.rulebook.handlers import unhandled
from judgecall.terms import Term


class Refusal(Exception):
    """Holds a few words that say what stopped the reading."""


def one_meaning(readings: tuple[Term, ...], is_spell: bool) -> Term:
    try:
        meanings = {resolve(reading, is_spell) for reading in readings}
    except Unresolved as error:
        raise Refusal(f"(unclear: {error})") from None
    if len(meanings) != 1:
        raise Refusal("(more than one reading)")
    (meaning,) = meanings
    if missing := unhandled(meaning):
        raise Refusal(f"(no rule: {missing})")
    return meaning
