// The board that is being built: the game's settings, and each player with their zones.
import { cardField } from "./completion.js";
import { button, capital, el, fill } from "./dom.js";
import { editCustomCard, editDeck, editEntry, editPlayer, pasteDecklist } from "./editors.js";
import { field, number, select } from "./forms.js";
import { append, cards, edit, isOn, playerNames, put, scenario } from "./state.js";
import { ZONES, counterTags, lettersOf, tile } from "./tiles.js";

export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  ["main1", "first main"],
  "beginning of combat",
  "declare attackers",
  "declare blockers",
  "first strike damage",
  "combat damage",
  "end of combat",
  ["main2", "second main"],
  ["end", "end step"],
  "cleanup",
];
export const LISTED_ZONES = Object.entries(ZONES).filter(([zone]) => zone !== "stack");
const FORMATS = ["constructed", "commander", "two-headed giant"].map((name) => [name, capital(name)]);
const MORE_NAMES = ["Alice", "Bob", "Carol", "Dave"];
const MOST_PLAYERS = 16;
/** The zone that each seat's field adds to. */
const addingTo = [];

export function boardView() {
  const { settings, players } = scenario;
  const setting = (key, options, usual) =>
    select(key, options, settings[key] ?? usual, {
      "data-key": key,
      onchange: ({ target }) => edit(() => put(settings, key, target.value !== usual && target.value)),
    });
  return [
    el(
      "div.settings",
      field("Turn of", setting("active", playerNames(), players[0]?.name)),
      field("Step", setting("step", STEPS, "main1")),
      field("Format", setting("format", FORMATS, "constructed")),
    ),
    players.map(playerView),
    settings.cards?.length > 0 && [
      el("h5", "Custom cards"),
      el(
        "div.tiles",
        settings.cards.map((card, place) => tile({ name: card.name, onclick: () => editCustomCard(place) })),
      ),
    ],
    el(
      "div.row",
      players.length < MOST_PLAYERS && button("plain", "+ Player", addPlayer, { "data-key": "add player" }),
      button("plain", "+ Decklist", pasteDecklist, { "data-key": "decklist" }),
      button("plain", "+ Custom card", () => editCustomCard(), { "data-key": "custom" }),
    ),
  ];
}

function addPlayer() {
  const names = [...MORE_NAMES, ...Array.from({ length: MOST_PLAYERS }, (_, place) => `Player ${place + 5}`)];
  edit(() => scenario.players.push({ name: names.find((name) => !playerNames().includes(name)), parts: {} }));
}

function playerView(player, seat) {
  const { name, parts } = player;
  const zone = select("zone", LISTED_ZONES, addingTo[seat] ?? "battlefield", {
    "aria-label": `Zone to add to for ${name}`,
    onchange: () => (addingTo[seat] = zone.value),
  });
  function add(card, count) {
    const isSpell = cards.get(card)?.is.some((type) => ["instant", "sorcery"].includes(type));
    const place = isSpell && zone.value === "battlefield" ? "hand" : zone.value;
    edit(() => append(parts, place, { card, ...(count > 1 && { count }) }));
  }
  const life = number("life", parts.life, {
    min: null,
    placeholder: { commander: 40, "two-headed giant": 30 }[scenario.settings.format] ?? 20,
    "aria-label": `Life of ${name}`,
    oninput: () => edit(() => put(parts, "life", life.value), false),
  });
  life.addEventListener("focus", () => {
    life.value ||= life.placeholder;
    life.select();
  });
  const tags = [parts.mana, isOn(parts.monarch) && "monarch", ...counterTags(parts.counters)].filter(Boolean);
  return el(
    "section.player",
    { "aria-label": name },
    el(
      "header",
      button("who", name, () => editPlayer(seat), { title: "Name, mana and counters", "data-key": `player ${seat}` }),
      tags.map((text) => el("span.tag", String(text))),
      parts.deck && button("plain", "Deck", () => editDeck(seat), { "data-key": `deck ${seat}` }),
      el("label.life", life, "life"),
    ),
    LISTED_ZONES.filter(([key]) => parts[key]).map(([key, title]) => [
      key !== "battlefield" && el("h5", title + (parts[key].length ? "" : ": empty")),
      el(
        "div.tiles",
        parts[key].map((entry, place) => entryView(entry, seat, key, place)),
      ),
    ]),
    el("div.adding", cardField(`Add a card for ${name}`, "Add a card by name…", `add ${seat}`, add), zone),
  );
}

function entryView(entry, seat, zone, place) {
  const custom = scenario.settings.cards?.find((card) => card.name === entry.card);
  const card = custom ? undefined : cards.get(entry.card);
  const flags = ["summoning_sick", "token", "commander", "face_down"].filter((flag) => isOn(entry[flag]));
  return tile({
    name: entry.card,
    count: entry.count,
    colors: lettersOf((custom ?? card)?.mana_cost),
    types: card?.is,
    tapped: isOn(entry.tapped),
    tags: [
      entry.id,
      ...flags.map((flag) => flag.replace("_", " ")),
      ...counterTags(entry.counters),
      entry.damage && `${entry.damage} damage`,
      entry.attached_to && `on ${entry.attached_to}`,
      entry.copy_of && `copy of ${entry.copy_of}`,
      entry.chosen && `chose ${entry.chosen}`,
    ],
    warning: card?.supported === false && "unsupported",
    key: `${seat} ${zone} ${place}`,
    onclick: () => editEntry(seat, zone, place),
  });
}

/** Replaces what `node` shows, and gives the focus back to the control that had it. */
export function redraw(node, content) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(node, content);
  if (key) focusOn(key);
}

export const focusOn = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
