"""Makes up a scenario in which one ability is used."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from judgecall.scenario.model import Action, Scenario
from judgecall.terms import Term, make, parse, subterms, unchain

from faults.clauses import circumstances, events, furnishing
from faults.clauses.listing import GRANTS, Ability, operands, own_terms
from faults.clauses.props import COLORS, PLUS_ONE, Prop
from faults.clauses.stage import ALICE, BOB, Seat, Stage, action

_MOVERS = {"mill": "library", "draw": "library", "discard": "hand", "reveal_until": "library", "exile_until": "library"}
_REMEMBERED = {"exiled_with", "the_exiled", "own_exile", "times_paid", "devoured", "paid"}
_EXILES = re.compile(r",exile[,)]|exile_until")
_ANIMATION = "and(base_power(n(2)),and(base_toughness(n(4)),adds_type(type(creature))))"
_CAST_WITH = ("additional_cost", "optional_cost", "alternative_cost", "keyword")


def scenario_for(ability: Ability, wishes: dict[Term, bool], dice: Random, is_busy: bool) -> Scenario:
    """`wishes` says how some conditions should come out. The dice settle the rest."""
    stage = Stage(dice, ability.card, ability.face_number)
    stage.wishes = wishes
    _Director(stage, ability).direct(is_busy)
    return stage.scenario()


class _Director:
    def __init__(self, stage: Stage, ability: Ability) -> None:
        self._stage, self._ability, self._core = stage, ability, ability.core
        self._texts = [parse(text) for _, text in ability.face.abilities]
        self._words = {term.name for term in own_terms(ability.text)}
        self._casting: set[str] = set()
        wishes = stage.wishes
        self._is_to_fail = wishes.get(Term("succeeded")) is False or wishes.get(parse("untrue(succeeded)")) is True

    def direct(self, is_busy: bool) -> None:
        stage, core = self._stage, self._core
        self._place_card()
        with stage.during("use"):
            self._set_off(core)
        for text in self._texts if core.name == "spell" else ():
            if text.name == "static" and text.term(0).name == "while" and "cant(cast,this" in str(text):
                circumstances.arrange(stage, text.term(0).term(0), False)
        self._furnish_targets(core)
        for restriction in (term for term in own_terms(self._ability.text) if term.name == "only_while"):
            self._arrange(restriction.term(0), usually=True)
        for part in core.args[core.name == "triggered" :]:
            self._furnish(part)
        if core.name in ("spell", "activated"):
            with stage.during("use"):
                self._use()
        if self._is_to_fail and "attempt" in self._words and is_busy:
            with stage.during("use"):
                stage.cause("move(permanents(anything),exile)", respond=self._response())
        self._cast_first()
        if is_busy:
            self._clutter()
        self._put_on_the_stack()
        self._make_it_work()

    def _response(self) -> Term:
        return make("to_trigger", self._stage.tested.shown_name) if self._core.name == "triggered" else Term("now")

    def _place_card(self) -> None:
        stage, card = self._stage, self._stage.tested
        zones = [term.term(0).name for term in own_terms(self._ability.text) if term.name in ("from_zone", "this_in")]
        if self._core.name == "activated" and "discard(you,this)" in str(self._core.args[0]):
            zones = ["hand"]
        elif (
            zones
            and self._core.name == "triggered"
            and any(verb in str(self._core.args[0]) for verb in ("(die,this", "(enter,this"))
        ):
            zones = []
        card.zone = "hand" if card.has_type("instant", "sorcery") and not zones else (zones or ["battlefield"])[0]
        enchants = [
            term.term(0)
            for text in self._texts
            if text.name == "keyword"
            for term in subterms(text)
            if term.name == "enchant"
        ]
        if enchants or ("host" in self._words and card.zone == "battlefield"):
            host = furnishing.someone(stage, enchants[0] if enchants else parse("permanents(is(type(creature)))"))
            stage.roles["host"] = host
            card.host = host if isinstance(host, str) else host.name
            if isinstance(host, Prop) and self._core.name != "static":
                host.side = host.side or (stage.dice.choice((ALICE, ALICE, BOB)) if enchants else ALICE)

    def _set_off(self, term: Term) -> None:
        patterns = (
            [part.term(0) for part in own_terms(term) if part.name == "replaces"] if term.name == "static" else []
        )
        if "as_it_attacks" in self._words:
            self._stage.attack(self._stage.tested)
        elif term.name == "triggered" or patterns:
            events.provoke(self._stage, self._stage.dice.choice(patterns or [term.term(0)]))

    def _arrange(self, condition: Term, usually: bool) -> None:
        stage = self._stage
        truth = stage.wishes.get(condition, usually or stage.dice.random() < 0.6)
        circumstances.arrange(stage, condition, truth)

    def _furnish(self, term: object) -> None:
        """Gives each part of an instruction something to work on."""
        stage = self._stage
        if not isinstance(term, Term) or term.name in GRANTS:
            return
        name = term.name
        if name in ("if", "only_if", "while", "or_else"):
            self._arrange(term.term(0), usually=name == "only_if")
            rest = term.args[1:]
        elif term.signature in ("target/3", "pick/4", "for_each/3", "note/2"):
            self._cast_role(term)
            rest = term.args[2:] if name == "for_each" else ()
        elif name == "let":
            stage.definitions[str(make("noted", term.args[0]))] = term.term(1)
            rest = ()
        elif name in ("triggered", "replaces") and self._core.name != "static":
            for target in (part for part in own_terms(term.term(0)) if part.signature == "target/3"):
                self._cast_role(target)
            with stage.during("aftermath"):
                events.provoke(stage, term.term(0))
            rest = term.args[1:]
        elif name == "attempt" and self._is_to_fail:
            rest = ()
        elif name in ("cast_now", "may_cast"):
            cards, spells = operands(term, "Cards", "Spells")
            card = self._furnish_set(cards)
            if isinstance(card, Prop) and not card.real:
                furnishing.fit(stage, card, spells)
                card.lacking.append(parse("type(land)"))
            rest = ()
        elif name in ("cant", "costs_less", "costs_more", "flash_for"):
            self._furnish_targets(term)
            rest = ()
        elif name == "affects" and not furnishing.role_of(term.term(0)):
            self._furnish_set(term.term(0))
            rest = term.args[1:]
        elif name == "replaces":
            rest = term.args[1:]
        elif (furnishing.describes_objects(term) and term.name != "and") or _is_description(term):
            self._furnish_set(term)
            rest = ()
        elif name in _AMOUNTS:
            self._furnish_targets(term)
            circumstances.bring_to(stage, term, 2)
            rest = ()
        else:
            rest = term.args
        for part in rest:
            self._furnish(part)
        self._enable(term)

    def _furnish_targets(self, term: Term) -> None:
        for target in (part for part in own_terms(term) if part.signature == "target/3"):
            self._cast_role(target)

    def _furnish_set(self, description: Term) -> Prop | str:
        self._furnish_targets(description)
        found = furnishing.someone(self._stage, description)
        if isinstance(found, Prop) and not found.real:
            self._stage.roles["this_way"] = found
        return found

    def _cast_role(self, term: Term) -> None:
        stage = self._stage
        number = term.args[term.name == "pick"]
        role = f"{ {'for_each': 'each', 'target': 'target'}.get(term.name, 'picked') }({number})"
        if role in stage.roles or role in self._casting:
            return
        self._casting.add(role)
        if term.name == "pick":
            self._furnish(term.args[0])
        quantity = term.term(-2) if term.name in ("target", "pick") else Term("one")
        amounts = [part for part in subterms(quantity) if part.name in _AMOUNTS or part.name == "n"]
        least = amounts[0].number(0) if amounts and amounts[0].name == "n" else stage.x if amounts else 1
        if amounts and amounts[0].name != "n":
            circumstances.bring_to(stage, amounts[0], stage.x)
        found = self._furnish_set(term.term(1 if term.name == "for_each" else -1))
        if isinstance(found, Prop) and not found.real and quantity.name not in ("up_to", "from_top"):
            is_among_others = "remaining" in str(term.args[-1])
            found.count = max(found.count, 1 if is_among_others else min(least, 20))
        stage.roles[role] = found

    def _enable(self, term: Term) -> None:
        """What an instruction needs besides the things that it names."""
        stage, name = self._stage, term.name
        named = [stage.roles.get(furnishing.role_of(part)) for part in term.args if isinstance(part, Term)]
        last = stage.roles.get("this_way") if any(map(_is_description, operands(term, "Set", "From"))) else None
        thing = next((each for each in (*named, last) if isinstance(each, Prop)), None)
        sides = [furnishing.player_in(stage, part) for part in operands(term, "Player", "Players")]
        side = next(filter(None, sides), ALICE)
        size = max([part.number(0) for part in subterms(term) if part.signature == "n/1"] + [stage.x])
        if name == "untap_symbol" or (name in ("untap", "freeze") and thing):
            if "tap_symbol" not in self._words or not (thing and thing.real):
                (thing or stage.tested).states.add("tapped")
        elif (
            name in ("remove_counters", "take_counters", "move_counters", "double_counters", "copy_counters") and thing
        ):
            kind = next(iter(term.args[{"take_counters": 2, "move_counters": 2}.get(name, 1) :]))
            kind = PLUS_ONE if kind == Term("any_kind") else kind
            thing.counters[kind] = (
                max(thing.counters.get(kind, 0), size) if name == "take_counters" else thing.counters.get(kind, size)
            )
        elif name in ("loyalty_down", "pay_energy", "pay_life"):
            stage.tested.counters.update({"loyalty": size + 1} if name == "loyalty_down" else {})
            stage.seats[side].counters.update({"energy": size} if name == "pay_energy" else {})
            stage.seats[side].life = max(stage.seats[side].life, size + 1)
        elif name in ("pay_mana", "pay_any_x", "waterbend") and term is not self._core.args[0]:
            self._provide_mana(term)
        elif name in _MOVERS and not thing:
            stage.roles["this_way"] = prop = stage.prop(_MOVERS[name], side)
            if "until" in name:
                furnishing.fit(stage, prop, term.term(2))
        elif name == "turn_face_up" and thing and not thing.real:
            thing.states.add("face_down")
        elif name in _NEEDS:
            furnishing.someone(stage, parse(_NEEDS[name]))

    def _provide_mana(self, payment: Term) -> None:
        mana = " ".join(
            f"pips({kind},{count * (8 if len(payment.args) == 3 else 1)})"
            for kind, count in _mana_for(payment, self._stage.x).items()
        )
        for side in dict.fromkeys(furnishing.player_in(self._stage, payment.term(0)).split() or (ALICE, BOB)):
            source = self._stage.prop("battlefield", side, "land")
            source.abilities += [f"activated(tap_symbol,add_mana(you,n(1),{_joined(mana.split())}))"] * bool(mana)

    def _use(self) -> None:
        stage = self._stage
        for _ in range(stage.repeats):
            if self._core.name == "spell":
                events.cast(stage, stage.tested)
            else:
                x = stage.x if Term("x") in subterms(self._core.term(0)) else None
                by = BOB if "by_opponents" in self._words else ALICE
                stage.take(
                    action("activate", stage.tested.name, by=by, free=True, x=x, ability_line=self._ability.line)
                )

    def _cast_first(self) -> None:
        """And uses its other abilities, if they leave something that this one reads."""
        stage, card = self._stage, self._stage.tested
        remembered = _REMEMBERED - ({"the_exiled"} if _EXILES.search(str(self._ability.text)) else set())
        stage.casts_first |= bool(self._words & remembered) or ("x" in self._words and self._core.name != "activated")
        is_cast = any(
            each.kind in ("cast", "play") and each.name == card.shown_name
            for act in stage.acts.values()
            for each in act
        )
        if self._words & {"exiled_with", "own_exile", "the_exiled"}:
            for other in self._texts:
                if other != self._ability.text and _EXILES.search(str(other)) and other.name != "keyword":
                    self._run_linked(other)
        if stage.casts_first and not is_cast and card.zone == "battlefield":
            with stage.during("opening"):
                events.cast(stage, card, may_be_land=True)
                stage.cause(f"until(forever,affects({card.reference},gains(keyword(haste))))")
        for text in self._texts if is_cast or stage.casts_first else ():
            for cost in (term for term in own_terms(text) if term.name in _CAST_WITH and "enchant" not in str(term)):
                roles = dict(stage.roles)
                stage.roles, self._casting = {"this": card}, set()
                self._furnish(cost)
                stage.roles = roles

    def _run_linked(self, text: Term) -> None:
        stage = self._stage
        line = next(line for line, written in self._ability.face.abilities if written == str(text))
        linked, roles = _Director(stage, replace(self._ability, line=line, text=text)), stage.roles
        stage.roles = {"this": stage.tested}
        with stage.during("opening"):
            if "(enter,this" not in str(text):
                stage.casts_first = False
                linked._set_off(linked._core)
            for part in linked._core.args[linked._core.name == "triggered" :]:
                linked._furnish(part)
            if linked._core.name == "activated":
                linked._use()
                stage.cause(f"untap({stage.tested.reference})")
        stage.roles = roles

    def _clutter(self) -> None:
        stage = self._stage
        if self._words & {"opponents", "players"} and not stage.acts["aftermath"] and stage.dice.random() < 0.7:
            stage.seats["Carol"] = Seat(life=11)
        if len(stage.acts["use"]) == 1 and stage.acts["use"][0].kind == "activate":
            stage.acts["use"] *= stage.dice.choice((1, 3))
        for side in (ALICE, BOB):
            for zone in ("battlefield", "battlefield", "hand", "graveyard", "library"):
                if stage.dice.random() < 0.7:
                    prop = stage.prop(zone, side)
                    prop.add(make("color", Term(stage.dice.choice(COLORS))))
                    prop.stats["mana_value"] = stage.dice.randrange(6)
                    prop.counters = {PLUS_ONE: 1} if stage.dice.random() < 0.3 else {}

    def _put_on_the_stack(self) -> None:
        """The spells and abilities that are to be responded to."""
        stage, use = self._stage, self._stage.acts["use"]
        waiting = [prop for prop in stage.props if prop.zone in ("stack", "ability")]
        later, use[:] = use[:], []
        if self._words & {"new_targets", "change_target"}:
            spells = [prop for prop in stage.props if prop in waiting or "keyword(flash)" in prop.abilities]
            for spell in spells:
                events.aim(stage, spell, ALICE)
        with stage.during("use"):
            for prop in waiting:
                if prop.zone == "stack":
                    events.cast(stage, prop)
                else:
                    prop.zone, prop.side = "battlefield", prop.side or BOB
                    prop.abilities.append("activated(nothing,gain_life(you,plus(n(0),n(0))))")
                    stage.take(action("activate", prop.name))
        responses = [replace(each, respond=Term("now")) for each in (*use[1:], *later[:1])] if waiting else later[:1]
        use[:] = [*use[:1], *responses, *later[1:]]

    def _make_it_work(self) -> None:
        stage, card = self._stage, self._stage.tested
        printed = {each.name: each.args[0] for each in card.characteristics}
        if card.counters:
            card.counters = {kind: printed[kind] for kind in ("loyalty", "defense") if kind in printed} | card.counters
            card.counters = {kind: count for kind, count in card.counters.items() if count}
        if "toughness" in printed and not (isinstance(printed["toughness"], int) and printed["toughness"] > 0):
            stage.prop("battlefield", ALICE, "enchantment").abilities += [
                f"static(affects({card.reference},boost(n(0),n(2))))"
            ]
        if stage.attackers and stage.active == ALICE and any("must(attack,this" in str(text) for text in self._texts):
            stage.attackers += [card] * (card not in stage.attackers)
        fighters = [*stage.attackers, *(blocker for blocker, _ in stage.blockers)]
        if card in fighters and card.zone == "battlefield" and not card.has_type("creature"):
            with stage.during("opening"):
                stage.cause(f"until(forever,affects({card.reference},{_ANIMATION}))")
        for act in stage.acts.values():
            act[:] = map(self._announced, act)

    def _announced(self, taken: Action) -> Action:
        stage = self._stage
        if taken.kind != "cast":
            return taken
        prop = next(each for each in stage.props if taken.name in (each.name, each.shown_name))
        costs = [*prop.characteristics, *(text for text in self._texts if prop.real and "additional_cost" in str(text))]
        x = stage.x if any(Term("x") in subterms(cost) for cost in costs) else None
        if stage.pays_mana:
            cost = next((each for each in prop.characteristics if each.name == "mana_cost"), None)
            stage.seats[prop.side].mana += (
                _mana_for(cost, stage.x) if cost else Counter(c=prop.stats.get("mana_value", 2))
            )
        return replace(taken, x=x, free=not stage.pays_mana)


_AMOUNTS = {
    "count",
    "total",
    "greatest",
    "noted",
    "occurrences",
    "accumulated",
    "distinct",
    "devotion",
    "party_size",
    "different",
    "x",
}
_NEEDS = {
    "populate": "permanents(and(is(token),and(is(type(creature)),controlled_by(you))))",
    "proliferate": "permanents(whose(counters(pt(1,1)),at_least,n(1)))",
    "bolster": "permanents(and(is(type(creature)),controlled_by(you)))",
    "blight": "permanents(and(is(type(creature)),controlled_by(you)))",
    "collect_evidence": "cards(and(is(zone(graveyard)),and(owned_by(you),whose(mana_value,at_least,n(12)))))",
    "forage": 'permanents(and(is(subtype("Food")),controlled_by(you)))',
}


def _is_description(term: Term) -> bool:
    parts = [option for part in unchain("and", term) for option in unchain("or", part)]
    return furnishing.describes_objects(term) and not any(part.name in ("pick", "mana", "tap_symbol") for part in parts)


def _mana_for(cost: Term, x: int) -> Counter[str]:
    mana: Counter[str] = Counter()
    for pips in (term for term in subterms(cost) if term.name == "pips"):
        kind = next((part.name for part in subterms(pips) if part.name in COLORS), "c")
        mana[kind] += pips.number(1) * (x if pips.args[0] == Term("x") else 1)
    return mana


def _joined(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"and({terms[0]},{_joined(terms[1:])})" if terms else ""
