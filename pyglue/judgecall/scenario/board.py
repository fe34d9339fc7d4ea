"""Reads the players and what is in their zones."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from judgecall.cards.card import face_term, name_key
from judgecall.cards.spellings import printed_name
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario import decklists, fields, vocabulary
from judgecall.scenario.card_lines import CardLine, IsCard, add_details, read_line, states_in
from judgecall.scenario.decks import deal_decks
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.model import Entry, Player
from judgecall.scenario.names import Names
from judgecall.scenario.sections import zone_cards
from judgecall.terms import MAX_NUMBER, Term, make

MAX_OBJECTS = 2_000
MAX_PLAYERS = 16
PLAYER_KEYS = ("life", "mana", "counters", "this_turn", "monarch", "commander_damage", "deck", *vocabulary.ZONES)
THIS_TURN_KEYS = ("life_gained", "life_lost", "spells_cast", "lands_played")
_PERMANENT_KEYS = ("tapped", "summoning_sick", "damage", "attached_to", "chosen", "copy_of")
FLAG_KEYS = ("tapped", "summoning_sick", "token", "commander", "face_down")
_PRIVATE_ZONES = ("hand", "graveyard", "library")
_NUMBER_KEYS = {"casts": 0, "level": 1}
ENTRY_KEYS = (
    "card",
    "count",
    "id",
    "counters",
    "owner",
    "token",
    "commander",
    "face_down",
    "timestamp",
    *_PERMANENT_KEYS,
    *_NUMBER_KEYS,
)


def read_players(node: Node, names: Names, game_format: str) -> list[Player]:
    given = fields.pairs(node, "players")
    if not 2 <= len(given) <= MAX_PLAYERS:
        raise InvalidScenario(node.line, f"players must name from 2 to {MAX_PLAYERS} players")
    described = {
        names.define_player(key): fields.mapping(value, f"player {name}", PLAYER_KEYS, flags=("monarch",))
        for name, (key, value) in given.items()
    }
    # An id can be used before the entry that gives it.
    nodes = [
        item
        for parts in described.values()
        for zone in vocabulary.ZONES
        for item in fields.items(parts.get(zone), zone)
    ]
    for item in nodes:
        if item.is_mapping and (label := fields.mapping(item, "a card's entry", ENTRY_KEYS).get("id")):
            names.define_label(label)
    players = [_player(name, parts, names) for name, parts in described.items()]
    decks = {name: parts["deck"] for name, parts in described.items() if "deck" in parts}
    players = deal_decks(players, decks, names, game_format)
    _check_board(players, node.line)
    for player in players:
        for entry in player.entries:
            if problem := _idle_key(entry, player.name):
                raise InvalidScenario(entry.line, problem)
    return players


def _check_board(players: list[Player], line: int) -> None:
    entries = [entry for player in players for entry in player.entries]
    if sum(1 if entry.zone == "library" else entry.count for entry in entries) > MAX_OBJECTS:
        raise InvalidScenario(line, f"a scenario can list at most {MAX_OBJECTS:,} objects outside libraries")
    if sum(player.monarch for player in players) > 1:
        raise InvalidScenario(line, "only one player can be the monarch")
    commanders = {name for entry in entries if entry.commander for name in (entry.name, entry.label)}
    for name in (name for player in players for name in player.commander_damage if name not in commanders):
        raise InvalidScenario(line, f"commander_damage names {fields.shown(name)}, which isn't listed as a commander")
    hosts = {name for entry in entries if entry.zone != "library" for name in (entry.name, entry.label)}
    hosts |= {player.name for player in players}
    card_names = {name_key(entry.name) for entry in entries}
    for entry in entries:
        if entry.attached_to is not None and entry.attached_to not in hosts:
            raise InvalidScenario(
                entry.line, f"attached_to names {fields.shown(entry.attached_to)}, which isn't on the board"
            )
        if entry.label and name_key(entry.label) in card_names - {name_key(entry.name)}:
            raise InvalidScenario(
                entry.line, f"the id {fields.shown(entry.label)} is also another card's name; use a different id"
            )


def _idle_key(entry: Entry, player: str) -> str:
    """Why a key of the entry wouldn't do what it says."""
    is_class = entry.copy_of or 'subtype("Class")' in entry.card.faces[entry.face - 1].characteristics
    if "level" in entry.numbers and not (is_class and entry.zone == "battlefield"):
        return "level is only for a Class on the battlefield. For level counters, write counters: {level: 2}"
    if entry.numbers.get("casts") and not entry.commander:
        return "casts is only for a commander; add commander: true"
    if entry.face_down and entry.zone not in ("battlefield", "exile"):
        return "face_down is only for cards on the battlefield or in exile"
    if entry.owner not in (None, player) and entry.zone in _PRIVATE_ZONES:
        return f"a card in the {entry.zone} of {player} can't have another owner; list it under {entry.owner}"
    return ""


def _player(name: str, parts: dict[str, Node], names: Names) -> Player:
    history = fields.mapping(parts.get("this_turn"), "this_turn", THIS_TURN_KEYS)
    damage = fields.pairs(parts.get("commander_damage"), "commander_damage")
    return Player(
        name,
        life=fields.number(parts["life"], "life", -MAX_NUMBER) if "life" in parts else None,
        mana=vocabulary.mana(parts["mana"], "mana") if "mana" in parts else Counter(),
        counters=names.counters(parts.get("counters"), fields.number),
        this_turn={
            key: fields.number(value, key, most=1000 if key == "spells_cast" else MAX_NUMBER)
            for key, value in history.items()
        },
        entries=[entry for zone in vocabulary.ZONES for entry in _zone(parts.get(zone), zone, name, names)],
        library_given="library" in parts,
        monarch=fields.flag(parts.get("monarch"), "monarch"),
        commander_damage={
            names.thing(key, "a commander"): fields.number(value, "commander_damage") for key, value in damage.values()
        },
    )


def _zone(node: Node | None, zone: str, player: str, names: Names) -> list[Entry]:
    if node and decklists.is_pasted(node):
        with decklists.within(node, f"{player}'s {zone}"):
            cards = zone_cards(node.value or "", zone, names.find_card)
            return [replace(_entry(card, zone, names), line=decklists.line_in_file(node, card.line)) for card in cards]
    nodes = zone_items(node, zone)
    refuse_split_names(nodes, names)
    return [_entry(read_item(item, names.find_card), zone, names) for item in nodes]


def zone_items(node: Node | None, zone: str) -> list[Node]:
    """YAML cuts [Name (tapped, token)] in two at the comma."""
    items: list[Node] = []
    for item in fields.items(node, zone):
        opening = (items[-1].value or "") if items else ""
        if item.value and opening.count("(") > opening.count(")") and len(opening) < 300:
            items[-1] = Node(items[-1].line, f"{opening}, {item.value}")
        else:
            items.append(item)
    return items


def read_item(node: Node, is_card: IsCard) -> CardLine:
    """An entry that is one line of text, or a mapping whose `card` is."""
    given = fields.mapping(node, "a card's entry", ENTRY_KEYS, FLAG_KEYS) if node.is_mapping else {"card": node}
    if "card" not in given:
        raise InvalidScenario(node.line, "a card's entry needs the key card")
    card = read_line(given.pop("card"), is_card)
    if card.category and (not card.has_printing or states_in(card.category, card.line)):
        raise InvalidScenario(card.line, f"[{card.category}] isn't understood here. A state goes in round brackets")
    if "count" in given and card.count == 1:
        card.details.pop("count", None)
    add_details(card.details, list(given.items()))
    return card


def refuse_split_names(nodes: list[Node], names: Names) -> None:
    """In [A, B], "A, B" may be one card's name that was meant to be in quotes."""
    for first, second in pairwise(nodes):
        if isinstance(first.value, str) and isinstance(second.value, str) and first.line == second.line:
            opening = re.sub(r"^[0-9]+x? +", "", first.value)
            ending = second.value.partition(" (")[0]
            found = names.find_card(f"{opening}, {ending}")
            if found and not names.labels.get(name_key(opening)):
                raise InvalidScenario(first.line, f'inside [ ], a name with a comma needs quotes: "{found[0].name}"')


def _named(name: str, line: int, zone: str, names: Names) -> Entry:
    if not names.find_card(name) and (token := names.describe_token(name, line)):
        return Entry(token[0], 1, zone, line, token=True, description=token[1])
    card, face = names.load_card(name, line)
    whole_card = len(card.faces) > 1 and name_key(printed_name(name, names.card_called)) == name_key(card.name)
    return Entry(card, face, zone, line, whole_card=whole_card)


def _face(node: Node, names: Names) -> Term:
    card, face = names.load_card(fields.text(node, "copy_of"), node.line)
    return face_term(card.name, face)


def _entry(card: CardLine, zone: str, names: Names) -> Entry:
    given, entry = card.details, _named(card.name, card.line, zone, names)
    if not given:
        return entry
    entry = replace(
        entry,
        count=card.count,
        label=names.define_label(given["id"]) if "id" in given else None,
        tapped=fields.flag(given.get("tapped"), "tapped"),
        summoning_sick=fields.flag(given.get("summoning_sick"), "summoning_sick"),
        counters=names.counters(given["counters"], fields.number) if "counters" in given else None,
        damage=fields.number(given["damage"], "damage") if "damage" in given else 0,
        attached_to=names.thing(given["attached_to"], "attached_to") if "attached_to" in given else None,
        owner=names.player(given["owner"], "owner") if "owner" in given else None,
        token=entry.token or fields.flag(given.get("token"), "token"),
        commander=fields.flag(given.get("commander"), "commander"),
        face_down=fields.flag(given.get("face_down"), "face_down"),
        chosen=_chosen(given["chosen"], names) if "chosen" in given else (),
        copy_of=_face(given["copy_of"], names) if "copy_of" in given else None,
        timestamp=fields.number(given["timestamp"], "timestamp") if "timestamp" in given else None,
        numbers={
            key: fields.number(given[key], key, least, 1000) for key, least in _NUMBER_KEYS.items() if key in given
        },
    )
    for key in _PERMANENT_KEYS:
        if zone != "battlefield" and getattr(entry, key):
            raise InvalidScenario(given[key].line, f"{key} is only for cards on the battlefield")
    return entry


def _chosen(node: Node, names: Names) -> tuple[Term, ...]:
    word = fields.text(node, "chosen")
    key = name_key(word)
    readings = [make("chosen", Term("word"), key)]
    if color := vocabulary.COLORS.get(key, key if key in vocabulary.COLORS.values() else None):
        readings.append(make("chosen", Term("color"), Term(color)))
    if subtype := next((subtype for subtype in subtype_lists() if name_key(subtype) == key), None):
        names.subtypes.add(subtype)
        readings.append(make("chosen", Term("subtype"), subtype))
    if key in names.players:
        readings.append(make("chosen", Term("player"), make("p", list(names.players).index(key) + 1)))
    if re.fullmatch(r"[0-9]{1,6}", key):
        readings.append(make("chosen", Term("number"), int(key)))
    if found := names.find_card(word):
        readings.append(make("chosen", Term("name"), found[0].faces[found[1] - 1].name))
    return tuple(readings)
