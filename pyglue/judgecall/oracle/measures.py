"""What "that much" and "that many" count."""

from judgecall.oracle.discourse import Discourse
from judgecall.oracle.mentions import Mention
from judgecall.oracle.nouns import Unresolved


def measure(text: Discourse, pronoun: Mention) -> Mention:
    """What "that much" or "that many" counts."""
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
    if not candidates or len({mention.place.clause for mention in candidates}) > 1 or candidates[0].place.group:
        raise Unresolved("that much")
    dealt = any(m.place.deals and m.place.clause not in (pronoun.place.clause, None) for m in earlier)
    if dealt and pronoun.parent.name == "deal" and candidates[0].place.clause is None:
        raise Unresolved("that much")  # It could be the damage of the earlier clause.
    if candidates[0].marker != "measured" and sum(m.parent is candidates[0].parent for m in candidates) > 1:
        raise Unresolved("that much")
    return candidates[0]
