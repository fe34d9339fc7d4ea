"""What "that much" and "that many" count."""

from dataclasses import replace

from judgecall.oracle.discourse import Discourse, deed_of
from judgecall.oracle.mentions import Mention
from judgecall.oracle.nouns import Unresolved
from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, make, subterms

TO_DRAW = make("noted", Term("cards_to_draw"))


def measure(text: Discourse, pronoun: Mention) -> Mention:
    """What "that much" or "that many" counts. It never passes over a clause whose own amount can vary."""
    marked = _marked_measure(text, pronoun)
    since = text.clauses_between(marked.end if marked else 0, pronoun)
    defined = list(subterms(pronoun.place.defining)) if pronoun.place.defining else []
    nearer = [deed_of(clause) for clause in since if clause not in defined and _amount_varies(deed_of(clause))]
    if marked and not nearer:
        return marked
    if not nearer or nearer[0].name != "draw":
        raise Unresolved("that much")
    return replace(pronoun, marker="measured", term=make("measured", pronoun.position, TO_DRAW, nearer[0]))


def is_measured(text: Discourse, draw: Term) -> bool:
    """Whether a later "that many" repeats the amount of this draw."""
    pronouns = (pronoun for pronoun in text.pronouns if pronoun.kind == "amount")
    return _amount_varies(draw) and any(measure(text, pronoun).term.args[1:] == (TO_DRAW, draw) for pronoun in pronouns)


def _amount_varies(deed: Term) -> bool:
    """Whether its amount is neither a number nor "that much" itself."""
    declaration = rulebook().terms.get(deed.signature)
    if not declaration or Term("Amount") not in declaration.shape.args:
        return False
    amount = deed.term(declaration.shape.args.index(Term("Amount")))
    repeats = any(term.name == "pronoun" and term.args[1] == Term("amount") for term in subterms(amount))
    return amount.name != "n" and not repeats


def _marked_measure(text: Discourse, pronoun: Mention) -> Mention | None:
    earlier = text.before(pronoun)
    candidates = [
        mention
        for mention in earlier
        if mention.marker == "measured"
        or (
            mention.marker in ("some", "every", "aimed")
            and mention.kind == "objects"
            and not mention.place.buried
            and mention.place.clause not in (pronoun.place.clause, None)
        )
    ] or [m for m in earlier if m.marker == "party" and m.kind == "objects" and m.place.role]
    if candidates and candidates[0].marker == "some" and candidates[0].term.term(2).name in ("any_number", "up_to"):
        return candidates[0]
    if not candidates:
        return None
    if len({mention.place.clause for mention in candidates}) > 1 or candidates[0].place.group:
        raise Unresolved("that much")
    dealt = any(m.place.deals and m.place.clause not in (pronoun.place.clause, None) for m in earlier)
    if dealt and pronoun.parent.name == "deal" and candidates[0].place.clause is None:
        raise Unresolved("that much")  # It could be the damage of the earlier clause.
    if candidates[0].marker != "measured" and sum(m.parent is candidates[0].parent for m in candidates) > 1:
        raise Unresolved("that much")
    return candidates[0]
