"""Rewrites noun phrases into the rulebook's targets, picks and references."""

from dataclasses import dataclass, field
from typing import NamedTuple

from judgecall.oracle.antecedents import Antecedents
from judgecall.oracle.discourse import DRAWN, YOU
from judgecall.oracle.exclusions import excluded_from_party
from judgecall.oracle.loops import the
from judgecall.oracle.measures import TO_DRAW, measure
from judgecall.oracle.mentions import Mention, Place, goes_to_battlefield
from judgecall.oracle.moments import as_called
from judgecall.oracle.nouns import Unresolved, head_words
from judgecall.oracle.parser import joined
from judgecall.terms import Term, chain, found_in, make, rewrite, subterms, unchain

AFFECTED = make("the", Term("affected"))
_EVENT_ROLES = ("subject", "other_party", "event_amount")
_OTHER = Term("other")
_COST_AT = {"activated/2": 0, "may_pay/2": 1}
_HOLDERS = {"owned_by": "owner_of", "controlled_by": "first_controller_of"}


@dataclass
class Clause:
    preparations: list[Term] = field(default_factory=list)
    loops: dict[int, Term] = field(default_factory=dict)


class Scope(NamedTuple):
    actor: Term = YOU
    itself: Term | None = None
    clause: Clause | None = None
    looping: tuple[tuple[Mention, Term], ...] = ()
    """The mentions that enclosing loops run over, each with the member that its loop has reached."""
    depth: int = 0
    events: frozenset[Term] = frozenset()
    """The patterns of the triggers and replacements that enclose this point."""
    in_target: bool = False
    condition: Term | None = None

    def member(self, mention: Mention) -> Term | None:
        return dict(self.looping).get(mention)

    def over(self, mention: Mention, member: Term) -> "Scope":
        return self._replace(looping=(*self.looping, (mention, member)))


class References:
    """A marker `name(A, B)` is rewritten by the method `_name_2`."""

    def __init__(self, ability: Term, is_spell: bool) -> None:
        self.mentions = Antecedents(ability, is_spell)
        self.ability = ability
        self.meanings: dict[Mention, Term] = {}
        self._noted_at: dict[Mention, Place] = {}

    def term(self, term: Term, scope: Scope) -> Term:
        handler = getattr(self, f"_{term.name}_{len(term.args)}", None)
        if handler:
            result: Term = handler(term, scope)
            return result
        return self._plain(term, scope) if term.args else term

    def _plain(self, term: Term, scope: Scope) -> Term:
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

    def _mention_3(self, term: Term, scope: Scope) -> Term:
        meaning = self.meanings[self.mentions.of(term)] = self.term(term.term(2), scope)
        return meaning

    def _party_3(self, term: Term, scope: Scope) -> Term:
        description = self.term(term.term(2), scope)
        if _OTHER not in head_words(term.term(2)):
            return description
        other = excluded_from_party(self.mentions, self.mentions.of(term))
        return rewrite(description, lambda word: other if word == _OTHER else word)

    def _aimed_4(self, term: Term, scope: Scope) -> Term:
        mention = self.mentions.of(term)
        if member := scope.member(mention):
            return member
        inner = scope._replace(in_target=True, clause=None, actor=YOU)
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

    def _some_4(self, term: Term, scope: Scope) -> Term:
        if scope.clause is None:
            raise Unresolved("a choice outside an instruction")
        number = self._number(self.mentions.of(term))
        options = self._leaving_one(self.mentions.of(term), self.term(term.term(3), scope), scope)
        options = chain("and", [options, *self._not_picked_yet(self.mentions.of(term), scope)])
        pick = make("pick", scope.actor, number, self.term(term.term(2), scope), options)
        if pick not in scope.clause.preparations:
            scope.clause.preparations.append(pick)
        return the("picked", number)

    def _leaving_one(self, pick: Mention, options: Term, scope: Scope) -> Term:
        """In "sacrifice an artifact and a land", the first choice can't be made so as to dodge the second."""
        group = [m for m in self.mentions.ordered if pick.place.group and m.place.group == pick.place.group]
        picks = [m for m in group if m.marker == "some" and m.parent is pick.parent]
        if len(picks) < 2 or pick is not picks[0] or self._is_a_cost(pick):
            return options
        if len(picks) > 2 or any(m.kind != "object" for m in picks):
            raise Unresolved("choices that limit each other")
        return make("sparing", options, self.term(picks[1].description, scope))

    def _is_a_cost(self, pick: Mention) -> bool:
        """Whether it must be made in full, or not at all."""
        parts = list(subterms(self.ability))
        costs = [part.args[index] for part in parts if (index := _COST_AT.get(part.signature)) is not None]
        return any(pick.term in subterms(cost) for cost in costs)

    def _not_picked_yet(self, pick: Mention, scope: Scope) -> list[Term]:
        """In "sacrifice an artifact and a creature", one permanent can't be both."""
        earlier = [m for m in self.mentions.before(pick) if pick.place.group and m.place.group == pick.place.group]
        return [make("besides", self._reference(m, pick, scope)) for m in earlier if m.parent is pick.parent]

    def _chooses_1(self, term: Term, scope: Scope) -> Term:
        if not self.mentions.referrers(self.mentions.of(term.term(0))):
            raise Unresolved("a choice that nothing uses")
        self.term(term.term(0), scope)
        return Term("nothing")

    def _noted(self, mention: Mention, members: Term, scope: Scope) -> Term:
        """Fixes the set now, for the pronouns that follow."""
        if scope.clause is None:
            raise Unresolved("each")
        self._noted_at[mention] = mention.place
        note = make("note", self._number(mention), members)
        if note not in scope.clause.preparations:
            scope.clause.preparations.append(note)
        return self.meanings.setdefault(mention, the("picked", self._number(mention)))

    def _both_3(self, term: Term, scope: Scope) -> Term:
        mention = self.mentions.of(term)
        members = self.term(term.term(2), scope)
        parts = unchain("or", members)
        words = set(subterms(members))
        in_your_graveyard = {make("zone", Term("graveyard")), make("owned_by", YOU)} <= words
        if (Term("this") if in_your_graveyard else make("this_in", Term("graveyard"))) in parts:
            raise Unresolved("where this card is")
        if all(part.name in ("this", "this_in", "host", "the", "target") for part in parts):
            return self.meanings.setdefault(mention, members)
        return self._noted(mention, members, scope) if self.mentions.referrers(mention) else members

    def _every_3(self, term: Term, scope: Scope) -> Term:
        mention = self.mentions.of(term)
        if member := scope.member(mention):
            return member
        members = self.term(term.term(2), scope)
        referrers = self.mentions.referrers(mention)
        singly = [p for p in referrers if is_singular(p, mention) and p.place.clause == mention.place.clause]
        if singly and scope.clause is None and mention.kind != "player":
            self.meanings[mention] = AFFECTED
        elif singly and scope.clause is not None:
            scope.clause.loops[self._number(mention)] = members
            return the("each", self._number(mention))
        elif mention.kind != "player" and referrers:
            return self._noted(mention, members, scope)
        return members

    def _pronoun_3(self, term: Term, scope: Scope) -> Term:
        pronoun = self.mentions.of(term)
        if pronoun.kind == "amount":
            return self._that_much(pronoun, scope)
        references = [self._reference(source, pronoun, scope) for source in self.mentions.sources(pronoun)]
        if pronoun.kind not in ("other", "other_player"):
            description = self.mentions.source(pronoun).description
            return as_called(references[0], pronoun.description, description, pronoun.parent)
        if not references:
            return _OTHER if pronoun.kind == "other" else make("besides", YOU)
        return chain("and", [make("besides", reference) for reference in references])

    def _reference(self, mention: Mention, pronoun: Mention, scope: Scope) -> Term:
        if member := scope.member(mention):
            return member
        if scope.looping and mention.description == DRAWN:
            raise Unresolved("each")  # It would be the cards of all the players.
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
            case "mention" if mention.description.name == "this_in" and goes_to_battlefield(mention):
                return Term("this")
        meaning = self.meanings.get(mention)
        if meaning is None:
            return as_reference(self.term(mention.description, scope))
        if meaning.name == "this_in" and mention.parent.name == "move" and mention.parent is not pronoun.parent:
            return Term("this")  # It has left the zone that it was named in.
        return self._deeper(as_reference(meaning), mention, scope)

    def _one_of_every(self, mention: Mention, pronoun: Mention, scope: Scope) -> Term:
        if is_singular(pronoun, mention) and pronoun.place.clause != mention.place.clause:
            raise Unresolved("each")
        meaning = self.meanings.get(mention)
        # What was noted on one side of a choice has to be noted again on the other.
        if meaning is None or self._noted_at.get(mention, mention.place).excludes(pronoun.place):
            meaning = self.term(mention.term, scope)
            self._noted_at[mention] = pronoun.place
            meaning = self.meanings.get(mention, meaning)
        if meaning.name != "the" or (meaning.term(0).name == "each" and not is_singular(pronoun, mention)):
            raise Unresolved("each")
        return meaning

    def _holder(self, player: Mention, pronoun: Mention, scope: Scope) -> Term:
        """In "a creature an opponent controls ... that player", the player is that creature's controller."""
        changes_hands = found_in(self.ability, "control/1")
        for holder in self.mentions.ordered:
            if holder.kind == "object" and holder.start <= player.start and player.end <= holder.end:
                if make("owned_by", player.term) in subterms(holder.description):
                    return make("owner_of", self._reference(holder, pronoun, scope))
                if make("controlled_by", player.term) in subterms(holder.description) and not changes_hands:
                    held = self._reference(holder, pronoun, scope)
                    in_event = holder.marker == "party" and held.name == "the"
                    return make("first_controller_of" if in_event else "controller_of", held)
        raise Unresolved("that player")

    def _deeper(self, meaning: Term, mention: Mention, scope: Scope) -> Term:
        """A meaning from where `mention` stands, as it is said inside a delayed trigger."""
        levels = scope.depth - mention.place.depth
        if mention.place.role and mention.place.event not in scope.events and meaning.name == "the":
            raise Unresolved("an event that is over")
        if not levels or not any(term.name in _EVENT_ROLES for term in subterms(meaning)):
            return meaning
        if levels != 1 or any(term.name == "outer" for term in subterms(meaning)):
            raise Unresolved("an event too far back")
        return rewrite(meaning, lambda term: make("outer", term) if term.name in _EVENT_ROLES else term)

    def _that_much(self, pronoun: Mention, scope: Scope) -> Term:
        mention = measure(self.mentions, pronoun)
        if mention.marker != "measured":
            if mention.marker == "aimed" and mention.parent.name == "move":
                # It counts those that arrive, which may be fewer than the targets.
                return make("count", make("this_way", make("move", mention.parent.args[1])))
            return make("count", self._reference(mention, pronoun, scope))
        amount = mention.term.term(1)
        if amount == Term("event_amount"):
            return self._deeper(make("number", amount), mention, scope)
        if scope.looping and (amount.name == "amount_this_way" or amount == TO_DRAW):
            raise Unresolved("that much")
        return self.term(amount, scope)


def is_singular(pronoun: Mention, mention: Mention) -> bool:
    """Whether it means each in turn of the things that `mention` ranges over."""
    if pronoun.kind == "other":
        return mention.is_subject and mention.position == pronoun.place.subject
    return mention.kind == "player" or pronoun.kind in ("object", "either", "player")


def _has_one_owner(description: Term) -> bool:
    """Several cards "from an opponent's graveyard" are all from the same one."""
    return any(word.name == "owned_by" and word.term(0).name == "party" for word in head_words(description))


def as_reference(meaning: Term) -> Term:
    """Saying it again must not make a second slot."""
    return rewrite(meaning, lambda term: the("target", term.args[0]) if term.signature == "target/3" else term)
