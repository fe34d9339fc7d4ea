"""Plays a trial in phase.rs, through its Python bindings. It has no search, so each line is replayed from the start."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any

import phase

from faults.boards import Permanent
from faults.oracle_text import MANA_TYPES, Json, pool_for, records
from faults.positions import KEYWORDS, NAMELESS, Position, Result, counter_list, object_fact, player_facts
from faults.trials import Trial, mana_for

_COLORS = dict(zip(MANA_TYPES, ("White", "Blue", "Black", "Red", "Green", "Colorless"), strict=True))
_SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
_GIFTS = ("Fish", "Food", "Treasure", "Octopus")
_GAPS = ('"Unimplemented"', '"Unrecognized"', '"SwallowedClause"')
_MAX_ACTIONS = 1_200
"""In all the lines of one trial. A count rather than a time, so that every machine finds the same leads."""
_PASS = {"type": "PassPriority"}
_Line = tuple[tuple[int, Any], ...]
"""Each action, with the seat that takes it."""


def peer_outcomes(trial: Trial) -> Result:
    if gap := next((gap for gap in _GAPS if gap in _face(trial.card)), ""):
        return Result(problem=gap)
    try:
        return _Peer(trial).explore()
    except BaseException as error:
        # A panic in Rust arrives as a class that can't be imported.
        if not isinstance(error, ValueError | RuntimeError) and type(error).__name__ != "PanicException":
            raise
        return Result(problem=repr(error))


@lru_cache(maxsize=64)
def _face(name: str) -> str:
    """Scryfall's record is put into MTGJSON's shape for phase.rs to compile."""
    card = records()[name]
    left, _, right = card["type_line"].partition(" — ")
    cost = card.get("mana_cost", "")
    atomic = {
        **{key: card.get(key) for key in ("name", "layout", "power", "toughness", "loyalty", "defense")},
        "manaCost": cost or None,
        "manaValue": len(pool_for(cost.replace("{X}", ""))),
        "type": card["type_line"],
        "supertypes": [word for word in left.split() if word in _SUPERTYPES],
        "types": [word for word in left.split() if word not in _SUPERTYPES],
        "subtypes": right.split(),
        "text": card.get("oracle_text", ""),
        "keywords": card.get("keywords", []),
        "colors": card.get("colors", []),
        "colorIdentity": card.get("colors", []),
        "identifiers": {},
    }
    return json.dumps(phase.build_oracle_face(atomic, None))


def _debug(kind: str, **data: object) -> Json:
    return {"type": "Debug", "data": {"type": kind, **({"data": data} if data else {})}}


def _mana(letters: str) -> Json:
    return _debug("AddMana", player_id=0, mana=[_COLORS[letter] for letter in letters])


class _Peer:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._board = trial, trial.board()
        self._players = list(self._board)
        self._ids: dict[str, int] = {}
        """Of Alice's permanents and hand."""
        self._preparation: list[Json] = []
        decks = [self._owned_by(player) for player in self._players]
        faces = (f"{json.dumps(name.lower())}:{_face(name)}" for name in {name for deck in decks for name in deck})
        self._engine = phase.Engine.from_json(f"{{{','.join(faces)}}}")
        game = self._engine.new_game(*decks[:2], extra_players=decks[2:], format="FreeForAll", first_player=0)
        self._saved = json.dumps(self._set_up(game))

    def _owned_by(self, player: str) -> list[str]:
        permanents = [
            permanent.card
            for controller, side in self._board.items()
            for permanent in side.battlefield
            if (permanent.owner or controller) == player
        ]
        return sum(self._board[player].hidden_zones().values(), permanents)

    def _set_up(self, game: Any) -> Json:
        """Edits the saved state, so that nothing triggers by being put in place."""
        while (prompt := game.waiting_for())["type"] == "MulliganDecision":
            game.apply(prompt["data"]["pending"][0]["player"], game.actions()[0])
        while game.phase != "PreCombatMain":
            game.apply(game.priority_player(), _PASS)
        saved: Json = game.state()
        state = saved["state"]
        # The opening hands are no part of this game's history.
        state |= {"debug_mode": True, "zone_changes_this_turn": [], "deck_pools": []}
        del state["resolved_rules_journal"]
        unplaced = list(state["objects"].values())

        def placed(name: str, zone: str, seat: int, owner: int) -> Json:
            thing: Json = next(each for each in unplaced if (each["owner"], each["name"]) == (owner, name))
            unplaced.remove(thing)
            if seat == 0 and zone in ("hand", "battlefield"):
                self._ids[name] = thing["id"]
            thing["zone"] = zone.title()
            return thing

        for seat, (player, side) in enumerate(self._board.items()):
            state["players"][seat] |= {"has_drawn_this_turn": False, "cards_drawn_this_turn": 0}
            for zone, names in side.hidden_zones().items():
                state["players"][seat][zone] = [placed(name, zone, seat, seat)["id"] for name in names]
            for permanent in side.battlefield:
                thing = placed(permanent.card, "battlefield", seat, self._players.index(permanent.owner or player))
                self._put_onto_battlefield(state, thing, permanent, seat)
        self._preparation.append(_debug("RunStateBasedActions"))
        return saved

    def _put_onto_battlefield(self, state: Json, thing: Json, permanent: Permanent, seat: int) -> None:
        state["battlefield"].append(thing["id"])
        counters = {kind.replace("+1/+1", "P1P1"): count for kind, count in permanent.counters.items()}
        counters |= {kind: thing[kind] for kind in ("loyalty", "defense") if thing.get(kind)}
        thing.update(controller=seat, base_controller=seat, is_token=permanent.token, counters=counters)
        thing.update(tapped=permanent.tapped, timestamp=state["next_timestamp"], entered_battlefield_turn=0)
        state["next_timestamp"] += 1
        if permanent.face_down:
            self._preparation.append(_debug("SetFaceState", object_id=thing["id"], face_down=True))

    def _openings(self, game: Any, name: str) -> list[Any]:
        if self._trial.script == "attack":
            return [_PASS]
        kinds, key = (
            ("ActivateAbility", "source_id") if self._trial.script == "activate" else (("Cast", "Play"), "object_id")
        )
        return [
            each for each in game.actions() if each.kind.startswith(kinds) and each.data.get(key) == self._ids[name]
        ]

    def _options(self, game: Any, prompt: str) -> list[Any] | None:
        """None at the end of the script. Nobody responds or blocks."""
        if prompt == "Priority":
            is_next_turn = game.turn > len(self._players) and game.phase == "PreCombatMain"
            return None if (self._trial.script != "attack" or is_next_turn) and not game.stack() else [_PASS]
        if prompt == "DeclareAttackers" and game.turn == 1:
            attacks = [[self._ids[self._trial.attacker], {"type": "Player", "data": 1}]]
            return [{"type": prompt, "data": {"attacks": attacks}}]
        if prompt in ("DeclareAttackers", "DeclareBlockers"):
            return [min(game.actions(), key=lambda action: len(str(action.data)))]
        return None if prompt == "GameOver" else [each for each in game.actions() if each.kind != "CancelCast"]

    def _replayed(self, line: _Line) -> Any:
        game = self._engine.load_game(self._saved)
        for seat, action in line:
            game.apply(seat, action)
        return game

    def explore(self) -> Result:
        trial, result = self._trial, Result()
        line: _Line = tuple((0, action) for action in self._preparation)
        if trial.script == "respond":
            line += ((0, _mana(mana_for(trial.other))),)
            line += ((0, self._openings(self._replayed(line), trial.other)[0]),)
        line += ((0, _mana(trial.mana)),)
        game = self._replayed(line)
        pending = [(line, 0, action) for action in self._openings(game, (trial.plays or [trial.card])[-1])]
        budget = _MAX_ACTIONS
        while pending and budget > 0:
            line, seat, action = pending.pop()
            game, budget = game or self._replayed(line), budget - len(line)
            # phase.rs offers some choices that it then refuses.
            with suppress(ValueError, RuntimeError):
                while (budget := budget - 1) > 0:
                    game.apply(seat, action)
                    line += ((seat, action),)
                    prompt = game.waiting_for()
                    options = self._options(game, prompt["type"])
                    if options is None:
                        result.positions.add(self._position(game))
                    if not options:
                        break
                    seat, (action, *others) = prompt["data"].get("player", 0), options
                    pending += [(line, seat, other) for other in others]
            game = None
        result.complete = budget > 0
        return result

    def _position(self, game: Any) -> Position:
        facts = []
        things = [thing for thing in (*game.battlefield(), *game.exile()) if "phase_status" not in thing]
        for seat, name in enumerate(self._players):
            player = game.player(seat)
            counters = {"poison": player["poison_counters"], "energy": player["energy"]}
            counters |= player.get("player_counters", {})
            facts += [f"{name} lost"] if player["is_eliminated"] else player_facts(name, player["life"], counters)
            things += map(game.object, (*player["hand"], *player["graveyard"], *player["library"]))
        return tuple(sorted([*facts, *map(self._object_fact, things)]))

    def _object_fact(self, thing: Json) -> str:
        zone = thing["zone"].lower()
        # phase.rs doesn't mark a gift as a token.
        is_token = thing.get("is_token") or thing["name"] in _GIFTS
        name = "token" if is_token else thing["name"] or NAMELESS
        if zone != "battlefield":
            return object_fact(self._players[thing["owner"]], zone, name)
        return object_fact(
            self._players[thing["controller"]],
            zone,
            "face-down" if thing["face_down"] and not is_token else name,
            pt="Creature" in thing["card_types"]["core_types"] and f"{thing.get('power')}/{thing.get('toughness')}",
            tapped=thing["tapped"],
            damage=thing["damage_marked"],
            counters=counter_list(thing.get("counters") or {}),
            has=sorted(KEYWORDS.intersection(str(each).lower() for each in thing.get("keywords", []))),
        )
