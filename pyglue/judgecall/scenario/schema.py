"""A JSON Schema of the scenario format, for editors. Its keys come from the readers; it can't check names."""

from collections.abc import Iterable
from typing import Any

from judgecall.scenario import actions, board, expectations, names, reader, vocabulary

_Schema = dict[str, Any]
_TEXT: _Schema = {"type": ["string", "number"]}
_NUMBER: _Schema = {"type": "integer"}
_FLAG: _Schema = {"type": "boolean"}
_SPAN: _Schema = {"anyOf": [_NUMBER, {"type": "string", "pattern": r"^(-?\d+)?\.\.(-?\d+)?$"}]}
_STEP: _Schema = {"enum": list(vocabulary.STEP_SPELLINGS)}


def _list(item: _Schema) -> _Schema:
    return {"anyOf": [{"type": ["array", "null"], "items": item}, item]}


def _mapping(keys: Iterable[str], known: dict[str, _Schema], required: Iterable[str] = ()) -> _Schema:
    """A key that isn't in `known` takes text."""
    properties = {key: known.get(key, _TEXT) for key in keys}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _table(value: _Schema) -> _Schema:
    return {"type": "object", "additionalProperties": value}


def _named(name: str) -> _Schema:
    return {"$ref": f"#/$defs/{name}"}


def _player() -> _Schema:
    entry = _mapping(
        board.ENTRY_KEYS,
        dict.fromkeys(("count", "damage", "casts", "level", "timestamp"), _NUMBER)
        | dict.fromkeys(board.FLAG_KEYS, _FLAG)
        | {"counters": _table(_NUMBER)},
        ["card"],
    )
    known = dict.fromkeys(vocabulary.ZONES, _list({"anyOf": [_TEXT, entry]})) | {
        "deck": _list(_TEXT),
        "life": _NUMBER,
        "monarch": _FLAG,
        "this_turn": _mapping(board.THIS_TURN_KEYS, dict.fromkeys(board.THIS_TURN_KEYS, _NUMBER)),
        **dict.fromkeys(("counters", "commander_damage"), _table(_NUMBER)),
    }
    return _mapping(board.PLAYER_KEYS, known) | {"type": ["object", "null"]}


def _action() -> _Schema:
    moment = {
        "anyOf": [
            _FLAG,
            _TEXT,
            _mapping(["trigger"], {}, ["trigger"]),
            _mapping(["after"], {"after": _NUMBER}, ["after"]),
        ]
    }
    known = {
        **dict.fromkeys(("x", "line"), _NUMBER),
        **dict.fromkeys(("targets", "with"), _list(_TEXT)),
        **dict.fromkeys(("respond", "pause"), moment),
        "modes": _list(_NUMBER),
        "pay": {"const": "free"},
        "special": {"enum": list(actions.SPECIAL_ACTIONS)},
        "attack": _list({"anyOf": [_TEXT, _mapping(("card", "defender"), {}, ["card"])]}),
        "block": _list({"anyOf": [_TEXT, _mapping(("card", "blocks"), {}, ["card"])]}),
        "advance": {"anyOf": [_STEP, _mapping(("turn", "step"), {"turn": _NUMBER, "step": _STEP}, ["step"])]},
    }
    return {"anyOf": [_mapping((kind, *keys), known, [kind]) for kind, keys in actions.FURTHER_KEYS.items()]}


def _claim() -> _Schema:
    keys = expectations.ExpectationReader(names.Names(), ())
    known = {
        **dict.fromkeys(("life", "count", "power", "toughness", "mana_value", "damage", "position"), _SPAN),
        **dict.fromkeys(("won", "lost", "tapped", "token", "attacking", "blocking", "face_down"), _FLAG),
        **dict.fromkeys(("colors", "is", "is_not", "has", "lacks", "could_produce"), _list(_TEXT)),
        **dict.fromkeys(("can", "cannot"), _named("action")),
        **dict.fromkeys(("any", "all", "not"), _list(_named("claim"))),
        "counters": _table(_SPAN),
        "zone": {"enum": [*vocabulary.ZONES, "stack"]},
    }
    shapes = [
        _mapping((*keys.object_keys, "count"), known),
        _mapping(("player", *keys.player_keys), known, ["player"]),
        _mapping(("triggered", "count"), known, ["triggered"]),
        *(_mapping([key], known, [key]) for key in ("can", "cannot", "any", "all", "not")),
    ]
    return {"anyOf": shapes}


def scenario_schema() -> _Schema:
    expectation = dict.fromkeys(expectations.EXPECTATION_KEYS, _list(_named("claim")))
    expectation |= {
        "outcomes": _SPAN,
        "cites": _TEXT,
        "unsupported": _TEXT,
        "illegal": {"anyOf": [{"const": True}, _TEXT]},
    }
    known = {
        "cites": _list(_TEXT),
        "format": {"enum": list(vocabulary.FORMATS)},
        "players": _table(_player()) | {"minProperties": 2},
        "turn": _NUMBER,
        "step": _STEP,
        "timestamps": {"enum": ["any", "listed"]},
        "libraries": {"enum": ["unknown", "blank"]},
        "day_or_night": {"enum": ["day", "night"]},
        "cards": _list(
            _mapping(
                names.CUSTOM_KEYS, {"color_indicator": _list(_TEXT), "oracle_wording": _FLAG}, ("name", "type_line")
            )
        ),
        "ignore_unread": {"anyOf": [_FLAG, _list(_TEXT)]},
        "actions": _list(_named("action")),
        "choose": _list(_list({"anyOf": [_TEXT, _FLAG]})),
        "expect": _list(_mapping(expectation, expectation) | {"minProperties": 1, "maxProperties": 1}),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A judgecall scenario",
        # A variable can stand for any part of a family, so only its keys are checked.
        "if": {"required": ["vary"]},
        "then": _mapping(reader.KEYS, {key: {} for key in reader.KEYS} | {"vary": {"type": "object"}}, ["players"]),
        "else": _mapping(reader.KEYS, known, ["players"]),
        "$defs": {"action": _action(), "claim": _claim()},
    }
