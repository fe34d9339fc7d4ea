"""Rewrites the grammar's markers (docs/grammar.md) into the rulebook's terms: slots, picks, loops and references."""

from dataclasses import dataclass, field, replace

from judgecall.oracle.mentions import MARKERS, Mention, Mentions
from judgecall.oracle.parser import joined
from judgecall.oracle.sentences import Unresolved, check_attempts, link_sentences
from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, Value, chain, make, subterms, unchain

_YOU = Term("you")
_X = Term("x")


@dataclass
class _Clause:
    position: Term
    preparations: list[Term] = field(default_factory=list)
    loops: list[tuple[int, Term]] = field(default_factory=list)


@dataclass(frozen=True)
class _Scope:
    actor: Term = _YOU
    itself: Term | None = None
    clause: _Clause | None = None
    looping: frozenset[Mention] = frozenset()
    depth: int = 0
    in_target: Mention | None = None


def resolve(ability: Term, is_spell: bool = False) -> Term:
    """Raises Unresolved where the text could mean more than one thing."""
    linked = link_sentences(ability)
    resolved = _Resolver(linked, is_spell).term(linked, _Scope())
    check_attempts(resolved)
    return resolved


class _Resolver:
    def __init__(self, ability: Term, is_spell: bool) -> None:
        self.mentions = Mentions(is_spell)
        self.mentions.collect(ability, Mention("", 0, 0, "", ability))
        self.ordered = sorted(self.mentions.everything.values(), key=lambda mention: (mention.start, -mention.end))
        self.pronouns = [
            mention for mention in self.ordered if mention.marker == "pronoun" and mention.kind in _REFERRING
        ]
        self.meanings: dict[Mention, Term] = {}
        self.markers = {(term.name, term.term(0)): term for term in subterms(ability) if term.signature in MARKERS}
        self.x: tuple[Term, Term] | None = None
        """What "where X is" defines X as, and how to read it later."""

    def term(self, term: Term, scope: _Scope) -> Term:
        handler = getattr(self, f"_{term.name}_{len(term.args)}", None)
        if handler:
            result: Term = handler(term, scope)
            return result
        return self._plain(term, scope)

    def _plain(self, term: Term, scope: _Scope) -> Term:
        args = [self.term(argument, scope) if isinstance(argument, Term) else argument for argument in term.args]
        result = joined(term.name, *args) if term.signature in ("and/2", "or/2") else Term(term.name, tuple(args))
        assert isinstance(result, Term)
        return result

    def _number(self, mention: Mention) -> int:
        family = ("aimed",) if mention.marker == "aimed" else ("some", "every")
        return [other for other in self.ordered if other.marker in family].index(mention) + 1

    def _referrers(self, mention: Mention) -> list[Mention]:
        return [pronoun for pronoun in self.pronouns if self.mentions.source(pronoun) is mention]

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
        return self._plain(term, replace(scope, depth=depth, clause=None))

    _replaces_2 = _triggered_2

    def _measured_3(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(2), scope)

    def _making_2(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(1), scope)

    def _amount_is_2(self, term: Term, scope: _Scope) -> Term:
        return self._plain(make("compare", term.args[0], *term.term(1).args), scope)

    def _stat_is_2(self, term: Term, scope: _Scope) -> Term:
        return self._plain(make("whose", term.args[0], *term.term(1).args), scope)

    def _own_cost_paid_2(self, term: Term, scope: _Scope) -> Term:
        if self.term(term.term(0), scope) != Term("this"):
            raise Unresolved("another spell's costs")
        return make("paid", term.args[1])

    def _party_3(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(2), scope)

    def _mention_3(self, term: Term, scope: _Scope) -> Term:
        return self.meanings.setdefault(self.mentions.of(term), self.term(term.term(2), scope))

    def _aimed_4(self, term: Term, scope: _Scope) -> Term:
        mention = self.mentions.of(term)
        inner = replace(scope, in_target=mention, clause=None, actor=_YOU)
        return make("target", self._number(mention), self.term(term.term(2), inner), self.term(term.term(3), inner))

    def _some_4(self, term: Term, scope: _Scope) -> Term:
        if scope.clause is None:
            raise Unresolved("a choice outside an instruction")
        number = self._number(self.mentions.of(term))
        pick = make("pick", scope.actor, number, self.term(term.term(2), scope), self.term(term.term(3), scope))
        if pick not in scope.clause.preparations:
            scope.clause.preparations.append(pick)
        return _the("picked", number)

    def _every_3(self, term: Term, scope: _Scope) -> Term:
        mention = self.mentions.of(term)
        members, number = self.term(term.term(2), scope), self._number(mention)
        singly = [pronoun for pronoun in self._referrers(mention) if pronoun.kind != "objects"]
        if scope.clause is None or (singly and any(pronoun.clause != mention.clause for pronoun in singly)):
            if singly and mention.kind == "object" and scope.clause is None:
                self.meanings[mention] = make("the", Term("affected"))
            elif self._referrers(mention):
                raise Unresolved("each")
            return members
        if singly:
            scope.clause.loops.append((number, members))
            return self.meanings.setdefault(mention, _the("each", number))
        if self._referrers(mention) or self._is_counted(mention):
            scope.clause.preparations.append(make("note", number, members))
            return self.meanings.setdefault(mention, _the("picked", number))
        return members

    def _pronoun_3(self, term: Term, scope: _Scope) -> Term:
        pronoun = self.mentions.of(term)
        if pronoun.kind == "amount":
            return self._that_much(pronoun, scope)
        if pronoun.kind == "other":
            return self._other(pronoun, scope)
        return self._reference(self.mentions.source(pronoun), scope)

    def _reference(self, mention: Mention, scope: _Scope) -> Term:
        if mention.marker == "aimed":
            return _the("target", self._number(mention))
        if mention.marker == "some":
            return _the("picked", self._number(mention))
        if mention.marker == "party" and mention.description.name not in ("this", "this_in", "you"):
            return (
                make("the", self._role(Term(mention.role), mention, scope))
                if mention.role
                else self._holder(mention, scope)
            )
        if mention.marker == "every" and mention.kind == "player" and mention in scope.looping:
            return _the("each", self._number(mention))
        if mention.marker == "every" and mention not in self.meanings:
            self.term(self.markers["every", mention.position], scope)
            if mention not in self.meanings:
                raise Unresolved("each")
        return self.meanings.get(mention) or self.term(mention.description, scope)

    def _holder(self, player: Mention, scope: _Scope) -> Term:
        """In "a creature an opponent controls ... that player", the player is that creature's controller."""
        for holder in self.ordered:
            if holder.kind == "object" and holder.start <= player.start and player.end <= holder.end:
                for relation, inverse in (("controlled_by", "controller_of"), ("owned_by", "owner_of")):
                    if make(relation, self.markers["party", player.position]) in subterms(holder.description):
                        return make(inverse, self._reference(holder, scope))
        raise Unresolved("that player")

    def _role(self, role: Term, mention: Mention, scope: _Scope) -> Term:
        if not 0 <= scope.depth - mention.depth <= 1:
            raise Unresolved("an event too far back")
        return role if scope.depth == mention.depth else make("outer", role)

    def _amounts_before(self, pronoun: Mention) -> list[Mention]:
        return [
            mention
            for mention in self.mentions.before(pronoun)
            if mention.marker == "measured"
            or (
                mention.marker in ("some", "every", "aimed")
                and mention.kind == "objects"
                and not mention.buried
                and mention.clause != pronoun.clause
            )
        ]

    def _is_counted(self, mention: Mention) -> bool:
        return any(
            m.kind == "amount" and m.marker == "pronoun" and self._amounts_before(m)[:1] == [mention]
            for m in self.ordered
        )

    def _that_much(self, pronoun: Mention, scope: _Scope) -> Term:
        candidates = self._amounts_before(pronoun)
        if not candidates or len({mention.clause for mention in candidates}) > 1:
            raise Unresolved("that much")
        mention = candidates[0]
        if mention.marker != "measured":
            return make("count", self._reference(mention, scope))
        amount = self.markers["measured", mention.position].term(1)
        return (
            make("number", self._role(amount, mention, scope))
            if amount == Term("event_amount")
            else self.term(amount, scope)
        )

    def _other(self, pronoun: Mention, scope: _Scope) -> Term:
        earlier = [
            self.mentions.source(mention)
            for mention in self.mentions.before(pronoun)
            if mention.kind in ("object", "objects", "either")
            and not mention.buried
            and mention.marker not in ("some", "every")
        ]
        targets = [mention for mention in earlier if mention.marker == "aimed"]
        if scope.in_target and targets:
            return chain("and", [make("besides", self._reference(target, scope)) for target in dict.fromkeys(targets)])
        rivals = [
            mention for mention in earlier if "spells" not in {word.name for word in subterms(mention.description)}
        ]
        if not rivals or self.mentions.is_this(rivals[0]):
            if self.mentions.is_spell and targets:
                return make("besides", self._reference(targets[0], scope))
            return Term("other")
        same_sentence = any(
            m.position == pronoun.sentence_subject and self.mentions.source(m) is rivals[0] for m in self.ordered
        )
        if self.mentions.is_spell or same_sentence:
            return make("besides", self._reference(rivals[0], scope))
        raise Unresolved("other")

    def _clause_2(self, term: Term, scope: _Scope) -> Term:
        clause = _Clause(term.term(0))
        body = self.term(term.term(1), replace(scope, clause=clause))
        body = chain("and", [*clause.preparations, *unchain("and", body)])
        for number, members in clause.loops:
            body = _looped(number, members, body)
        return body

    def _of_2(self, term: Term, scope: _Scope) -> Term:
        return self.term(term.term(1), replace(scope, itself=self.term(term.term(0), scope)))

    def _by_2(self, term: Term, scope: _Scope) -> Term:
        subject = term.term(0)
        mention = self.mentions.of(subject) if subject.signature in MARKERS else None
        if mention is None or not (mention.marker == "every" or mention.kind == "players"):
            return self.term(term.term(1), replace(scope, actor=self.term(subject, scope)))
        players = self.term(subject.term(2) if mention.marker == "every" else subject, scope)
        number = self._number(mention) if mention.marker == "every" else len(self.ordered) + self.ordered.index(mention)
        each = _the("each", number)
        if mention.marker != "every":
            self.meanings[mention] = each
        inner = replace(scope, actor=each, looping=scope.looping | {mention})
        if mention.marker != "every" and self._referrers(mention):
            raise Unresolved("each")
        steps = [self.term(step, inner) for step in unchain("and", term.term(1))]
        return chain("and", [_for_players(number, players, step) for step in steps])

    def _where_x_2(self, term: Term, scope: _Scope) -> Term:
        definition, body = term.term(0), term.term(1)
        clauses = [inner for inner in subterms(body) if inner.signature == "clause/2"]
        self.x = (definition, definition)
        result = self.term(body, scope)
        amount = self.term(definition, scope)
        if not clauses or any(
            inner.name in ("picked", "each", "this_way", "amount_this_way") for inner in subterms(amount)
        ):
            return result
        # The amount is worked out once, before the sentence that defines it.
        self.x = (definition, make("noted", Term("defined_x")))
        return chain("and", [make("let", Term("defined_x"), amount), *unchain("and", self.term(body, scope))])

    def _x_0(self, _: Term, scope: _Scope) -> Term:
        if self.x is None:
            return _X
        definition, later = self.x
        saved, self.x = self.x, None
        result = self.term(definition if scope.in_target else later, replace(scope, in_target=None))
        self.x = saved
        return result

    def _pips_2(self, term: Term, _: _Scope) -> Term:
        if self.x and term.args[0] == _X:
            raise Unresolved("a defined X in a cost")
        return term


_REFERRING = ("object", "objects", "player", "either")


def _the(role: str, number: Value) -> Term:
    return make("the", make(role, number))


def _for_players(number: int, players: Term, step: Term) -> Term:
    each = _the("each", number)
    declaration = rulebook().terms.get(step.signature)
    takes_several = declaration and declaration.shape.args[:1] == (Term("Players"),)
    if takes_several and step.args[0] == each and list(subterms(step)).count(each) == 1:
        return make(step.name, players, *step.args[1:])
    return _looped(number, players, step)


def _looped(number: int, members: Term, body: Term) -> Term:
    """The events of a loop are simultaneous if each turn of it only chooses and then does one thing."""
    loop = make("for_each", number, members, body)
    inner = body.term(1) if body.signature in ("may/2", "may_pay/2", "if/2") else body
    deeds = [step for step in unchain("and", inner) if step.name not in ("pick", "note")]
    simple = len(deeds) == 1 and not any(
        term.signature == "and/2" and term.term(0).name == "may_pay" for term in subterms(inner)
    )
    return make("together", loop) if simple else loop
