"""What "other" and "another" leave out."""

from judgecall.oracle.discourse import YOU, Discourse, needs_x
from judgecall.oracle.mentions import OBJECT_KINDS, Mention
from judgecall.oracle.nouns import Unresolved, has_head, head_words, overlap
from judgecall.terms import Term, make, rewrite


def excluded(text: Discourse, pronoun: Mention) -> list[Mention]:
    """What "other" leaves out. Nothing, if that is the ability's source, or "you"."""
    if pronoun.kind == "other_player":
        return _excluded_players(text, pronoun)
    # "Each other land with the same name as it" is other than it.
    for word in head_words(pronoun.phrase):
        if word.name == "sharing" and word.term(1).name == "pronoun" and not pronoun.place.in_target:
            return [text.source(text.of(word.term(1)))]
    if has_head(pronoun.phrase, "exiled_with") or _is_a_second_host(text, pronoun):
        raise Unresolved("other")
    phrase = _with_its_holder(text, pronoun)
    earlier = [
        mention
        for mention in text.before(pronoun)
        if mention.kind in OBJECT_KINDS
        and mention.marker != "both"
        and not mention.place.buried
        and not needs_x(mention, pronoun)
        and not (text.is_spell and text.is_this(mention))
        and overlap(text.source(mention).description, phrase)
        and _can_be_excluded(text, mention, pronoun)
    ]
    if not earlier:
        if text.is_spell and (models := _models(text, pronoun)):
            return models
        if text.is_spell and has_head(pronoun.phrase, "permanents", "any_target"):
            raise Unresolved("other")
        return []
    nearest, here = earlier[0], pronoun.place
    targets = [source for source in dict.fromkeys(_as_a_whole(text, m) for m in earlier) if source.marker == "aimed"]
    is_its_subject = nearest.position == here.subject
    if here.in_target and targets and not (text.is_this(nearest) and is_its_subject and not here.deals):
        return targets
    if text.is_this(nearest):
        return []
    source = text.source(nearest)
    alongside = here.clause is not None and nearest.place.clause == here.clause
    singled_out = source.description.name == "host" or source.parent.name == "chooses"
    # "Whenever an Elf enters, if you control two other Elves" counts those besides that Elf.
    echoed = here.tested and source.place.role == "subject" and _nouns(source.description) == _nouns(phrase)
    looks_back = pronoun.parent.name == "occurrences"  # History holds snapshots, which "besides" would not match.
    if text.is_spell or is_its_subject or alongside or singled_out or (echoed and not looks_back):
        return targets if source in targets else [source]
    raise Unresolved("other")


def excluded_from_party(text: Discourse, party: Mention) -> Term:
    """What "another" means in an event: other than the source, or than a host that is the event's other party."""
    rivals = [
        m
        for m in text.ordered
        if m.kind == "object" and m.marker != "pronoun" and m is not party and not m.place.buried
        if not text.is_this(m) and overlap(m.description, party.description)
    ]
    fellows = [m for m in rivals if m.place.event is party.place.event]
    if any(m.description.name == "host" for m in fellows):
        return make("besides", Term("host"))
    earlier = [m for m in rivals if m.end <= party.start and has_head(m.description, "permanents")]
    if any(m in fellows or m.marker == "aimed" for m in earlier):
        raise Unresolved("other")
    return Term("other")


def _is_a_second_host(text: Discourse, pronoun: Mention) -> bool:
    """In "attach an Aura attached to a creature to another creature", the first creature has no mention."""
    clause = [m for m in text.before(pronoun) if m.place.clause == pronoun.place.clause]
    return any(m.parent.name == "attach" and has_head(m.description, "attached_to") for m in clause)


def _with_its_holder(text: Discourse, pronoun: Mention) -> Term:
    """In "if that player controls another land", the land's controller isn't "you"."""
    subjects = [m for m in text.pronouns if m.kind == "player" and m.position == pronoun.place.subject]
    if not subjects:
        return pronoun.phrase
    return rewrite(pronoun.phrase, lambda word: subjects[0].term if word == Term("itself") else word)


def _models(text: Discourse, pronoun: Mention) -> list[Mention]:
    """In "each other creature becomes a copy of target creature", the target comes after the "other"."""
    targets = (m for m in text.ordered if m.marker == "aimed" and m.parent.name == "copy_of")
    return [target for target in targets if target.place.clause == pronoun.place.clause]


def _as_a_whole(text: Discourse, mention: Mention) -> Mention:
    """The targets themselves, where "each" ranges over them."""
    source = text.source(mention)
    ranges = source.marker == "every" and source.description.name in ("aimed", "pronoun")
    return text.source(text.of(source.description)) if ranges else source


def _can_be_excluded(text: Discourse, mention: Mention, pronoun: Mention) -> bool:
    # A pronoun that only gives an amount brings what was picked no nearer than it was.
    if mention.marker == "pronoun" and mention.parent.name == "total" and text.source(mention).marker == "some":
        mention = text.source(mention)
    if mention.marker == "some":
        return text.is_spell or mention.parent.name == "chooses"
    if mention.marker == "every" and mention.position != pronoun.place.subject:
        return not has_head(mention.description, "pronoun") and mention.place.clause is not None
    return True


def _excluded_players(text: Discourse, pronoun: Mention) -> list[Mention]:
    players = [m for m in text.before(pronoun) if m.kind in ("player", "either") and m.description != YOU]
    if not players:
        return []
    nearest = players[0]
    if nearest.place.buried or not (nearest.marker == "party" or nearest.parent.name == "by"):
        raise Unresolved("other")
    return [text.source(nearest)]


def _nouns(description: Term) -> set[Term]:
    return {word for word in head_words(description) if word.name in ("type", "subtype")}
