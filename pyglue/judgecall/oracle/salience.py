"""Which thing a bare "it" means, where no noun tells the candidates apart."""

from judgecall.oracle.discourse import CREATED, GIVEN_UP, Discourse, unmentioned
from judgecall.oracle.mentions import Mention
from judgecall.oracle.nouns import Unresolved, head_words
from judgecall.terms import Term, subterms

_NOT_VERBS = {"of", "by", "compare", "exists"}


def most_salient(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
    noun = pronoun.description.name
    candidates = [m for m in candidates if not _in_same_deed(text, m, pronoun, candidates)]
    if pronoun.parent.name == "copy_of":
        candidates = _copyable(text, pronoun, candidates)
    if noun == "dealer":
        dealers = [m for m in candidates if m.place.deals and m.is_subject]
        candidates = [m for m in dealers if m.place.depth >= pronoun.place.depth] or candidates
    if pronoun.parent.name == "controller_of" or (noun == "stat" and text.is_spell):
        # The source's own controller is "you".
        candidates = [m for m in candidates if not text.is_this(m)] or candidates
    if not candidates:
        raise Unresolved("it")
    candidates = _tested_again(text, pronoun, candidates)
    nearest = candidates[0]
    if any(m.end > nearest.end and _is_each_of(m, pronoun) for m in text.before(pronoun)):
        raise Unresolved("it")
    aims = [word.args[0] for word in head_words(nearest.description) if word.name == "aiming_at"]
    if aims and nearest.marker == "party" and pronoun.parent.name not in ("copy_of", "counter"):
        # After "a spell that targets this creature", "it" is the creature.
        if aims != [Term("this")] or noun == "stat":
            raise Unresolved("it")
        return [unmentioned(pronoun, Term("this"))]
    rivals = [m for m in candidates if text.source(m) is not text.source(nearest)]
    rivals = [m for m in rivals if not (text.is_this(m) and (text.is_spell or text.is_this(nearest)))]
    subject = next((m for m in rivals if m.position == nearest.place.subject), None)
    if subject and noun == "stat" and pronoun.place.subject == subject.position:
        return [subject]
    if subject and (noun == "stat" or not text.is_this(subject)):
        raise Unresolved("it")
    if rivals and _is_an_aside(nearest, pronoun):
        raise Unresolved("it")
    parties = [m for m in candidates if m.marker == "party" and m.place.event is nearest.place.event is not None]
    if len(parties) > 1 and nearest.place.event and nearest.place.event.term(0).name == "targeted":
        return [m for m in parties if m.place.role == "subject"]
    if len(parties) > 1:
        # Of two objects in a trigger condition, "it" is the first only if that is the source or its host.
        if parties[-1].description.name not in ("this", "host"):
            raise Unresolved("it")
        return parties[-1:]
    return candidates


def _copyable(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
    """Nothing becomes a copy of itself, and after one "copy of it", the next is of the same thing."""
    becoming = [m for m in candidates if m.is_subject and m.position == pronoun.place.subject]
    others = [m for m in candidates if not any(text.is_same(m, subject) for subject in becoming)]
    return [m for m in others if m.parent.name == "copy_of" and m.marker == "pronoun"] or others


def _tested_again(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
    """In "If it's a creature, create a token. If it's a land, ...", each "it" is the same thing."""
    nearest = candidates[0]
    if nearest.marker != "pronoun" and nearest.parent.name == "total":
        # "If its power is greater than this creature's power or its toughness ..."
        parallel = [m for m in candidates if m.marker == "pronoun" and m.parent.name == "total"]
        if parallel and not (pronoun.place.tested and parallel[0].place.tested):
            raise Unresolved("it")
        return parallel or candidates
    if not pronoun.place.tested or nearest.place.clause is None or nearest.marker == "pronoun":
        return candidates
    tested = [m for m in candidates if m.place.tested and m.marker == "pronoun" and not text.is_this(m)]
    if nearest.description == CREATED and tested:
        return tested
    if tested or (nearest.description == CREATED and not all(map(text.is_this, candidates[1:]))):
        raise Unresolved("it")
    return candidates


def _in_same_deed(text: Discourse, mention: Mention, pronoun: Mention, candidates: list[Mention]) -> bool:
    """In "attach an Aura to it" and "this deals damage to it", "it" is a second thing."""
    deed = pronoun.parent
    if deed.name in _NOT_VERBS:
        return False
    return any(
        text.is_same(other, mention)
        for other in candidates
        if other.place.group is None
        if other.parent is deed or (other.position == pronoun.place.subject and Term("itself") in deed.args)
    )


def _is_each_of(mention: Mention, pronoun: Mention) -> bool:
    """Whether "it" could be each in turn of several things, as in "each of them is ... while it has ..."."""
    same_clause = pronoun.place.clause is not None and mention.place.clause == pronoun.place.clause
    plural = mention.kind == "objects" and mention.marker in ("pronoun", "aimed") and not mention.place.buried
    return same_clause and plural and mention.parent is not pronoun.parent


def _is_an_aside(nearest: Mention, pronoun: Mention) -> bool:
    """Whether "it" could well pass over the nearest thing: one of a pair, a yardstick, or one that was given up."""
    if nearest.place.group not in (None, pronoun.place.group):
        return True
    if pronoun.place.defining and nearest.marker == "aimed" and not nearest.is_subject:
        return nearest.term in subterms(pronoun.place.defining)
    if pronoun.place.clause is None or pronoun.description.name == "stat" or nearest.marker == "pronoun":
        return False
    if nearest.parent.name == "total" and nearest.place.clause is not None:
        return True
    return nearest.marker == "some" and nearest.parent.name in GIVEN_UP and pronoun.is_subject
