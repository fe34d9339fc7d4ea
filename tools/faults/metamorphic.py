"""Changes a trial in ways that shouldn't change its outcomes, and reports those that do."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from judgecall.data.catalog import catalog

from faults.boards import BYSTANDER
from faults.leads import Finding
from faults.oracle_text import Json, records
from faults.playing import outcomes_of, played
from faults.positions import Position, differences
from faults.trials import Trial, is_land, trials_for

_RELIC, _CLONE, _CLOCK, _FLURRY = "Unrelated Relic", "Exact Clone", "Stopped Clock", "Busy Turn"
_CUSTOM_CARDS = {
    # It never does anything, but the rulebook has to keep much in view because of it.
    _RELIC: "Shroud, indestructible\nWhenever a Brushwagg dies, you gain life equal to its power.\n"
    "Whenever a Brushwagg becomes tapped, you gain 1 life.\nBrushwaggs get +1/+1 and are red.\n"
    "If a Brushwagg would deal damage to a player, it deals double that damage instead.",
    _CLOCK: "Shroud, indestructible\nLands don't untap during their controllers' untap steps.",
}
_BUSY_TURN = (
    "Each player gains 3 life. Each player loses 3 life. Create a 1/1 blue Homarid creature token. "
    "Destroy all Homarids. Creatures get +3/+3 and gain trample until end of turn. Exile Busy Turn."
)


@dataclass(frozen=True)
class _Change:
    name: str
    make: Callable[[Trial, Json], None]
    noticed_by: str
    """Compiled text that can rightly tell the difference."""
    applies: Callable[[Trial], bool] = lambda _: True


def _add_enchantment(scenario: Json, name: str, text: str) -> None:
    scenario["cards"].append({"name": name, "type_line": "Enchantment", "oracle_text": text})
    scenario["players"]["Bob"]["battlefield"].append({"card": name})


def _with_unrelated_permanent(_: Trial, scenario: Json) -> None:
    _add_enchantment(scenario, _RELIC, _CUSTOM_CARDS[_RELIC])


def _with_bystander(trial: Trial, scenario: Json) -> None:
    scenario["players"]["Carol"] = BYSTANDER.entry()
    if trial.script == "attack":
        scenario["actions"][-1]["advance"]["turn"] += 1


def _a_turn_later(trial: Trial, scenario: Json) -> None:
    """Alice draws a card of her hand, and is given her mana. For a card that looks back, Bob has a busy turn first."""
    alice = scenario["players"]["Alice"]
    mana = "".join(f"{{{letter}}}" for letter in alice.pop("mana"))
    gift = f"\nAt the beginning of each player's first main phase, that player adds {mana}." * bool(mana)
    _add_enchantment(scenario, _CLOCK, _CUSTOM_CARDS[_CLOCK] + gift)
    alice["library"].insert(0, alice["hand"].pop(0))
    scenario |= {"active": [*scenario["players"]][-1], "step": "end"}
    scenario["actions"].insert(0, {"advance": {"turn": 2, "step": "main1"}})
    if _LOOKS_BACK.search(_compiled(trial.card)):
        scenario["cards"].append(
            {"name": _FLURRY, "mana_cost": "{0}", "type_line": "Instant", "oracle_text": _BUSY_TURN}
        )
        scenario["actions"].insert(0, {"cast": _FLURRY, "by": "Bob"})


def _as_a_clone(trial: Trial, scenario: Json) -> None:
    """One that is cast copies the card in exile. It has the card's mana cost, so that the same mana is spent."""
    alice, card = scenario["players"]["Alice"], records()[trial.card]
    clone = {"name": _CLONE, "mana_cost": card["mana_cost"], "type_line": "Artifact"}
    text = "You may have this artifact enter as a copy of any permanent card in exile."
    scenario["cards"].append(clone | {"oracle_text": text})
    if trial.is_played:
        alice["hand"][alice["hand"].index(trial.card)] = scenario["actions"][-1]["cast"] = _CLONE
        alice["exile"] = [trial.card]
    else:
        alice["battlefield"][-1] = {"card": _CLONE, "copy_of": trial.card}


def _can_be_cloned(trial: Trial) -> bool:
    card = records()[trial.card]
    return (
        not re.search("Instant|Sorcery|Aura|Battle", card["type_line"])
        and not is_land(trial.card)
        and bool(card["mana_cost"])
        and not (trial.is_played and _ABOUT_CASTING.search(_compiled(trial.card)))
    )


_ANY_PERMANENT = (
    r"permanents\((anything|non\(|and\(non\(|controlled_by|and\(other,(non|controlled_by)|other|whose)"
    r"|type\(enchantment\)"
)
_CHANGES = (
    _Change(
        "an unrelated permanent", _with_unrelated_permanent, _ANY_PERMANENT + r"|changeling|all_subtypes|subtypes_of"
    ),
    _Change(
        "a bystander",
        _with_bystander,
        r"(count|greatest|total|least|most)\([^()]*(players|opponents)|for_each\(\d+,(and\()?(players|opponents)|vote"
        r"|for_each_player|myriad|encore|undaunted|this_way\((lose_life|damage|mill|discard|draw)|clash|tribute|gift"
        r"|begin\([a-z_0-9]+\),(players|opponents)",
    ),
    _Change(
        "a turn later",
        _a_turn_later,
        _ANY_PERMANENT
        + r"|begin\(|\(draw,|\(untap|skips|last_turn|ever\(|early_turn|miracle|echo|upkeep|daybound|reaches_chapter"
        r"|fading|vanishing|phasing|untap_|zone\(exile\)|_turn_of",
        lambda trial: trial.script in ("cast", "activate", "respond") and (trial.is_played or not _listens(trial)),
    ),
    _Change(
        "a Clone of it",
        _as_a_clone,
        r"zone\(exile\)|copy_on_entry|enters_as|this_in\(|discard\(you,this\)",
        _can_be_cloned,
    ),
)
_LOOKS_BACK = re.compile(
    "occurrences|accumulated|underwent|took_part|nth|times_so_far|storm|spectacle|surge|bloodthirst"
)
_ABOUT_CASTING = re.compile(
    r"\bx\b|paid\(|_cost\(|kick|\(cast,this|costs_(less|more)\(this|cheaper|cant\(\w+,this|cascade|affinity|storm|convoke|delve|improvise"
    r"|keyword\(\w+\((mana|and|pay|pick|n\(\d+\),mana|is\()|offspring|squad|bargain|gift|prototype|ravenous|emerge|casualty"
)
"""A Clone is cast as itself."""


def _listens(trial: Trial) -> bool:
    return bool(re.search(r"triggered\(|replaces\(|keyword\([a-z_]+\(", _compiled(trial.card)))


def _compiled(name: str) -> str:
    return " ".join(text for face in catalog().find(name).faces for _, text in face.abilities)


def findings(name: str) -> Iterator[Finding]:
    """All the changes are made at once, and one at a time only if that shows a difference."""
    text = _compiled(name)
    for trial in trials_for(name):
        changes = [each for each in _CHANGES if each.applies(trial) and not re.search(each.noticed_by, text)]
        if not changes or played(trial).problem or not played(trial).complete:
            yield Finding(str(trial), "skipped")
            continue
        together = _compared(trial, changes)
        alone = [_compared(trial, [each]) for each in changes] if together.detail and len(changes) > 1 else []
        yield from [finding for finding in alone if finding.detail] or [together]


def _compared(trial: Trial, changes: list[_Change]) -> Finding:
    scenario = trial.scenario() | {"cards": []}
    for change in changes:
        change.make(trial, scenario)
    subject = f"{trial} with {', '.join(change.name for change in changes)}"
    changed = outcomes_of(scenario)
    if changed.problem or not changed.complete:
        return Finding(subject, "skipped")
    before = played(trial).positions
    project = partial(_without_props, trial, has_original_in_exile=bool(scenario["players"]["Alice"].get("exile")))
    copied = [position for position in changed.positions if f"Alice battlefield {_CLONE}" not in position]
    after = set(map(project, copied))
    # What was added may have been chosen. Such an outcome has no counterpart, but it mustn't take the place of one.
    undisturbed = {project(position) for position in copied if _is_undisturbed(position)}
    is_choosable = "Carol" in scenario["players"] and re.search("players|opponents|any_target", _compiled(trial.card))
    lines = [f"lost: {each}" for each in differences(before, after)]
    lines += [f"new: {each}" for each in differences(undisturbed, before) if not is_choosable]
    return Finding(subject, "differs" if lines else "the same", "\n".join(lines))


def _is_undisturbed(position: Position) -> bool:
    return all(
        fact.endswith(name) and "battlefield" in fact for fact in position for name in _CUSTOM_CARDS if name in fact
    )


def _without_props(trial: Trial, position: Position, has_original_in_exile: bool) -> Position:
    facts = [fact for fact in position if not any(name in fact for name in (*_CUSTOM_CARDS, _FLURRY, "Carol"))]
    if has_original_in_exile and (original := f"Alice exile {trial.card}") in facts:
        facts.remove(original)
    return tuple(sorted(fact.replace(_CLONE, trial.card) for fact in facts))
