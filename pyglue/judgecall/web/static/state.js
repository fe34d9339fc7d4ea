// The scenario that is being edited, in the form that /api/convert gives.

export const scenario = { players: [], settings: {} };
/** What is known of each card, by the name that the board uses. */
export const cards = new Map();
/** Sends "edit" when the scenario is changed through `edit`. */
export const changes = new EventTarget();

export function replaceScenario({ players, settings, cards: found }) {
  Object.assign(scenario, { players, settings });
  for (const card of found) cards.set(card.name, card);
}

/** `redraw` is false for a field that already shows the change, and mustn't lose the focus. */
export function edit(change, redraw = true) {
  change();
  changes.dispatchEvent(new CustomEvent("edit", { detail: { redraw } }));
}

/** Sets a key, or removes it if the value is empty. */
export function put(mapping, key, value) {
  const empty = !value || (typeof value === "object" && !Object.keys(value).length);
  if (empty) delete mapping[key];
  else mapping[key] = value;
}

export const append = (mapping, key, ...items) => put(mapping, key, [...(mapping[key] ?? []), ...items]);
export const remove = (mapping, key, place) => put(mapping, key, mapping[key].toSpliced(place, 1));
export const isOn = (flag) => /^(true|yes|on)$/i.test(flag);
export const listed = (value) => (value == null ? [] : [value].flat());
export const playerNames = () => scenario.players.map((player) => player.name);
export const nameOf = (entry) => entry.id ?? entry.card;

export const namesIn = (...zones) => [
  ...new Set(scenario.players.flatMap(({ parts }) => zones.flatMap((zone) => (parts[zone] ?? []).map(nameOf)))),
];

export function asJson({ players, settings } = scenario) {
  // An object would sort names that look like numbers, and the players are in turn order.
  const seats = players.map(({ name, parts }) => `${JSON.stringify(name)}: ${JSON.stringify(parts)}`);
  const others = Object.entries(settings).map(([key, value]) => `, "${key}": ${JSON.stringify(value)}`);
  return `{"players": {${seats.join(", ")}}${others.join("")}}`;
}

const PLAYER_KEYS = ["active", "by", "owner", "of", "player", "defender", "targets", "attached_to", "chosen"];

export function renamePlayer(player, name) {
  const renamed = (value, key) => {
    if (Array.isArray(value)) return value.map((item) => renamed(item, key));
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([inner, item]) => [inner, renamed(item, inner)]));
    }
    return value === player.name && PLAYER_KEYS.includes(key) ? name : value;
  };
  scenario.settings = renamed(scenario.settings);
  for (const seat of scenario.players) seat.parts = renamed(seat.parts);
  player.name = name;
}
