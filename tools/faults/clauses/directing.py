"""Makes up a scenario in which one ability is used."""

from dataclasses import replace
from random import Random

from judgecall.scenario.model import Scenario
from judgecall.terms import Term, make, parse, subterms

from faults.clauses import casting, events, finishing, furnishing
from faults.clauses.listing import Ability, own_terms
from faults.clauses.props import SPELL_TYPES, Prop
from faults.clauses.references import mentions
from faults.clauses.stage import ALICE, BOB, NOW, Stage, Style, action, name_of
from faults.clauses.supplying import Supplier
from faults.clauses.writing import scenario_of

_READING_THE_CAST = {"times_paid", "devoured", "paid", "tapped_to_pay", "exiled_to_pay"}
_READING_EXILE = {"exiled_with", "own_exile", "the_exiled"}
_CAST_WITH = ("additional_cost", "optional_cost", "alternative_cost", "keyword")
_FROM_THE_BATTLEFIELD = ("event(die,this", "event(enter,this", "event(die,host")
_EVERYTHING = "or(permanents(anything),cards(is(zone(graveyard))))"


def scenario_for(ability: Ability, wishes: dict[Term, bool], dice: Random, style: Style) -> Scenario:
    """`wishes` says how some conditions should come out. The dice settle the rest."""
    stage = Stage(ability.card, ability.face_number, wishes, dice, style)
    _Director(stage, ability).direct()
    return scenario_of(stage)


def _exiles(text: Term) -> bool:
    return any(
        term.name in ("exile_until", "hideaway") or (term.name in ("move", "send_to") and Term("exile") in term.args)
        for term in subterms(text)
    )


class _Director:
    def __init__(self, stage: Stage, ability: Ability) -> None:
        self._stage, self._ability, self._core = stage, ability, ability.core
        self._words = {term.name for term in own_terms(ability.text)}
        self._supplier = Supplier(stage, ability.core)

    def direct(self) -> None:
        stage = self._stage
        self._place_card()
        self._run_linked_abilities()
        with stage.during("use"):
            self._set_off()
        if self._core.name == "spell":
            self._supply_costs_of_casting()
        self._supplier.supply_targets(self._core)
        for restriction in (term for term in own_terms(self._ability.text) if term.name == "only_while"):
            self._supplier.arrange(restriction.term(0), is_usually_true=True)
        self._supplier.supply_ability()
        stage.casts_first |= bool(self._words & _READING_THE_CAST)
        stage.casts_first |= "x" in self._words and self._core.name != "activated"
        stage.catch_up()
        with stage.during("use"):
            self._use()
            self._interfere()
        self._cast_first()
        finishing.finish(stage, self._ability)

    def _place_card(self) -> None:
        stage, card, core = self._stage, self._stage.tested, self._core
        zones = [term.term(0).name for term in own_terms(self._ability.text) if term.name in ("from_zone", "this_in")]
        if core.name == "activated" and "discard(you,this)" in str(core.args[0]):
            card.zone = "hand"
        elif zones and not (core.name == "triggered" and any(map(str(core.args[0]).count, _FROM_THE_BATTLEFIELD))):
            card.zone = zones[0]
        elif card.has_type(*SPELL_TYPES):
            card.zone = "hand"
        keywords = [text.term(0) for text in stage.texts if text.name == "keyword"]
        enchanted = next((keyword.term(0) for keyword in keywords if keyword.name == "enchant"), None)
        # One with bestow may be a creature instead.
        is_worn = "host" in self._words and card.zone == "battlefield"
        if enchanted or (is_worn and not (card.has_type("creature") and stage.varies(0.5))):
            host = stage.roles["host"] = furnishing.someone(stage, enchanted or parse("permanents(is(type(creature)))"))
            card.host = name_of(host)
            if isinstance(host, Prop) and core.name != "static":
                host.side = host.side or (stage.dice.choice((ALICE, ALICE, BOB)) if enchanted else ALICE)

    def _set_off(self) -> None:
        """Has what the ability waits for happen."""
        stage, core = self._stage, self._core
        replaced = [part.term(0) for part in own_terms(core) if part.name == "replaces"]
        if "as_it_attacks" in self._words:
            stage.attack(stage.tested)
        elif core.name == "triggered":
            for _ in range(stage.dice.choice((1, 2, 3)) if "times_so_far" in self._words else 1):
                events.provoke(stage, core.term(0))
        elif core.name == "static" and replaced:
            events.provoke(stage, stage.dice.choice(replaced))
        elif core.name == "static" and "defending_player" in self._words:
            stage.attack(stage.tested)
        elif core.name == "static" and "attacking_player" in self._words:
            stage.attack(stage.prop("battlefield", BOB))
        elif "defending_player" in self._words and stage.varies(0.7):
            with stage.during("history"):
                stage.stays_in_combat = True
                stage.attack(stage.prop("battlefield", ALICE))
        elif core.name == "static":
            # Its own effect may hide what it applies to, so it is sometimes seen arriving.
            stage.casts_first |= stage.varies(0.3)

    def _use(self) -> None:
        stage, core = self._stage, self._core
        for _ in range(stage.repeats):
            if core.name == "spell":
                casting.cast(stage, stage.tested)
            elif core.name == "activated":
                x = stage.x if Term("x") in subterms(core.term(0)) else None
                by = BOB if "by_opponents" in self._words else ALICE
                line = self._ability.line
                stage.take(action("activate", stage.tested.name, by=by, free=True, x=x, ability_line=line))

    def _interfere(self) -> None:
        """Takes away, in response, what the ability counts on."""
        stage, card = self._stage, self._stage.tested
        moment = make("to_trigger", card.shown_name) if self._core.name == "triggered" else NOW
        if stage.is_removed and self._core.name == "static":
            stage.casts_first = True
        elif stage.is_removed or (self._supplier.is_to_fail and stage.varies(0.3)):
            stage.cause(f"move({card.reference},{stage.dice.choice(('hand', 'exile'))})", respond=moment)
        elif self._supplier.is_to_fail and stage.varies(0.5):
            stage.cause(f"move({_EVERYTHING},exile)", respond=moment)

    def _cast_first(self) -> None:
        stage, card = self._stage, self._stage.tested
        actions = [each for act in stage.acts.values() for each in act]
        is_cast = any(each.kind in ("cast", "play") and each.name == card.shown_name for each in actions)
        if stage.casts_first and not is_cast and card.zone == "battlefield":
            with stage.during("arrival"):
                casting.cast(stage, card, may_be_land=True)
                stage.affect(card, "gains(keyword(haste))")
                if card.has_type("land"):
                    stage.cause(f"untap({card.reference})")
        if (is_cast or stage.casts_first) and self._core.name != "spell":
            self._supply_costs_of_casting()
            stage.catch_up()

    def _supply_costs_of_casting(self) -> None:
        stage = self._stage
        roles = stage.roles
        for cost in (term for text in stage.texts for term in own_terms(text) if term.name in _CAST_WITH):
            if not mentions(cost, "enchant", "protection", "splice", "rebound"):
                stage.roles = {"this": stage.tested}
                Supplier(stage, self._core).supply(cost)
                if cost.name == "additional_cost" and "this_way" in stage.roles:
                    roles["this_way"] = stage.roles["this_way"]
        stage.roles = roles

    def _run_linked_abilities(self) -> None:
        """Uses the card's other abilities, if they exile what this one reads."""
        stage = self._stage
        if not self._words & _READING_EXILE:
            return
        for (line, _), text in zip(self._ability.face.abilities, stage.texts, strict=True):
            if text != self._ability.text and _exiles(text):
                roles, stage.roles = stage.roles, {"this": stage.tested}
                with stage.during("opening"):
                    _Director(stage, replace(self._ability, line=line, text=text))._run_as_linked()
                if exiled := stage.roles.get("this_way") or stage.roles.get("subject"):
                    roles["exiled"] = roles["this_way"] = exiled
                stage.roles = roles
        if "the_exiled" not in self._words or not _exiles(self._ability.text):
            stage.casts_first |= not stage.acts["opening"]

    def _run_as_linked(self) -> None:
        stage, core = self._stage, self._core
        waits_for_cast = core.name == "keyword" or "event(enter,this" in str(core) or mentions(core, "additional_cost")
        if waits_for_cast:
            stage.casts_first = True
        else:
            self._set_off()
        self._supplier.supply_ability()
        if core.name == "activated":
            self._use()
            stage.cause(f"untap({stage.tested.reference})")
