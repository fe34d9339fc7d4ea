"""Finds what each pronoun of an ability points back to, or refuses."""

from dataclasses import replace

from judgecall.oracle.discourse import CREATED, DRAWN, GIVEN_UP, YOU, Discourse, deed_of, needs_x, unmentioned
from judgecall.oracle.exclusions import excluded
from judgecall.oracle.measures import measure
from judgecall.oracle.mentions import Mention
from judgecall.oracle.nouns import Unresolved, could_be, has_head, has_word, head_types, head_words
from judgecall.oracle.salience import most_salient
from judgecall.oracle.sorts import of_the_right_sort, reads_size, slots_of
from judgecall.terms import Term, make, subterms

_ANSWERS = {
    "object": {"object", "either", "made"},
    "objects": {"objects", "made"},
    "either": {"object", "player", "either"},
}
_MOVING = {*GIVEN_UP, "move", "destroy"}


class Antecedents(Discourse):
    def referrers(self, mention: Mention) -> list[Mention]:
        return [pronoun for pronoun in self.pronouns if mention in self.sources(pronoun)]

    def sources(self, pronoun: Mention) -> list[Mention]:
        """What any kind of pronoun needs to know about."""
        if pronoun.kind == "amount":
            return [measure(self, pronoun)]
        return excluded(self, pronoun) if pronoun.kind in ("other", "other_player") else [self.source(pronoun)]

    def _antecedent(self, pronoun: Mention) -> Mention:
        return _player(self, pronoun) if pronoun.kind == "player" else _object(self, pronoun)


class Excerpt(Antecedents):
    """Some sentences of an ability. A pronoun that they don't settle stands for something outside them."""

    def _antecedent(self, pronoun: Mention) -> Mention:
        try:
            return super()._antecedent(pronoun)
        except Unresolved:
            return unmentioned(pronoun, pronoun.description)


def _object(text: Discourse, pronoun: Mention) -> Mention:
    earlier, noun = text.before(pronoun), pronoun.description
    if noun.name == "each_subject":
        return _distributed(pronoun, earlier)
    candidates = [m for m in earlier if _answers(text, m, pronoun)]
    if not candidates:
        # For want of anything else: "draw a card for each Elf. Those creatures ...", "weaker than this ... it".
        fits = (lambda m: m.kind == "counted") if pronoun.kind == "objects" else _is_literally_this
        candidates = list(filter(fits, earlier))
    if not candidates and pronoun.kind == "object" and noun.name == "anything" and text.defines_itself:
        return unmentioned(pronoun, Term("this"))
    if pronoun.parent.name == "onto":
        # What enters attached to "it" isn't attached to itself.
        moved = [m for m in earlier if m.parent.name == "move" and m.place.clause == pronoun.place.clause]
        candidates = [m for m in candidates if not any(text.is_same(m, card) for card in moved)]
    candidates = [m for m in candidates if not _is_in_another_branch(text.source(m), pronoun)]
    if _means_the_exiler(text, pronoun, candidates):
        return unmentioned(pronoun, Term("this"))
    if _means_what_was_drawn(text, pronoun, candidates):
        return unmentioned(pronoun, DRAWN)
    candidates = _outside_definitions(pronoun, of_the_right_sort(text, pronoun, candidates))
    if pronoun.kind == "either":
        candidates = [m for m in candidates if not text.is_this(m) and m.description != YOU]
        candidates = [m for m in candidates if text.source(m).kind == "either"] or candidates
    elif noun.name in ("anything", "stat", "dealer"):
        candidates = most_salient(text, pronoun, candidates) if pronoun.kind == "object" else candidates
    else:
        candidates = _fitting(text, noun, candidates)
        if len(candidates) > 1 and _is_looped_over(text.source(candidates[0]), pronoun):
            # "Each creature becomes a copy of that creature" means an earlier one. A possessive could mean either.
            if pronoun.parent.name in ("total", "controller_of", "owner_of"):
                raise Unresolved("that one")
            candidates = [m for m in candidates if text.source(m) is not text.source(candidates[0])]
        _check_yardstick(pronoun, [*map(text.source, candidates)])
        _check_vague_loop(pronoun, [*map(text.source, candidates)])
    if not candidates:
        raise Unresolved("a pronoun with nothing before it")
    is_a_card = has_head(noun, "cards") or pronoun.parent.name == "still_in"
    if pronoun.kind == "object" and is_a_card and _mills_after(candidates[0], earlier):
        raise Unresolved("that card")
    _check_branches(text, pronoun, candidates)
    return candidates[0]


def _is_literally_this(mention: Mention) -> bool:
    return mention.description.name == "this"


def _distributed(pronoun: Mention, earlier: list[Mention]) -> Mention:
    """In "they each deal damage equal to their power", "their" is each in turn."""
    for mention in earlier:
        if mention.marker == "every" and mention.position == pronoun.place.subject:
            return mention
    raise Unresolved("their")


def _answers(text: Discourse, mention: Mention, pronoun: Mention) -> bool:
    if mention.place.buried or mention.parent.name in ("sharing", "besides") or needs_x(mention, pronoun):
        return False
    if mention.marker == "every" and mention.kind == "object":
        # "Each creature" is "it" within its own clause, and "they" afterwards.
        here, there = pronoun.place, mention.place
        within = here.clause == there.clause or (there.unit is not None and here.unit == there.unit)
        return pronoun.kind in (("object", "either") if within else ("objects",))
    if mention.kind in ("player", "players") and pronoun.kind == "objects":
        return pronoun.description.name == "anything" and pronoun.parent.name == "deal" and mention.description != YOU
    if pronoun.kind == "objects" and text.is_one_of_several(mention):
        return True
    if pronoun.kind == "object" and _makes_several(mention):
        return False
    return mention.kind in _ANSWERS[pronoun.kind]


def _makes_several(mention: Mention) -> bool:
    if mention.kind != "made":
        return False
    creation = mention.parent.term(-1)
    return creation.name == "create" and creation.term(1).name in ("n", "x") and creation.args[1] != make("n", 1)


def _is_in_another_branch(source: Mention, pronoun: Mention) -> bool:
    """After "if ..., create a token. Otherwise,", there is no token. A target is there either way."""
    return (source.marker == "some" or source.kind == "made") and source.place.excludes(pronoun.place)


def _means_the_exiler(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> bool:
    """In "exile a creature. If enough cards are exiled with this, transform it", the creature is no permanent."""
    if not candidates or {"transform.0", "sacrifice.1"}.isdisjoint(slots_of(pronoun)):
        return False
    deed = candidates[0].parent
    if deed.name != "move" or deed.args[1] != Term("exile"):
        return False
    conditions = (choice.term(0) for choice in text.choices if pronoun.term in subterms(choice.args[1]))
    return any(make("exiled_with", Term("this")) in subterms(condition) for condition in conditions)


def _means_what_was_drawn(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> bool:
    """As in "draw three cards, then discard one of them". Only a slot for a card in hand can."""
    if {"discard.1", "reveal.1", "remaining.0"}.isdisjoint(slots_of(pronoun)) or pronoun.description.name == "lot":
        return False
    since = text.clauses_between(candidates[0].end if candidates else 0, pronoun)
    if all(deed_of(clause).name != "draw" for clause in since):
        return False
    if any(has_head(text.source(m).description, "cards", "lot", "remaining") for m in candidates):
        raise Unresolved("a pronoun for the card that is drawn")
    return True


def _check_yardstick(pronoun: Mention, sources: list[Mention]) -> None:
    """After "sacrifice a creature", "that creature's power" may pass over the target that it is used on."""
    if sources and reads_size(pronoun) and sources[0].marker == "aimed":
        is_alongside = sources[0].place.clause == pronoun.place.clause
        if is_alongside and any(rival.marker == "some" and rival.parent.name in _MOVING for rival in sources):
            raise Unresolved("that one")


def _check_branches(text: Discourse, pronoun: Mention, candidates: list[Mention]) -> None:
    """After "A. If ..., B instead", a pronoun can't follow one of them and drop the other."""
    nearest = text.source(candidates[0])
    for choice, side in nearest.place.branches:
        if any(choice is own for own, _ in pronoun.place.branches):
            continue
        for rival in map(text.source, candidates):
            opposite = any(choice is other and side != its for other, its in rival.place.branches)
            if opposite and (rival.marker != "mention" or rival.description != nearest.description):
                raise Unresolved("a pronoun for either of two things")


def _fitting(text: Discourse, noun: Term, candidates: list[Mention]) -> list[Mention]:
    """Those that "that creature", "the chosen land" or the like could mean."""
    match noun.name:
        case "among":
            return [m for m in candidates if not has_word(text.source(m).description, "remaining")]
        case "lot":
            return [m for m in candidates if text.source(m).description.name == "lot"]
        case "sole":
            return candidates if len(set(map(text.source, candidates))) == 1 else []
        case "as_chosen":
            chosen = [m for m in candidates if m.parent.name in ("chooses", "aim")]
            return _fitting(text, noun.term(0), chosen)
        case "held":
            wanted = noun.term(1)
            held = [m for m in candidates if wanted in map(_unmarked, head_words(text.source(m).description))]
            return _fitting(text, noun.term(0), held)
    fitting = [m for m in candidates if not text.is_this(m) and could_be(text.source(m).description, noun)]
    if noun.name != "cards":
        fitting = [m for m in fitting if text.source(m).description != DRAWN]
    if has_head(noun, "token"):
        return [m for m in fitting if _is_named_as_a_token(text.source(m))] or fitting
    if noun.name == "cards":
        fitting = [m for m in fitting if text.source(m).description != CREATED]
        return [m for m in fitting if _is_card(text, m)] or fitting
    if noun.name == "sources":
        return [m for m in fitting if _is_a_source(text, m)] or fitting
    if noun.name == "abilities":
        return [m for m in fitting if has_head(text.source(m).description, "abilities")]
    if noun.name == "spells":
        return [m for m in fitting if _is_spell(text, m)]
    if not has_head(noun, "subtype"):
        # What the text calls "that Elf" isn't also "that creature".
        renamed = [text.source(m) for m in fitting if m.marker == "pronoun" and has_head(m.description, "subtype")]
        fitting = [m for m in fitting if text.source(m) not in renamed] or fitting
    likely = [m for m in fitting if not _is_unlikely(text, m, fitting)]
    return likely or fitting


def _is_spell(text: Discourse, mention: Mention) -> bool:
    source = text.source(mention)
    casting = source.place.event is not None and source.place.event.term(0).name == "cast"
    return casting or has_word(source.description, "spells", "cast")


def _is_a_source(text: Discourse, mention: Mention) -> bool:
    source = text.source(mention)
    return has_head(source.description, "sources") or source.place.role == "other_party"


def _is_card(text: Discourse, mention: Mention) -> bool:
    source = text.source(mention)
    if not has_head(source.description, "permanents", "spells", "any_target", "host"):
        return True
    leaves = source.place.event is not None and source.place.event.term(0).name in ("die", "leave", *_MOVING)
    return leaves or mention.parent.name in _MOVING


def _is_unlikely(text: Discourse, mention: Mention, candidates: list[Mention]) -> bool:
    """Whether a card would call it something other than "that creature", given the choice."""
    source = text.source(mention)
    if source.description.name == "remaining" and source.marker != "some":
        return True
    if source.description.name == "host" or (source.marker == "party" and source.kind == "either"):
        return any(m.place.event is source.place.event is not None and m is not mention for m in candidates)
    if source.description == CREATED:
        return mention is source
    enters = mention.parent.name == "move" and mention.parent.args[1] == Term("battlefield")
    untyped_card = has_head(source.description, "cards") and not head_types(source.description)
    return (untyped_card or has_word(source.description, "library_of", "sought")) and not enters


def _player(text: Discourse, pronoun: Mention) -> Mention:
    earlier = text.before(pronoun)
    for mention in earlier:
        if pronoun.parent.name == "attacking" and mention.description.name == "attacking_player":
            continue
        if mention.kind == "group" and mention.place.outer == pronoun.place.outer:
            return mention
        if mention.kind in ("player", "players") and mention.description != YOU:
            return mention
        if mention.kind == "either" and not mention.place.buried:
            return mention
    # "Return it to its owner's hand, then that player ..."
    for mention in earlier:
        if mention.parent.name == "move" and mention.parent.term(1).name in ("hand", "library"):
            return replace(text.source(mention), marker="owner", kind="player")
    raise Unresolved("that player")


def _is_named_as_a_token(mention: Mention) -> bool:
    """Whether it was created, or chosen as in "choose a token you control"."""
    is_chosen = mention.parent.name == "chooses" and has_head(mention.description, "token")
    return is_chosen or mention.description == CREATED


def _mills_after(mention: Mention, earlier: list[Mention]) -> bool:
    """Milled cards are mentioned as several, though "that card" may mean the only one."""
    return any(
        m.start >= mention.end and m.description.name == "lot" and has_word(m.description, "milled") for m in earlier
    )


def _outside_definitions(pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
    """After "find a card ..., where X is the sacrificed creature's power", "that card" passes over the definition."""
    sentence = candidates[0].place.defining if candidates else None
    if sentence is None or pronoun.place.defining is not None:
        return candidates
    outside = [m for m in candidates if m.place.defining is None]
    return outside if outside and outside[0].term in subterms(sentence) else candidates


def _check_vague_loop(pronoun: Mention, sources: list[Mention]) -> None:
    """In "for each permanent attached to a creature, ... that creature", the loop is nearer but fits worse."""
    if sources and sources[0].marker == "every" and sources[0].description.name == "permanents":
        wanted = head_types(pronoun.description)
        if not head_types(sources[0].description) and any(wanted & head_types(m.description) for m in sources):
            raise Unresolved("that one")


def _is_looped_over(mention: Mention, pronoun: Mention) -> bool:
    same_clause = pronoun.place.clause is not None and mention.place.clause == pronoun.place.clause
    return mention.marker == "every" and mention.kind == "object" and same_clause


def _unmarked(word: Term) -> Term:
    if word.signature == "controlled_by/1" and word.term(0).name == "party":
        return make(word.name, word.term(0).args[2])
    return word
