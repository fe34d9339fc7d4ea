"""Rewrites the grammar's markers (docs/grammar.md) into the rulebook's terms: slots, picks, loops and references."""

from dataclasses import dataclass, field
from typing import NamedTuple

from judgecall.oracle.antecedents import Antecedents
from judgecall.oracle.checks import check
from judgecall.oracle.loops import defined_before_use, for_players, looped, the
from judgecall.oracle.mentions import MARKERS, Mention
from judgecall.oracle.nouns import Unresolved, head_words, scope_lists
from judgecall.oracle.parser import joined
from judgecall.oracle.sentences import link_sentences
from judgecall.terms import Term, chain, make, rewrite, subterms, unchain

_YOU = Term("you")
_AFFECTED = make("the", Term("affected"))
_EVENT_ROLES = ("subject", "other_party", "event_amount")
_HOLDERS = {"owned_by": "owner_of", "controlled_by": "controller_of"}
_MAY_BE_IMPOSSIBLE = ("pick", "sacrifice", "discard", "pay_life", "pay_mana", "remove_counters")


@dataclass
class _Clause:
    position: Term
    preparations: list[Term] = field(default_factory=list)
    loops: dict[int, Term] = field(default_factory=dict)


class _Scope(NamedTuple):
    actor: Term = _YOU
    itself: Term | None = None
    clause: _Clause | None = None
    looping: tuple[tuple[Mention, Term], ...] = ()
    """The mentions that enclosing loops run over, each with the member that its loop has reached."""
    depth: int = 0
    events: frozenset[Term] = frozenset()
    """The patterns of the triggers and replacements that enclose this point."""
    in_target: bool = False
    condition: Term | None = None

    def member(self, mention: Mention) -> Term | None:
        return dict(self.looping).get(mention)

    def over(self, mention: Mention, member: Term) -> "_Scope":
        return self._replace(looping=(*self.looping, (mention, member)))


def resolve(ability: Term, is_spell: bool = False) -> Term:
    """Raises Unresolved where the text could mean more than one thing."""
    linked = link_sentences(scope_lists(ability))
    resolver = _Resolver(linked, is_spell)
    resolved = resolver.term(linked, _Scope())
    if resolver.defines_x and Term("x") in subterms(resolved):
        raise Unresolved("X")
    check(resolved)
    return resolved


class _Resolver:
    """A marker `name(A, B)` is rewritten by the method `_name_2`."""

    def __init__(self, ability: Term, is_spell: bool) -> None:
        self.mentions = Antecedents(ability, is_spell)
        self.ability = ability
        self.meanings: dict[Mention, Term] = {}
        self.variables: dict[str, tuple[Term, Term]] = {}
        """What "where X is" defines X as, and how to read it later."""
        self.defines_x = False

    def term(self, term: Term, scope: _Scope) -> Term:
        handler = getattr(self, f"_{term.name}_{len(term.args)}", None)
        if handler:
            result: Term = handler(term, scope)
            return result
        return self._plain(term, scope) if term.args else term

    def _plain(self, term: Term, scope: _Scope) -> Term:
        args = [self.term(argument, scope) if isinstance(argument, Term) else argument for argument in term.args]
        result = joined(term.name, *args) if term.signature in ("and/2", "or/2") else Term(term.name, tuple(args))
        assert isinstance(result, Term)
        return result

    def _number(self, mention: Mention) -> int:
        family = ("aimed",) if mention.marker == "aimed" else ("some", "every")
        if mention.marker not in family:
            return self._spare_number(mention)
        return [other for other in self.mentions.ordered if other.marker in family].index(mention) + 1

    def _spare_number(self, mention: Mention) -> int:
        """A number for a loop or note that no pick has."""
        return len(self.mentions.ordered) + self.mentions.ordered.index(mention) + 1

    # Markers that only pass something on.

    def _gains_1(self, term: Term, _: _Scope) -> Term:
        return make("gains", resolve(term.term(0)))

    def _actor_0(self, _: Term, scope: _Scope) -> Term:
        return scope.actor

    def _itself_0(self, _: Term, scope: _Scope) -> Term:
        if scope.itself is None:
            raise Unresolved("a predicate with no subject")
        return scope.itself

    def _triggered_2(self, term: Term, scope: _Scope) -> Term:
        depth = scope.depth + (term.args[0] != Term("that_is_done"))
        events = scope.events.union(subterms(term.args[0]))
        return self._plain(term, scope._replace(depth=depth, clause=None, events=events))

    _replaces_2 = _triggered_2

    def _event_3(self, term: Term, scope: _Scope) -> Term:
        """A party whose description refers to the event itself is tested once the event is known."""
        verb, *parties = self._plain(term, scope).args
        roles = [make("the", Term(role)) for role in ("subject", "other_party")]
        tests = []
        for index, party in enumerate(parties):
            if not set(subterms(party)).isdisjoint(roles):
                tests.append(make("exists", make("and", roles[index], party)))
                parties[index] = Term("anything")
        event = make("event", verb, *parties)
        return make("where", event, chain("and", tests)) if tests else event

    def _last_argument(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(-1), scope)

    _measured_3 = _making_2 = _party_3 = _concerning_2 = _last_argument

    def _amount_is_2(self, term: Term, scope: _Scope) -> Term:
        return self._plain(make("compare", term.args[0], *term.term(1).args), scope)

    def _stat_is_2(self, term: Term, scope: _Scope) -> Term:
        return self._plain(make("whose", term.args[0], *term.term(1).args), scope)

    def _own_cost_paid_2(self, term: Term, scope: _Scope) -> Term:
        if (spell := self.term(term.term(0), scope)) != Term("this"):
            return make("exists", make("and", spell, make("cast_with", term.args[1])))
        return make("paid", term.args[1])

    def _beforehand_1(self, term: Term, scope: _Scope) -> Term:
        """The targets in a delayed instruction are those of the ability that creates it."""
        body = self.term(term.term(0), scope)
        targets = dict.fromkeys(inner for inner in subterms(body) if inner.signature == "target/3")
        return chain("and", [*(make("aim", target) for target in targets), _as_reference(body)])

    def _single_1(self, term: Term, scope: _Scope) -> Term:
        """After "a player does A and B", an "if" or "unless" could govern both or only B."""
        if any(inner.signature == "by/2" and inner.term(1).name == "and" for inner in subterms(term)):
            raise Unresolved("what a condition governs")
        return self.term(term.term(0), scope)

    def _free_choice_1(self, term: Term, scope: _Scope) -> Term:
        """A required "A or B" is a free choice only if neither can be impossible (608.2d)."""
        choice = self.term(term.term(0), scope)
        if any(inner.name in _MAY_BE_IMPOSSIBLE for inner in subterms(choice)):
            raise Unresolved("a choice that may be forced")
        return choice

    # Noun phrases.

    def _mention_3(self, term: Term, scope: _Scope) -> Term:
        meaning = self.meanings[self.mentions.of(term)] = self.term(term.term(2), scope)
        return meaning

    def _aimed_4(self, term: Term, scope: _Scope) -> Term:
        mention = self.mentions.of(term)
        if member := scope.member(mention):
            return member
        inner = scope._replace(in_target=True, clause=None, actor=_YOU)
        quantity = self.term(term.term(2), inner)
        if mention.kind == "objects" and quantity.name != "jointly" and _has_one_owner(mention.description):
            quantity = make("jointly", quantity, Term("one_owner"))
        target = make("target", self._number(mention), quantity, self.term(term.term(3), inner))
        if any(word.signature in ("each/1", "picked/1") for word in subterms(target)) and self._is_early(mention):
            raise Unresolved("a target that depends on a later choice")
        return target

    def _is_early(self, target: Mention) -> bool:
        """Whether it is chosen before the ability resolves, and not for a trigger that the ability creates."""
        created = (term for term in subterms(self.ability) if term.name in ("watches", "when_done"))
        return not any(target.term in subterms(text) for text in created)

    def _some_4(self, term: Term, scope: _Scope) -> Term:
        if scope.clause is None:
            raise Unresolved("a choice outside an instruction")
        number = self._number(self.mentions.of(term))
        options = chain("and", [self.term(term.term(3), scope), *self._not_picked_yet(self.mentions.of(term), scope)])
        pick = make("pick", scope.actor, number, self.term(term.term(2), scope), options)
        if pick not in scope.clause.preparations:
            scope.clause.preparations.append(pick)
        return the("picked", number)

    def _not_picked_yet(self, pick: Mention, scope: _Scope) -> list[Term]:
        """In "sacrifice an artifact and a creature", one permanent can't be both."""
        earlier = [m for m in self.mentions.before(pick) if pick.place.group and m.place.group == pick.place.group]
        return [make("besides", self._reference(m, pick, scope)) for m in earlier if m.parent is pick.parent]

    def _chooses_1(self, term: Term, scope: _Scope) -> Term:
        if not self.mentions.referrers(self.mentions.of(term.term(0))):
            raise Unresolved("a choice that nothing uses")
        self.term(term.term(0), scope)
        return Term("nothing")

    def _noted(self, mention: Mention, members: Term, scope: _Scope) -> Term:
        """Fixes the set now, for the pronouns that follow."""
        if scope.clause is None:
            raise Unresolved("each")
        note = make("note", self._number(mention), members)
        if note not in scope.clause.preparations:
            scope.clause.preparations.append(note)
        return self.meanings.setdefault(mention, the("picked", self._number(mention)))

    def _both_3(self, term: Term, scope: _Scope) -> Term:
        mention = self.mentions.of(term)
        members = self.term(term.term(2), scope)
        parts = unchain("or", members)
        words = set(subterms(members))
        in_your_graveyard = {make("zone", Term("graveyard")), make("owned_by", _YOU)} <= words
        if (Term("this") if in_your_graveyard else make("this_in", Term("graveyard"))) in parts:
            raise Unresolved("where this card is")
        if all(part.name in ("this", "this_in", "host", "the", "target") for part in parts):
            return self.meanings.setdefault(mention, members)
        return self._noted(mention, members, scope) if self.mentions.referrers(mention) else members

    def _every_3(self, term: Term, scope: _Scope) -> Term:
        mention = self.mentions.of(term)
        if member := scope.member(mention):
            return member
        members = self.term(term.term(2), scope)
        referrers = self.mentions.referrers(mention)
        singly = [p for p in referrers if _is_singular(p, mention) and p.place.clause == mention.place.clause]
        if singly and scope.clause is None and mention.kind != "player":
            self.meanings[mention] = _AFFECTED
        elif singly and scope.clause is not None:
            scope.clause.loops[self._number(mention)] = members
            return the("each", self._number(mention))
        elif mention.kind != "player" and referrers:
            return self._noted(mention, members, scope)
        return members

    def _pronoun_3(self, term: Term, scope: _Scope) -> Term:
        pronoun = self.mentions.of(term)
        if pronoun.kind == "amount":
            return self._that_much(pronoun, scope)
        references = [self._reference(source, pronoun, scope) for source in self.mentions.sources(pronoun)]
        if pronoun.kind not in ("other", "other_player"):
            return references[0]
        if not references:
            return Term("other") if pronoun.kind == "other" else make("besides", _YOU)
        return chain("and", [make("besides", reference) for reference in references])

    def _reference(self, mention: Mention, pronoun: Mention, scope: _Scope) -> Term:
        if member := scope.member(mention):
            return member
        match mention.marker:
            case "owner":
                return make("owner_of", self._reference(self.mentions.of(mention.term), pronoun, scope))
            case "aimed" if pronoun.kind != "objects" and self.mentions.is_one_of_several(mention):
                raise Unresolved("each")
            case "aimed" if mention.kind == "players" and pronoun.kind == "player" and pronoun.parent.name != "by":
                raise Unresolved("each")
            case "aimed":
                return the("target", self._number(mention))
            case "some":
                return the("picked", self._number(mention))
            case "party" if mention.description.name not in ("this", "this_in", "you"):
                if mention.place.role:
                    party = self._deeper(make("the", Term(mention.place.role)), mention, scope)
                    # In "a card is put into an opponent's graveyard", the opponent only describes the party.
                    return make(_HOLDERS[mention.parent.name], party) if mention.parent.name in _HOLDERS else party
                return Term("host") if mention.description.name == "host" else self._holder(mention, pronoun, scope)
            case "every":
                return self._one_of_every(mention, pronoun, scope)
            case "mention" if mention.description.name == "this_in" and _goes_to_battlefield(mention):
                return Term("this")
        meaning = self.meanings.get(mention)
        if meaning is None:
            return _as_reference(self.term(mention.description, scope))
        if meaning.name == "this_in" and mention.parent.name == "move" and mention.parent is not pronoun.parent:
            return Term("this")  # It has left the zone that it was named in.
        return self._deeper(_as_reference(meaning), mention, scope)

    def _one_of_every(self, mention: Mention, pronoun: Mention, scope: _Scope) -> Term:
        if _is_singular(pronoun, mention) and pronoun.place.clause != mention.place.clause:
            raise Unresolved("each")
        meaning = self.meanings.get(mention)
        if meaning is None:
            meaning = self.term(mention.term, scope)
            meaning = self.meanings.get(mention, meaning)
        if meaning.name != "the" or (meaning.term(0).name == "each" and not _is_singular(pronoun, mention)):
            raise Unresolved("each")
        return meaning

    def _holder(self, player: Mention, pronoun: Mention, scope: _Scope) -> Term:
        """In "a creature an opponent controls ... that player", the player is that creature's controller."""
        changes_hands = any(term.signature == "control/1" for term in subterms(self.ability))
        for holder in self.mentions.ordered:
            if holder.kind == "object" and holder.start <= player.start and player.end <= holder.end:
                if make("owned_by", player.term) in subterms(holder.description):
                    return make("owner_of", self._reference(holder, pronoun, scope))
                if make("controlled_by", player.term) in subterms(holder.description) and not changes_hands:
                    return make("controller_of", self._reference(holder, pronoun, scope))
        raise Unresolved("that player")

    def _deeper(self, meaning: Term, mention: Mention, scope: _Scope) -> Term:
        """A meaning from where `mention` stands, as it is said inside a delayed trigger."""
        levels = scope.depth - mention.place.depth
        if mention.place.role and mention.place.event not in scope.events and meaning.name == "the":
            raise Unresolved("an event that is over")
        if not levels or not any(term.name in _EVENT_ROLES for term in subterms(meaning)):
            return meaning
        if levels != 1 or any(term.name == "outer" for term in subterms(meaning)):
            raise Unresolved("an event too far back")
        return rewrite(meaning, lambda term: make("outer", term) if term.name in _EVENT_ROLES else term)

    def _that_much(self, pronoun: Mention, scope: _Scope) -> Term:
        mention = self.mentions.measure(pronoun)
        if mention.marker != "measured":
            if mention.marker == "aimed" and mention.parent.name == "move":
                # It counts those that arrive, which may be fewer than the targets.
                raise Unresolved("that many")
            return make("count", self._reference(mention, pronoun, scope))
        amount = mention.term.term(1)
        if amount == Term("event_amount"):
            return self._deeper(make("number", amount), mention, scope)
        if scope.looping and amount.name == "amount_this_way":
            raise Unresolved("that much")
        return self.term(amount, scope)

    # Clauses and loops.

    def _clause_2(self, term: Term, scope: _Scope) -> Term:
        clause = _Clause(term.term(0))
        body = self.term(term.term(1), scope._replace(clause=clause))
        steps = [step for step in (*clause.preparations, *unchain("and", body)) if step != Term("nothing")]
        body = chain("and", steps) if steps else body
        for number, members in clause.loops.items():
            body = looped(number, members, body)
        return body

    def _of_2(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(1), scope._replace(itself=self.term(term.term(0), scope)))

    def _by_2(self, term: Term, scope: _Scope) -> Term:
        subject = term.term(0)
        mention = self.mentions.source(self.mentions.of(subject)) if subject.signature in MARKERS else None
        several = mention and (mention.marker == "every" or mention.kind in ("players", "group"))
        if mention is None or not several or scope.member(mention):
            actor = self.term(subject, scope)
            return _still_aimed(actor, self.term(term.term(1), scope._replace(actor=actor)))
        players = self.term(mention.description if mention.marker == "every" else subject, scope)
        number = self._number(mention) if mention.marker == "every" else self._spare_number(mention)
        inner = scope.over(mention, the("each", number))._replace(actor=the("each", number))
        steps = [self.term(step, inner) for step in unchain("and", term.term(1))]
        return _in_turn(number, players, steps)

    def _whole_2(self, term: Term, scope: _Scope) -> Term:
        """Clauses that are read together, once for each of the things that their pronouns range over."""
        inside = [pronoun for pronoun in self.mentions.pronouns if pronoun.term in subterms(term)]
        ranging = {
            source
            for pronoun in inside
            for source in self.mentions.sources(pronoun)
            if source.marker == "every" and _is_singular(pronoun, source) and not scope.member(source)
            if pronoun.place.outer != source.place.outer
        }
        if not ranging:
            return self.term(term.term(1), scope)
        if len(ranging) > 1:
            raise Unresolved("each")
        (mention,) = ranging
        number = self._number(mention)
        inner = scope.over(mention, the("each", number))
        steps = [self.term(step, inner) for step in unchain("and", term.term(1))]
        return _in_turn(number, self.term(mention.description, scope), steps)

    def _for_every_3(self, term: Term, scope: _Scope) -> Term:
        mention, body = self.mentions.of(term.term(1)), term.term(2)
        members, number = self.term(mention.description, scope), self._number(mention)
        if targets := self.mentions.targets_for_each(mention):
            return self._for_targets(mention, members, targets[0], body, scope)
        if any(not _is_singular(pronoun, mention) for pronoun in self.mentions.referrers(mention)):
            raise Unresolved("each")
        return looped(number, members, self.term(body, scope.over(mention, the("each", number))))

    def _for_targets(self, players: Mention, members: Term, target: Mention, body: Term, scope: _Scope) -> Term:
        """ "For each opponent, ... target ... that player controls" has one slot, and loops over what is in it."""
        clauses = {mention.place.clause for mention in self.mentions.ordered if mention.term in subterms(body)}
        if (
            len(self.mentions.targets_for_each(players)) > 1
            or len(clauses) > 1
            or sum(inner.signature == "clause/2" for inner in subterms(body)) > 1
        ):
            raise Unresolved("each")
        slot = self._aimed_4(target.term, scope.over(players, members))
        slot = make("target", slot.args[0], make("for_each_player", slot.args[1]), slot.args[2])
        each = the("each", self._number(players))
        inner = scope.over(players, make("controller_of", each)).over(target, each)
        return looped(self._number(players), slot, self.term(body, inner))

    def _if_2(self, term: Term, scope: _Scope) -> Term:
        condition = self.term(term.term(0), scope)
        return make(term.name, condition, self.term(term.term(1), scope._replace(condition=condition)))

    _only_if_2 = _if_2

    def _difference_0(self, _: Term, scope: _Scope) -> Term:
        match scope.condition:
            case Term("compare", (greater, Term("more_than"), lesser) | (lesser, Term("less_than"), greater)):
                return make("minus", greater, lesser)
        raise Unresolved("the difference")

    def _while_2(self, term: Term, scope: _Scope) -> Term:
        """In "each creature has ... as long as it's attacking", the condition narrows the set."""
        result = self._plain(term, scope)
        condition, static = result.term(0), result.term(1)
        if _AFFECTED not in subterms(condition):
            return result
        test = rewrite(condition, lambda inner: make("the", Term("candidate")) if inner == _AFFECTED else inner)
        parts = unchain("and", static)
        if any(part.signature != "affects/2" for part in parts):
            raise Unresolved("each")
        narrowed = [make("affects", make("and", part.args[0], make("such_that", test)), part.args[1]) for part in parts]
        return chain("and", narrowed)

    # X and Y.

    def _mode_2(self, term: Term, scope: _Scope) -> Term:
        outside = dict(self.variables)
        result = self._plain(term, scope)
        self.variables = outside
        return result

    def _where_x_2(self, term: Term, scope: _Scope) -> Term:
        name, definition, body = term.name[-1], term.term(0), term.term(1)
        self.defines_x |= name == "x"
        if self._is_read_in_place(definition, body):
            self.variables[name] = (definition, definition)
            return self.term(body, scope)
        # The amount is worked out once, when it is first needed (608.2h).
        role = Term(f"defined_{name}")
        self.variables[name] = (definition, make("noted", role))
        result = self.term(body, scope)
        known = self.variables.pop(name)
        let = make("let", role, self.term(definition, scope))
        self.variables[name] = known
        defined = defined_before_use(let, make("noted", role), result)
        return defined if defined is not result else chain("and", [let, *unchain("and", result)])

    _where_y_2 = _where_x_2

    def _is_read_in_place(self, definition: Term, body: Term) -> bool:
        """Whether X is part of a static ability or a delayed one, or depends on a loop or pick in its own sentence."""
        parts = set(subterms(body))
        if not any(part.signature == "clause/2" for part in parts) or any(part.name == "watches" for part in parts):
            return True
        pronouns = [pronoun for pronoun in self.mentions.pronouns if pronoun.term in subterms(definition)]
        sources = [source for pronoun in pronouns for source in self.mentions.sources(pronoun)]
        return any(source.term in parts and source.marker in ("every", "some") for source in sources)

    def _x_0(self, term: Term, scope: _Scope) -> Term:
        if term.name not in self.variables:
            return term
        definition, later = known = self.variables.pop(term.name)
        result = self.term(definition if scope.in_target else later, scope._replace(in_target=False))
        self.variables[term.name] = known
        return result

    _y_0 = _x_0

    def _pips_2(self, term: Term, _: _Scope) -> Term:
        if "x" in self.variables and term.args[0] == Term("x"):
            raise Unresolved("a defined X in a cost")
        return term


def _is_singular(pronoun: Mention, mention: Mention) -> bool:
    """Whether it means each in turn of the things that `mention` ranges over."""
    if pronoun.kind == "other":
        return mention.is_subject and mention.position == pronoun.place.subject
    return mention.kind == "player" or pronoun.kind in ("object", "either", "player")


def _has_one_owner(description: Term) -> bool:
    """Several cards "from an opponent's graveyard" are all from the same one."""
    return any(word.name == "owned_by" and word.term(0).name == "party" for word in head_words(description))


def _goes_to_battlefield(mention: Mention) -> bool:
    return mention.parent.name == "move" and mention.parent.args[:2] == (mention.term, Term("battlefield"))


def _still_aimed(actor: Term, body: Term) -> Term:
    """A player is a target even if the instruction's term has no place for who does it."""
    lost = [term for term in subterms(actor) if term.signature == "target/3" and term not in subterms(body)]
    return chain("and", [*(make("aim", target) for target in lost), body])


def _as_reference(meaning: Term) -> Term:
    """Saying it again must not make a second slot."""
    return rewrite(meaning, lambda term: the("target", term.args[0]) if term.signature == "target/3" else term)


def _in_turn(number: int, members: Term, steps: list[Term]) -> Term:
    if len(steps) > 1 and any(term.name in ("such_that", "doers") for term in subterms(members)):
        # The first step could change who they are.
        loops = [for_players(number, the("picked", number), step) for step in steps]
        return chain("and", [make("note", number, members), *loops])
    return chain("and", [for_players(number, members, step) for step in steps])
