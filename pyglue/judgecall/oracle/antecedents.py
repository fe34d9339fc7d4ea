"""Finds what each pronoun of an ability points back to, or refuses."""

from dataclasses import replace

from judgecall.oracle.mentions import OBJECT_KINDS, Mention, find_mentions
from judgecall.oracle.nouns import Unresolved, could_be, has_head, head_types, head_words, overlap
from judgecall.terms import Term, make, rewrite, subterms

_ANSWERS = {
    "object": {"object", "either", "made"},
    "objects": {"objects", "made"},
    "either": {"object", "player", "either"},
}
_YOU = Term("you")
_CREATED = make("this_way", Term("created"))
_GIVEN_UP = {"sacrifice", "discard"}
_MOVING = {*_GIVEN_UP, "move", "destroy"}
_NOT_VERBS = {"of", "by", "compare", "exists"}


class Antecedents:
    def __init__(self, ability: Term, is_spell: bool) -> None:
        self.is_spell = is_spell
        self._by_position = {(mention.marker, mention.position): mention for mention in find_mentions(ability)}
        self.ordered = sorted(self._by_position.values(), key=lambda mention: (mention.start, -mention.end))
        self.pronouns = [mention for mention in self.ordered if mention.marker == "pronoun"]
        self._defines_itself = ability.name == "static" and ability.term(0).name == "defining"
        self._sources: dict[Mention, Mention] = {}

    def of(self, marker: Term) -> Mention:
        return self._by_position[marker.name, marker.term(0)]

    def before(self, mention: Mention) -> list[Mention]:
        """What `mention` could point back to, nearest first."""
        earlier = [m for m in self.ordered if m.end <= mention.start and m.place.mode in (None, mention.place.mode)]
        return sorted(earlier, key=lambda other: (-other.end, other.start))

    def source(self, mention: Mention) -> Mention:
        """`mention` itself, or what it stands for if it is a pronoun."""
        if mention.marker != "pronoun":
            return mention
        if mention not in self._sources:
            self._sources[mention] = self.source(self._antecedent(mention))
        return self._sources[mention]

    def referrers(self, mention: Mention) -> list[Mention]:
        return [pronoun for pronoun in self.pronouns if mention in self.sources(pronoun)]

    def sources(self, pronoun: Mention) -> list[Mention]:
        """What any kind of pronoun needs to know about."""
        if pronoun.kind == "amount":
            return [self.measure(pronoun)]
        return self.excluded(pronoun) if pronoun.kind in ("other", "other_player") else [self.source(pronoun)]

    def is_this(self, mention: Mention) -> bool:
        return self.source(mention).description.name in ("this", "this_in")

    def targets_for_each(self, players: Mention) -> list[Mention]:
        """The targets that "for each opponent" multiplies: those that "that player" controls or owns."""
        if players.kind != "player" or players.parent.name != "for_every":
            return []
        holders = [p for p in self.pronouns if p.kind == "player" and p.parent.name in ("controlled_by", "owned_by")]
        return [
            target
            for target in self.ordered
            if target.marker == "aimed" and target.place.unit == players.place.unit
            if any(target.start <= p.start < target.end and self.source(p) is players for p in holders)
        ]

    def is_one_of_several(self, target: Mention) -> bool:
        if target.marker != "aimed" or target.place.unit is None:
            return False
        return any(target in self.targets_for_each(players) for players in self.ordered)

    def _antecedent(self, pronoun: Mention) -> Mention:
        if pronoun.kind == "player":
            return self._player(pronoun)
        earlier, noun = self.before(pronoun), pronoun.description
        if noun.name == "each_subject":
            return self._distributed(pronoun, earlier)
        candidates = [m for m in earlier if self._answers(m, pronoun)]
        if not candidates:
            # For want of anything else: "draw a card for each Elf. Those creatures ...", "weaker than this ... it".
            fits = (lambda m: m.kind == "counted") if pronoun.kind == "objects" else self._is_literally_this
            candidates = list(filter(fits, earlier))
        if not candidates and pronoun.kind == "object" and noun.name == "anything" and self._defines_itself:
            return _as_this(pronoun)
        if pronoun.parent.name == "onto":
            # What enters attached to "it" isn't attached to itself.
            moved = [m for m in earlier if m.parent.name == "move" and m.place.clause == pronoun.place.clause]
            candidates = [m for m in candidates if not any(self._is_same(m, card) for card in moved)]
        candidates = _outside_definitions(pronoun, candidates)
        if pronoun.kind == "either":
            candidates = [m for m in candidates if not self.is_this(m) and m.description != _YOU]
            candidates = [m for m in candidates if self.source(m).kind == "either"] or candidates
        elif noun.name in ("anything", "stat", "dealer"):
            candidates = self._it(pronoun, candidates) if pronoun.kind == "object" else candidates
        else:
            candidates = self._fitting(noun, candidates)
            if len(candidates) > 1 and _is_looped_over(self.source(candidates[0]), pronoun):
                # "Each creature becomes a copy of that creature" means an earlier one. A possessive could mean either.
                if pronoun.parent.name in ("total", "controller_of", "owner_of"):
                    raise Unresolved("that one")
                candidates = [m for m in candidates if self.source(m) is not self.source(candidates[0])]
            _check_vague_loop(pronoun, [*map(self.source, candidates)])
        if not candidates:
            raise Unresolved("a pronoun with nothing before it")
        is_a_card = has_head(noun, "cards") or pronoun.parent.name == "still_in"
        if pronoun.kind == "object" and is_a_card and _mills_after(candidates[0], earlier):
            raise Unresolved("that card")
        self._check_branches(pronoun, candidates)
        return candidates[0]

    def _is_literally_this(self, mention: Mention) -> bool:
        return mention.description.name == "this"

    def _distributed(self, pronoun: Mention, earlier: list[Mention]) -> Mention:
        """In "they each deal damage equal to their power", "their" is each in turn."""
        for mention in earlier:
            if mention.marker == "every" and mention.position == pronoun.place.subject:
                return mention
        raise Unresolved("their")

    def _answers(self, mention: Mention, pronoun: Mention) -> bool:
        if mention.place.buried or mention.parent.name in ("sharing", "besides") or _needs_x(mention, pronoun):
            return False
        if mention.marker == "every" and mention.kind == "object":
            # "Each creature" is "it" within its own clause, and "they" afterwards.
            here, there = pronoun.place, mention.place
            within = here.clause == there.clause or (there.unit is not None and here.unit == there.unit)
            return pronoun.kind in (("object", "either") if within else ("objects",))
        if mention.kind in ("player", "players") and pronoun.kind == "objects":
            return (
                pronoun.description.name == "anything" and pronoun.parent.name == "deal" and mention.description != _YOU
            )
        if pronoun.kind == "objects" and self.is_one_of_several(mention):
            return True
        return mention.kind in _ANSWERS[pronoun.kind]

    def _check_branches(self, pronoun: Mention, candidates: list[Mention]) -> None:
        """After "A. If ..., B instead", a pronoun can't follow one of them and drop the other."""
        nearest = self.source(candidates[0])
        for choice, side in nearest.place.branches:
            if any(choice is own for own, _ in pronoun.place.branches):
                continue
            for rival in map(self.source, candidates):
                opposite = any(choice is other and side != its for other, its in rival.place.branches)
                if opposite and (rival.marker != "mention" or rival.description != nearest.description):
                    raise Unresolved("a pronoun for either of two things")

    def _fitting(self, noun: Term, candidates: list[Mention]) -> list[Mention]:
        """Those that "that creature", "the chosen land" or the like could mean."""
        match noun.name:
            case "among":
                return [m for m in candidates if not _has(self.source(m).description, "remaining")]
            case "lot":
                return [m for m in candidates if self.source(m).description.name == "lot"]
            case "sole":
                return candidates if len(set(map(self.source, candidates))) == 1 else []
            case "as_chosen":
                chosen = [m for m in candidates if m.parent.name in ("chooses", "aim")]
                return self._fitting(noun.term(0), chosen)
            case "held":
                wanted = noun.term(1)
                held = [m for m in candidates if wanted in map(_unmarked, head_words(self.source(m).description))]
                return self._fitting(noun.term(0), held)
        fitting = [m for m in candidates if not self.is_this(m) and could_be(self.source(m).description, noun)]
        if has_head(noun, "token"):
            return [m for m in fitting if _is_named_as_a_token(self.source(m))] or fitting
        if noun.name == "cards":
            fitting = [m for m in fitting if self.source(m).description != _CREATED]
            return [m for m in fitting if self._is_card(m)] or fitting
        if noun.name == "sources":
            return [m for m in fitting if self._is_a_source(m)] or fitting
        if noun.name == "abilities":
            return [m for m in fitting if has_head(self.source(m).description, "abilities")]
        if noun.name == "spells":
            return [m for m in fitting if self._is_spell(m)]
        if not has_head(noun, "subtype"):
            # What the text calls "that Elf" isn't also "that creature".
            renamed = [self.source(m) for m in fitting if m.marker == "pronoun" and has_head(m.description, "subtype")]
            fitting = [m for m in fitting if self.source(m) not in renamed] or fitting
        likely = [m for m in fitting if not self._is_unlikely(m, fitting)]
        return likely or fitting

    def _is_spell(self, mention: Mention) -> bool:
        source = self.source(mention)
        casting = source.place.event is not None and source.place.event.term(0).name == "cast"
        return casting or _has(source.description, "spells", "cast")

    def _is_a_source(self, mention: Mention) -> bool:
        source = self.source(mention)
        return has_head(source.description, "sources") or source.place.role == "other_party"

    def _is_card(self, mention: Mention) -> bool:
        source = self.source(mention)
        if not has_head(source.description, "permanents", "spells", "any_target", "host"):
            return True
        leaves = source.place.event is not None and source.place.event.term(0).name in ("die", "leave", *_MOVING)
        return leaves or mention.parent.name in _MOVING

    def _is_unlikely(self, mention: Mention, candidates: list[Mention]) -> bool:
        """Whether a card would call it something other than "that creature", given the choice."""
        source = self.source(mention)
        if source.description.name == "remaining" and source.marker != "some":
            return True
        if source.description.name == "host" or (source.marker == "party" and source.kind == "either"):
            return any(m.place.event is source.place.event is not None and m is not mention for m in candidates)
        if source.description == _CREATED:
            return mention is source
        enters = mention.parent.name == "move" and mention.parent.args[1] == Term("battlefield")
        untyped_card = has_head(source.description, "cards") and not head_types(source.description)
        return (untyped_card or _has(source.description, "library_of", "sought")) and not enters

    def _it(self, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
        noun = pronoun.description.name
        candidates = [m for m in candidates if not self._in_same_deed(m, pronoun, candidates)]
        if pronoun.parent.name == "copy_of":
            candidates = self._copyable(pronoun, candidates)
        if noun == "dealer":
            dealers = [m for m in candidates if m.place.deals and m.is_subject]
            candidates = [m for m in dealers if m.place.depth >= pronoun.place.depth] or candidates
        if pronoun.parent.name == "controller_of" or (noun == "stat" and self.is_spell):
            # The source's own controller is "you".
            candidates = [m for m in candidates if not self.is_this(m)] or candidates
        if not candidates:
            raise Unresolved("it")
        candidates = self._tested_again(pronoun, candidates)
        nearest = candidates[0]
        if any(m.end > nearest.end and _is_each_of(m, pronoun) for m in self.before(pronoun)):
            raise Unresolved("it")
        aims = [word.args[0] for word in head_words(nearest.description) if word.name == "aiming_at"]
        if aims and nearest.marker == "party" and pronoun.parent.name not in ("copy_of", "counter"):
            # After "a spell that targets this creature", "it" is the creature.
            if aims != [Term("this")] or noun == "stat":
                raise Unresolved("it")
            return [_as_this(pronoun)]
        rivals = [m for m in candidates if self.source(m) is not self.source(nearest)]
        rivals = [m for m in rivals if not (self.is_this(m) and (self.is_spell or self.is_this(nearest)))]
        subject = next((m for m in rivals if m.position == nearest.place.subject), None)
        if subject and noun == "stat" and pronoun.place.subject == subject.position:
            return [subject]
        if subject and (noun == "stat" or not self.is_this(subject)):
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

    def _copyable(self, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
        """Nothing becomes a copy of itself, and after one "copy of it", the next is of the same thing."""
        becoming = [m for m in candidates if m.is_subject and m.position == pronoun.place.subject]
        others = [m for m in candidates if not any(self._is_same(m, subject) for subject in becoming)]
        return [m for m in others if m.parent.name == "copy_of" and m.marker == "pronoun"] or others

    def _is_same(self, first: Mention, second: Mention) -> bool:
        return self.source(first) is self.source(second) or (self.is_this(first) and self.is_this(second))

    def _tested_again(self, pronoun: Mention, candidates: list[Mention]) -> list[Mention]:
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
        tested = [m for m in candidates if m.place.tested and m.marker == "pronoun" and not self.is_this(m)]
        if nearest.description == _CREATED and tested:
            return tested
        if tested or (nearest.description == _CREATED and not all(map(self.is_this, candidates[1:]))):
            raise Unresolved("it")
        return candidates

    def _in_same_deed(self, mention: Mention, pronoun: Mention, candidates: list[Mention]) -> bool:
        """In "attach an Aura to it" and "this deals damage to it", "it" is a second thing."""
        deed = pronoun.parent
        if deed.name in _NOT_VERBS:
            return False
        return any(
            self._is_same(other, mention)
            for other in candidates
            if other.place.group is None
            if other.parent is deed or (other.position == pronoun.place.subject and Term("itself") in deed.args)
        )

    def _player(self, pronoun: Mention) -> Mention:
        earlier = self.before(pronoun)
        for mention in earlier:
            if pronoun.parent.name == "attacking" and mention.description.name == "attacking_player":
                continue
            if mention.kind == "group" and mention.place.outer == pronoun.place.outer:
                return mention
            if mention.kind in ("player", "players") and mention.description != _YOU:
                return mention
            if mention.kind == "either" and not mention.place.buried:
                return mention
        # "Return it to its owner's hand, then that player ..."
        for mention in earlier:
            if mention.parent.name == "move" and mention.parent.term(1).name in ("hand", "library"):
                return replace(self.source(mention), marker="owner", kind="player")
        raise Unresolved("that player")

    def measure(self, pronoun: Mention) -> Mention:
        """What "that much" or "that many" counts."""
        earlier = self.before(pronoun)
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

    def excluded(self, pronoun: Mention) -> list[Mention]:
        """What "other" leaves out. Nothing, if that is the ability's source, or "you"."""
        if pronoun.kind == "other_player":
            return self._excluded_players(pronoun)
        # "Each other land with the same name as it" is other than it.
        for word in head_words(pronoun.phrase):
            if word.name == "sharing" and word.term(1).name == "pronoun" and not pronoun.place.in_target:
                return [self.source(self.of(word.term(1)))]
        if has_head(pronoun.phrase, "exiled_with") or self._is_a_second_host(pronoun):
            raise Unresolved("other")
        phrase = self._with_its_holder(pronoun)
        earlier = [
            mention
            for mention in self.before(pronoun)
            if mention.kind in OBJECT_KINDS
            and mention.marker != "both"
            and not mention.place.buried
            and not _needs_x(mention, pronoun)
            and not (self.is_spell and self.is_this(mention))
            and overlap(self.source(mention).description, phrase)
            and self._can_be_excluded(mention, pronoun)
        ]
        if not earlier:
            if self.is_spell and (models := self._models(pronoun)):
                return models
            if self.is_spell and has_head(pronoun.phrase, "permanents", "any_target"):
                raise Unresolved("other")
            return []
        nearest, here = earlier[0], pronoun.place
        targets = [source for source in dict.fromkeys(map(self._as_a_whole, earlier)) if source.marker == "aimed"]
        is_its_subject = nearest.position == here.subject
        if here.in_target and targets and not (self.is_this(nearest) and is_its_subject and not here.deals):
            return targets
        if self.is_this(nearest):
            return []
        source = self.source(nearest)
        alongside = here.clause is not None and nearest.place.clause == here.clause
        singled_out = source.description.name == "host" or source.parent.name == "chooses"
        # "Whenever an Elf enters, if you control two other Elves" counts those besides that Elf.
        echoed = here.tested and source.place.role == "subject" and _nouns(source.description) == _nouns(phrase)
        looks_back = pronoun.parent.name == "occurrences"  # History holds snapshots, which "besides" would not match.
        if self.is_spell or is_its_subject or alongside or singled_out or (echoed and not looks_back):
            return targets if source in targets else [source]
        raise Unresolved("other")

    def _is_a_second_host(self, pronoun: Mention) -> bool:
        """In "attach an Aura attached to a creature to another creature", the first creature has no mention."""
        clause = [m for m in self.before(pronoun) if m.place.clause == pronoun.place.clause]
        return any(m.parent.name == "attach" and has_head(m.description, "attached_to") for m in clause)

    def _with_its_holder(self, pronoun: Mention) -> Term:
        """In "if that player controls another land", the land's controller isn't "you"."""
        subjects = [m for m in self.pronouns if m.kind == "player" and m.position == pronoun.place.subject]
        if not subjects:
            return pronoun.phrase
        return rewrite(pronoun.phrase, lambda word: subjects[0].term if word == Term("itself") else word)

    def _models(self, pronoun: Mention) -> list[Mention]:
        """In "each other creature becomes a copy of target creature", the target comes after the "other"."""
        targets = (m for m in self.ordered if m.marker == "aimed" and m.parent.name == "copy_of")
        return [target for target in targets if target.place.clause == pronoun.place.clause]

    def _as_a_whole(self, mention: Mention) -> Mention:
        """The targets themselves, where "each" ranges over them."""
        source = self.source(mention)
        ranges = source.marker == "every" and source.description.name in ("aimed", "pronoun")
        return self.source(self.of(source.description)) if ranges else source

    def _can_be_excluded(self, mention: Mention, pronoun: Mention) -> bool:
        if mention.marker == "some":
            return self.is_spell or mention.parent.name == "chooses"
        if mention.marker == "every" and mention.position != pronoun.place.subject:
            return not has_head(mention.description, "pronoun") and mention.place.clause is not None
        return True

    def _excluded_players(self, pronoun: Mention) -> list[Mention]:
        players = [m for m in self.before(pronoun) if m.kind in ("player", "either") and m.description != _YOU]
        if not players:
            return []
        nearest = players[0]
        if nearest.place.buried or not (nearest.marker == "party" or nearest.parent.name == "by"):
            raise Unresolved("other")
        return [self.source(nearest)]


def _needs_x(mention: Mention, pronoun: Mention) -> bool:
    """In "create X tokens, where X is its power", the tokens come too late to be "it"."""
    sentence = pronoun.place.defining
    if sentence is None or mention.term not in subterms(sentence):
        return False
    return mention.kind == "made" or Term("x") in subterms(mention.term)


def _is_named_as_a_token(mention: Mention) -> bool:
    """Whether it was created, or chosen as in "choose a token you control"."""
    is_chosen = mention.parent.name == "chooses" and has_head(mention.description, "token")
    return is_chosen or mention.description == _CREATED


def _mills_after(mention: Mention, earlier: list[Mention]) -> bool:
    """Milled cards are mentioned as several, though "that card" may mean the only one."""
    return any(
        m.start >= mention.end and m.description.name == "lot" and _has(m.description, "milled") for m in earlier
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


def _nouns(description: Term) -> set[Term]:
    return {word for word in head_words(description) if word.name in ("type", "subtype")}


def _as_this(pronoun: Mention) -> Mention:
    """For a pronoun that means the source, where the text has made no mention of it to point at."""
    return replace(pronoun, marker="mention", term=make("mention", *pronoun.term.args[:2], Term("this")))


def _is_each_of(mention: Mention, pronoun: Mention) -> bool:
    """Whether "it" could be each in turn of several things, as in "each of them is ... while it has ..."."""
    same_clause = pronoun.place.clause is not None and mention.place.clause == pronoun.place.clause
    plural = mention.kind == "objects" and mention.marker in ("pronoun", "aimed") and not mention.place.buried
    return same_clause and plural and mention.parent is not pronoun.parent


def _is_looped_over(mention: Mention, pronoun: Mention) -> bool:
    same_clause = pronoun.place.clause is not None and mention.place.clause == pronoun.place.clause
    return mention.marker == "every" and mention.kind == "object" and same_clause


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
    return nearest.marker == "some" and nearest.parent.name in _GIVEN_UP and pronoun.is_subject


def _has(term: Term, *names: str) -> bool:
    return any(inner.name in names for inner in subterms(term))


def _unmarked(word: Term) -> Term:
    if word.signature == "controlled_by/1" and word.term(0).name == "party":
        return make(word.name, word.term(0).args[2])
    return word
