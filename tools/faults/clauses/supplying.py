"""Gives each part of an instruction something to work on."""

from collections import Counter
from dataclasses import replace

from judgecall.terms import Term, Value, make, parse, subterms, unchain

from faults.clauses import amounts, casting, circumstances, events, furnishing
from faults.clauses.listing import GRANTS, operands, own_terms
from faults.clauses.props import Prop, counter_kind
from faults.clauses.references import describes_objects, mentions, player_in, role_of
from faults.clauses.stage import ALICE, BOB, Party, Seat, Stage

_ROLES = {"target/3": "target", "pick/4": "picked", "note/2": "picked", "for_each/3": "each"}
_NEEDING_ONLY_TARGETS = (
    "cant",
    "costs_less",
    "costs_more",
    "flash_for",
    "upon_cast",
    "until_cast",
    "only_for",
    "not_for",
)
_TAKEN_FROM = {"mill": "library", "draw": "library", "discard": "hand"}
_USING_COUNTERS = ("remove_counters", "take_counters", "move_counters", "double_counters", "copy_counters")
_NEEDS = {
    "populate": "permanents(and(is(token),and(is(type(creature)),controlled_by(you))))",
    "proliferate": "permanents(whose(counters(pt(1,1)),at_least,n(1)))",
    "bolster": "permanents(and(is(type(creature)),controlled_by(you)))",
    "blight": "permanents(and(is(type(creature)),controlled_by(you)))",
    "collect_evidence": "cards(and(is(zone(graveyard)),and(owned_by(you),whose(mana_value,at_least,n(12)))))",
    "forage": 'permanents(and(is(subtype("Food")),controlled_by(you)))',
    "clash": "and(top_card_of(you),whose(mana_value,at_least,n(3)))",
}
_MOST_CHOSEN = 20
_UNBOUNDED = 1000
"""A number as large as this only says that there is no limit."""


def _singles_out(term: Term) -> bool:
    """Whether it is a description that has no noun, such as that of a zone's cards or of certain players."""
    return term.name == "and" and any(part.name in ("such_that", "whose", "owned_by") for part in unchain("and", term))


class Supplier:
    def __init__(self, stage: Stage, core: Term) -> None:
        """`core` is the ability, without its restrictions."""
        self._stage, self._core = stage, core
        self._begun: set[str] = set()
        self._is_sparing = False
        wishes = stage.wishes
        self.is_to_fail = wishes.get(Term("succeeded")) is False or wishes.get(parse("untrue(succeeded)")) is True

    def supply_ability(self) -> None:
        core = self._core
        if core.name == "activated":
            self.supply(core.args[0])
        self._is_sparing = self._stage.style == "bare"
        for effect in core.args[-1:]:
            self.supply(effect)

    def supply_targets(self, term: Term) -> None:
        for part in own_terms(term):
            if part.signature == "target/3":
                self._fill_role(part)

    def arrange(self, condition: Term, is_usually_true: bool) -> None:
        stage = self._stage
        truth = stage.wishes.get(condition, is_usually_true or stage.dice.random() < 0.6)
        circumstances.arrange(stage, condition, truth)

    def supply(self, term: Value) -> None:
        if not isinstance(term, Term) or term.name in GRANTS:
            return
        for part in self._supply_itself(term):
            self.supply(part)
        if not self._is_sparing:
            self._enable(term)

    def _supply_itself(self, term: Term) -> tuple[Value, ...]:
        """Returns the parts that are still to be supplied."""
        stage, name = self._stage, term.name
        if name in ("if", "only_if", "while", "or_else"):
            if not self._is_sparing or term.term(0) in stage.wishes or name == "only_if":
                self.arrange(term.term(0), is_usually_true=name == "only_if")
            return term.args[1:]
        if name in ("triggered", "replaces"):
            if self._core.name != "static" or name == "triggered" or mentions(self._core, "as_it_attacks"):
                self.supply_targets(term.term(0))
                with stage.during("aftermath"):
                    events.provoke(stage, term.term(0))
            return term.args[1:]
        if self._is_sparing and name in ("pick", "affects") and not mentions(term, "from_top"):
            self.supply_targets(term)
            return ()
        if term.signature in _ROLES:
            self._fill_role(term)
            return term.args[2:] if name == "for_each" else ()
        if name == "affects" and not role_of(term.term(0)):
            self._supply_set(term.term(0))
            return term.args[1:]
        if name == "if_spent_on":
            self._spend_on(term.term(0))
            return term.args[1:]
        if name == "let":
            stage.definitions[str(make("noted", term.args[0]))] = term.term(1)
        elif name in _NEEDING_ONLY_TARGETS:
            self.supply_targets(term)
        elif name == "attempt" and self.is_to_fail:
            self.supply_targets(term)
            if mentions(term, "mill"):
                stage.seats[ALICE].library_size = 0
        elif name in ("reveal_until", "exile_until"):
            self._supply_sought(term)
        elif name in ("cast_now", "may_cast"):
            cards, spells = operands(term, "Cards", "Spells")
            if isinstance(card := self._supply_set(cards), Prop) and not card.real:
                furnishing.fit(stage, card, spells)
                card.lacking.append(parse("type(land)"))
                card.stats.setdefault("mana_value", 0 if stage.varies(0.5) else 2)
        elif name == "colors_of":
            furnishing.something(stage, term.term(0)).add_colors("g")
        elif describes_objects(term) or name in amounts.VARIABLE or _singles_out(term):
            self._supply_description(term)
        else:
            return term.args
        return ()

    def _supply_description(self, term: Term) -> None:
        self.supply_targets(term)
        if self._is_sparing or term.name == "x":
            return
        if term.name in amounts.VARIABLE:
            amounts.bring_to(self._stage, term, 2)
        else:
            self._supply_set(term)

    def _supply_set(self, description: Term) -> Party:
        self.supply_targets(description)
        found = furnishing.someone(self._stage, description)
        if isinstance(found, Prop) and not found.real:
            self._stage.roles["this_way"] = found
        return found

    def _supply_sought(self, search: Term) -> None:
        stage = self._stage
        self.supply_targets(search)
        for side in self._sides_in(search.term(0)):
            if stage.varies(0.5):
                stage.prop("library", side, stage.dice.choice(("land", "enchantment")))
            card = stage.roles["this_way"] = stage.roles["sought"] = stage.prop("library", side)
            furnishing.fit(stage, card, search.term(2))

    def _spend_on(self, spells: Term) -> None:
        stage = self._stage
        spell = stage.roles["priced"] = stage.prop("hand", ALICE)
        spell.stats["mana_value"], spell.spends_pool = 1, True
        furnishing.fit(stage, spell, spells)
        if spell.printed("color") or spell.stats["mana_value"] > 1:
            stage.seats[ALICE].mana["c"] += spell.stats["mana_value"] - 1
        with stage.during("aftermath"):
            casting.cast(stage, spell)

    def _fill_role(self, term: Term) -> None:
        stage = self._stage
        role = f"{_ROLES[term.signature]}({term.args[1] if term.name == 'pick' else term.args[0]})"
        if role in stage.roles or role in self._begun:
            return
        self._begun.add(role)
        if term.name == "pick":
            self.supply(term.args[0])
        quantity = term.term(-2) if term.name in ("target", "pick") else Term("one")
        wanted = self._number_in(quantity)
        found = stage.roles[role] = self._supply_set(term.term(1 if term.name == "for_each" else -1))
        is_needed_in_full = not mentions(quantity, "up_to", "from_top") and not mentions(term.term(-1), "remaining")
        if isinstance(found, Prop) and not found.real and (is_needed_in_full or stage.varies(0.5)):
            found.count = max(found.count, min(wanted, _MOST_CHOSEN))

    def _number_in(self, quantity: Term) -> int:
        for part in subterms(quantity):
            if part.name == "n":
                return part.number(0)
            if part.name in amounts.VARIABLE:
                amounts.bring_to(self._stage, part, self._stage.x)
                return self._stage.x
        return 1

    def _enable(self, term: Term) -> None:
        """What an instruction needs besides the things that it names."""
        stage, name = self._stage, term.name
        side = next(filter(None, (player_in(stage, part) for part in operands(term, "Player", "Players"))), ALICE)
        seat = stage.seats[side]
        numbers = [part.number(0) for part in subterms(term) if part.signature == "n/1"]
        size = max((number for number in numbers if number < _UNBOUNDED), default=stage.x)
        if thing := self._object_of(term):
            self._enable_on(term, thing, size)
        elif name in _TAKEN_FROM:
            stage.roles["this_way"] = stage.prop(_TAKEN_FROM[name], side)
        elif name in ("take_counters", "double_counters"):
            for each in stage.seats.values():
                each.counters.setdefault("energy", 3)
        if name == "untap_symbol":
            stage.tested.states.add("tapped")
        elif name == "loyalty_down":
            stage.tested.counters["loyalty"] = size + 1
        elif name == "pay_energy":
            seat.counters["energy"] = size
        elif name == "pay_life":
            seat.life = max(seat.life, size + 1)
        elif name == "set_life" and seat.life == 20:
            seat.life = 14
        elif name in ("double_mana", "lose_mana"):
            for each in stage.seats.values():
                each.mana["g"] += 1
        elif name in ("pay_mana", "pay_any_x", "waterbend") and term is not self._core.args[0]:
            self._provide_mana(term)
        elif name == "commander_colors":
            amounts.commander(stage)
        elif name in _NEEDS:
            furnishing.someone(stage, parse(_NEEDS[name]))

    def _object_of(self, instruction: Term) -> Prop | None:
        roles = self._stage.roles
        parts = [option for part in instruction.args if isinstance(part, Term) for option in unchain("or", part)]
        named = [roles.get(role_of(part)) for part in parts]
        if any(map(describes_objects, operands(instruction, "Set", "From"))):
            named.append(roles.get("this_way"))
        return next((each for each in named if isinstance(each, Prop)), None)

    def _enable_on(self, instruction: Term, thing: Prop, size: int) -> None:
        stage, name = self._stage, instruction.name
        if name == "untap" and not (thing.real and mentions(self._core, "tap_symbol")):
            if not (stage.roles.get("subject") is thing and mentions(self._core.term(0), "tap")):
                thing.states.add("tapped")
        elif name == "tap" and thing.real and thing in stage.attackers:
            with stage.during("opening"):
                stage.affect(thing, "gains(keyword(vigilance))")
        elif name == "tap":
            thing.grant("keyword(vigilance)")
        elif name in _USING_COUNTERS:
            (kind,) = instruction.args[2:3] if name in ("take_counters", "move_counters") else instruction.args[1:2]
            thing.spare_counters[counter_kind(kind)] += size
        elif name == "turn_face_up" and not thing.real:
            thing.states.add("face_down")
        elif name == "transform":
            thing.layout = "transform"
        elif name == "exchange_control" and thing.count == 2:
            rival = "Carol" if thing.side == BOB else ALICE
            stage.seats.setdefault(rival, Seat())
            thing.count, thing.side = 1, BOB
            stage.props.append(replace(thing, name=f"{thing.name}.1", side=rival))
        elif name == "cast_copies":
            thing.stats.setdefault("mana_value", 0)
        elif name == "prepare":
            thing.layout = "prepare"
        elif name == "reveal":
            stage.roles["shown"] = thing
        elif name in ("move", "discard", "sacrifice", "destroy") and not thing.real:
            stage.roles["this_way"] = thing

    def _provide_mana(self, payment: Term) -> None:
        stage = self._stage
        mana = casting.mana_for(payment, stage.x)
        if len(payment.args) == 3:
            # The cost is paid once for each of something.
            mana = Counter({kind: 8 * count for kind, count in mana.items()})
        for side in self._sides_in(payment.term(0)):
            stage.prop("battlefield", side, "land").grant(casting.mana_ability(mana))

    def _sides_in(self, players: Term) -> tuple[str, ...]:
        side = player_in(self._stage, players)
        return (side,) if side else (ALICE, BOB)
