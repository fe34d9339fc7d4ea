"""The clauses of an ability: what has to be seen on some board before it is known that each part can matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from judgecall.cards.card import Card, Face
from judgecall.rulebook.book import declarations
from judgecall.terms import Term, make, parse, rewrite, subterms

GRANTS = ("gains", "get_emblem")
_INNER = ("Instruction", "Otherwise", "Modes")
_NOT_IN_THE_TEXT = re.compile(
    r"(untrue\()?(reaches_chapter|in_later_turn|in_that_turn|event_is|expends|first_of_its_kind|by_effect|pool_covers"
    r"|not_done_yet|is_there\(this_in)"
)
"""Conditions by which the grammar says which event, step or zone is meant, or how a cost is paid."""
_CREATURE = ("type(creature)", 'subtype("Elf")', "power(2)", "toughness(9)")
_EQUIPMENT = ("type(artifact)", 'subtype("Equipment")')


@dataclass(frozen=True)
class Clause:
    kind: str
    """An `instruction` or `target`; a condition that picks a `branch`, is a `gate` to the whole of `place`, or is a
    `state` that a static ability tests; or the `reach` of a static ability."""
    term: Term
    truth: bool = True
    place: Term | None = None
    """The instruction that is followed when it is tested or met."""

    @property
    def is_condition(self) -> bool:
        return self.kind in ("branch", "gate", "state")

    def __str__(self) -> str:
        failures = {"instruction": "has no effect", "target": "is never legal", "reach": "is always empty"}
        return f"{self.term} {failures.get(self.kind) or f'is never {str(self.truth).lower()}'}"


@dataclass(frozen=True)
class Ability:
    card: Card
    face_number: int
    line: int
    text: Term

    @property
    def face(self) -> Face:
        return self.card.faces[self.face_number - 1]

    @property
    def core(self) -> Term:
        """Without its restrictions."""
        return next(term for term in subterms(self.text) if term.name != "restricted")

    def reworded(self, text: Term) -> "Ability":
        """On a card that has this text in place of its own."""
        kept = [(line, old) for line, old in self.face.abilities if (line, old) != (self.line, str(self.text))]
        face = replace(self.face, abilities=(*kept, (self.line, str(text))))
        faces = tuple(face if other is self.face else other for other in self.card.faces)
        return replace(self, card=replace(self.card, faces=faces), text=text)


def abilities_of(card: Card) -> Iterator[Ability]:
    """An ability that is granted is tried as if it were printed."""
    for number, face in enumerate(card.faces, 1):
        for line, text in face.abilities:
            ability = Ability(card, number, line, parse(text))
            yield _on_its_own(ability) if number > 1 and ability.text.name == "spell" else ability
            for holder, granted in _grants(ability.text):
                granted = rewrite(granted, lambda term: Term("this") if str(term) == "the(granter)" else term)
                if holder == "this" and ability.core.name == "static":
                    yield ability.reworded(granted)
                else:
                    yield Ability(_holder_of(granted, line), 1, line, granted)


def _holder_of(granted: Term, line: int) -> Card:
    printed = _EQUIPMENT if Term("host") in own_terms(granted) else _CREATURE
    face = Face(
        "Holder", ('name("Holder")', "mana_cost(pips(g,2))", "color(g)", *printed), ((line, str(granted)),), (), ()
    )
    return Card("Holder", "normal", (face,))


def _on_its_own(ability: Ability) -> Ability:
    """How a second face comes to be cast is no part of its clauses."""
    face = replace(ability.face, abilities=tuple(each for each in ability.face.abilities if "aftermath" not in each[1]))
    return replace(ability, card=Card(face.name, "normal", (face,)), face_number=1)


def _grants(text: Term) -> Iterator[tuple[str, Term]]:
    own = {
        part
        for term in subterms(text)
        if term.name == "affects" and term.args[0] == Term("this")
        for part in subterms(term)
    }
    for grant in dict.fromkeys(term for term in subterms(text) if term.name in GRANTS and term.args):
        pending = [grant.term(-1)]
        while pending:
            granted = pending.pop()
            if granted.name == "and":
                pending += granted.term(0), granted.term(1)
            elif granted.name != "keyword":
                yield "this" if grant in own else "another", granted


def own_terms(term: Term) -> Iterator[Term]:
    """It and its parts, but for the abilities that it grants."""
    yield term
    for part in term.args if term.name not in (*GRANTS, "spell_has", "upon_cast") else ():
        if isinstance(part, Term):
            yield from own_terms(part)


@cache
def _parameters(signature: str) -> tuple[str, ...]:
    declared = declarations()[1].get(signature)
    return tuple(map(str, declared.shape.args)) if declared else ()


def operands(term: Term, *sorts: str) -> list[Term]:
    """The arguments that the rulebook declares with one of these names."""
    named = zip(_parameters(term.signature), term.args, strict=False)
    return [part for name, part in named if name in sorts and isinstance(part, Term)]


def clauses_of(text: Term) -> list[Clause]:
    found: list[Clause] = []
    gates = [term.term(0) for term in own_terms(text) if term.name == "only_while"]
    for term in own_terms(text) if text.name != "keyword" else ():
        if term.name in ("spell", "activated", "triggered", "replaces") and term.args:
            effect = term.term(-1)
            found += _of_instruction(effect)
            gates += [part.term(1) for part in own_terms(term.term(0)) if part.name == "where" and part is not effect]
            gates += [effect.term(0)] if effect.name == "only_if" else []
            found += _sides("gate", gates, effect)
            gates = []
        elif term.signature == "target/3":
            found.append(Clause("target", term))
        elif term.name == "static":
            found += _of_static(term.term(0))
    return list(dict.fromkeys(found))


def _sides(kind: str, conditions: list[Term], place: Term | None = None) -> list[Clause]:
    written = [condition for condition in conditions if not _NOT_IN_THE_TEXT.match(str(condition))]
    return [Clause(kind, condition, truth, place) for condition in written for truth in (True, False)]


def _of_static(static: Term) -> Iterator[Clause]:
    if static.name == "and":
        yield from (*_of_static(static.term(0)), *_of_static(static.term(1)))
    elif static.name == "while":
        yield from (*_sides("state", [static.term(0)]), *_of_static(static.term(1)))
    elif static.name == "affects" and static.term(0).name not in ("this", "host"):
        yield Clause("reach", make("exists", static.term(0)))


def _of_instruction(instruction: Term) -> Iterator[Clause]:
    if instruction.name == "if":
        yield from _sides("branch", [instruction.term(0)], instruction)
    inner = _inner_instructions(instruction)
    for part in inner:
        yield from _of_instruction(part)
    if not inner and instruction.name not in ("nothing", "aim"):
        yield Clause("instruction", instruction)


def _inner_instructions(instruction: Term) -> list[Term]:
    if instruction.name in ("and", "one_of"):
        return [instruction.term(-2), instruction.term(-1)]
    if instruction.name == "may_pay":
        return operands(instruction, "Cost")
    if instruction.name == "overflowing":
        # One rule follows it whole, so the instruction inside is never a task of its own.
        return []
    return operands(instruction, *_INNER)
