"""Rewrites the grammar's markers (docs/grammar.md) into the rulebook's terms: slots, picks, loops and references."""

from judgecall.oracle.checks import check
from judgecall.oracle.loops import defined_before_use, for_players, looped, multiplied, the
from judgecall.oracle.measures import TO_DRAW, is_measured
from judgecall.oracle.mentions import MARKERS, Mention
from judgecall.oracle.moments import marking_cards
from judgecall.oracle.nouns import Unresolved, scope_lists
from judgecall.oracle.parser import Refusal
from judgecall.oracle.references import AFFECTED, Clause, References, Scope, as_reference, is_singular
from judgecall.oracle.sentences import link_sentences
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.handlers import unhandled
from judgecall.terms import Term, chain, found_in, make, rewrite, subterms, unchain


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


def resolve(ability: Term, is_spell: bool = False) -> Term:
    """Raises Unresolved where the text could mean more than one thing."""
    linked = link_sentences(scope_lists(ability))
    resolver = _Resolver(linked, is_spell)
    resolved = resolver.term(linked, Scope())
    if resolver.defines_x and Term("x") in subterms(resolved):
        raise Unresolved("X")
    check(resolved)
    return rewrite(resolved, marking_cards)


class _Resolver(References):
    """Adds the markers of clauses, loops and variables."""

    def __init__(self, ability: Term, is_spell: bool) -> None:
        super().__init__(ability, is_spell)
        self.variables: dict[str, tuple[Term, Term]] = {}
        """What "where X is" defines X as, and how to read it later."""
        self.defines_x = False

    # Markers that only pass something on.

    def _gains_1(self, term: Term, _: Scope) -> Term:
        return make("gains", resolve(term.term(0)))

    def _actor_0(self, _: Term, scope: Scope) -> Term:
        return scope.actor

    def _done_by_2(self, term: Term, scope: Scope) -> Term:
        deed = self.term(term.term(1), scope)
        return deed if scope.actor == Term("you") else make("done_by", scope.actor, deed)

    def _itself_0(self, _: Term, scope: Scope) -> Term:
        if scope.itself is None:
            raise Unresolved("a predicate with no subject")
        return scope.itself

    def _triggered_2(self, term: Term, scope: Scope) -> Term:
        depth = scope.depth + (term.args[0] != Term("that_is_done"))
        events = scope.events.union(subterms(term.args[0]))
        return self._plain(term, scope._replace(depth=depth, clause=None, events=events))

    _replaces_2 = _triggered_2

    def _event_3(self, term: Term, scope: Scope) -> Term:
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

    def _last_argument(self, term: Term, scope: Scope) -> Term:
        return self.term(term.term(-1), scope)

    _measured_3 = _making_2 = _anyone_1 = _concerning_2 = _last_argument

    def _amount_is_2(self, term: Term, scope: Scope) -> Term:
        return self._plain(make("compare", term.args[0], *term.term(1).args), scope)

    def _stat_is_2(self, term: Term, scope: Scope) -> Term:
        return self._plain(make("whose", term.args[0], *term.term(1).args), scope)

    def _own_cost_paid_2(self, term: Term, scope: Scope) -> Term:
        if (spell := self.term(term.term(0), scope)) != Term("this"):
            return make("exists", make("and", spell, make("cast_with", term.args[1])))
        return make("paid", term.args[1])

    def _beforehand_1(self, term: Term, scope: Scope) -> Term:
        """The targets in a delayed instruction are those of the ability that creates it."""
        body = self.term(term.term(0), scope)
        targets = dict.fromkeys(found_in(body, "target/3"))
        return chain("and", [*(make("aim", target) for target in targets), as_reference(body)])

    def _single_1(self, term: Term, scope: Scope) -> Term:
        """After "a player does A and B", an "if" or "unless" could govern both or only B."""
        if any(inner.signature == "by/2" and inner.term(1).name == "and" for inner in subterms(term)):
            raise Unresolved("what a condition governs")
        return self.term(term.term(0), scope)

    def _free_choice_1(self, term: Term, scope: Scope) -> Term:
        """A required "A or B" is a free choice only if neither can be impossible (608.2d)."""
        choice = self.term(term.term(0), scope)
        if any(inner.signature in rulebook().marked("demanding") for inner in subterms(choice)):
            raise Unresolved("a choice that may be forced")
        return choice

    # Clauses and loops.

    def _clause_2(self, term: Term, scope: Scope) -> Term:
        clause = Clause()
        body = self.term(term.term(1), scope._replace(clause=clause))
        steps = [step for step in (*clause.preparations, *unchain("and", body)) if step != Term("nothing")]
        body = chain("and", steps) if steps else body
        for number, members in clause.loops.items():
            body = looped(number, members, body)
        return body

    def _of_2(self, term: Term, scope: Scope) -> Term:
        return self.term(term.term(1), scope._replace(itself=self.term(term.term(0), scope)))

    def _by_2(self, term: Term, scope: Scope) -> Term:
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

    def _whole_2(self, term: Term, scope: Scope) -> Term:
        """Clauses that are read together, once for each of the things that their pronouns range over."""
        inside = [pronoun for pronoun in self.mentions.pronouns if pronoun.term in subterms(term)]
        ranging = {
            source
            for pronoun in inside
            for source in self.mentions.sources(pronoun)
            if source.marker == "every" and is_singular(pronoun, source) and not scope.member(source)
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

    def _for_every_3(self, term: Term, scope: Scope) -> Term:
        mention, body = self.mentions.of(term.term(1)), term.term(2)
        members, number = self.term(mention.description, scope), self._number(mention)
        if targets := self.mentions.targets_for_each(mention):
            return self._for_targets(mention, members, targets[0], body, scope)
        if any(not is_singular(pronoun, mention) for pronoun in self.mentions.referrers(mention)):
            raise Unresolved("each")
        step = self.term(body, scope.over(mention, the("each", number)))
        return multiplied(number, members, step) or looped(number, members, step)

    def _for_targets(self, players: Mention, members: Term, target: Mention, body: Term, scope: Scope) -> Term:
        """ "For each opponent, ... target ... that player controls" has one slot, and loops over what is in it."""
        clauses = {mention.place.clause for mention in self.mentions.ordered if mention.term in subterms(body)}
        if len(self.mentions.targets_for_each(players)) > 1 or len(clauses) > 1 or len(found_in(body, "clause/2")) > 1:
            raise Unresolved("each")
        slot = self._aimed_4(target.term, scope.over(players, members))
        slot = make("target", slot.args[0], make("for_each_player", slot.args[1]), slot.args[2])
        each = the("each", self._number(players))
        inner = scope.over(players, make("controller_of", each)).over(target, each)
        return looped(self._number(players), slot, self.term(body, inner))

    def _if_2(self, term: Term, scope: Scope) -> Term:
        condition = self.term(term.term(0), scope)
        return make(term.name, condition, self.term(term.term(1), scope._replace(condition=condition)))

    _only_if_2 = _if_2

    def _difference_0(self, _: Term, scope: Scope) -> Term:
        match scope.condition:
            case Term("compare", (greater, Term("more_than"), lesser) | (lesser, Term("less_than"), greater)):
                return make("minus", greater, lesser)
        raise Unresolved("the difference")

    def _while_2(self, term: Term, scope: Scope) -> Term:
        """In "each creature has ... as long as it's attacking", the condition narrows the set."""
        result = self._plain(term, scope)
        condition, static = result.term(0), result.term(1)
        if AFFECTED not in subterms(condition):
            return result
        test = rewrite(condition, lambda inner: make("the", Term("candidate")) if inner == AFFECTED else inner)
        parts = unchain("and", static)
        if any(part.signature != "affects/2" for part in parts):
            raise Unresolved("each")
        narrowed = [make("affects", make("and", part.args[0], make("such_that", test)), part.args[1]) for part in parts]
        return chain("and", narrowed)

    # X, Y and other amounts that are worked out once.

    def _mode_2(self, term: Term, scope: Scope) -> Term:
        outside = dict(self.variables)
        result = self._plain(term, scope)
        self.variables = outside
        return result

    def _draw_2(self, term: Term, scope: Scope) -> Term:
        draw = self._plain(term, scope)
        if not is_measured(self.mentions, term):
            return draw
        if scope.clause is None:
            raise Unresolved("that much")
        scope.clause.preparations.append(make("let", TO_DRAW.args[0], draw.args[1]))
        return make("draw", draw.args[0], TO_DRAW)

    def _where_x_2(self, term: Term, scope: Scope) -> Term:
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

    def _x_0(self, term: Term, scope: Scope) -> Term:
        if term.name not in self.variables:
            return term
        definition, later = known = self.variables.pop(term.name)
        result = self.term(definition if scope.in_target else later, scope._replace(in_target=False))
        self.variables[term.name] = known
        return result

    _y_0 = _x_0

    def _pips_2(self, term: Term, _: Scope) -> Term:
        if "x" in self.variables and term.args[0] == Term("x"):
            raise Unresolved("a defined X in a cost")
        return term


def _still_aimed(actor: Term, body: Term) -> Term:
    """A player is a target even if the instruction's term has no place for who does it."""
    lost = [term for term in subterms(actor) if term.signature == "target/3" and term not in subterms(body)]
    return chain("and", [*(make("aim", target) for target in lost), body])


def _in_turn(number: int, members: Term, steps: list[Term]) -> Term:
    if len(steps) > 1 and any(term.name in ("such_that", "doers") for term in subterms(members)):
        # The first step could change who they are.
        loops = [for_players(number, the("picked", number), step) for step in steps]
        return chain("and", [make("note", number, members), *loops])
    return chain("and", [for_players(number, members, step) for step in steps])
