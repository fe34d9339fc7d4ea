// The dialogs that change a card, a player or a custom card, and that take a decklist.
import { get, post } from "./api.js";
import { LISTED_ZONES, focusOn } from "./board.js";
import { capital, el, fill, fold } from "./dom.js";
import { checkbox, counterFields, countersIn, field, formDialog, input, number, select } from "./forms.js";
import {
  append,
  asJson,
  cards,
  edit,
  isOn,
  listed,
  namesIn,
  playerNames,
  put,
  remove,
  renamePlayer,
  scenario,
} from "./state.js";

const FLAGS = ["tapped", "summoning_sick", "face_down", "token", "commander"];
const PERMANENT_KEYS = ["tapped", "summoning_sick", "damage", "attached_to", "chosen", "copy_of"];
const CUSTOM_KEYS = ["name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty"];

/** The control that opened the dialog has been drawn again, so the browser can't return to it. */
const returnTo = (key, node) => node.addEventListener("close", () => focusOn(key));

export function editEntry(seat, zone, place) {
  const { parts } = scenario.players[seat];
  const entry = parts[zone][place];
  const inPlay = zone === "battlefield";
  const flags = FLAGS.filter((flag) => inPlay || !PERMANENT_KEYS.includes(flag));
  const hosts = [["", "nothing"], ...namesIn("battlefield"), ...playerNames()];
  const content = [
    el(
      "div.row",
      flags.map((flag) => checkbox(flag, capital(flag.replace("_", " ")), isOn(entry[flag]))),
    ),
    el(
      "div.grid",
      field("How many", number("count", entry.count ?? 1, { min: 1, required: true })),
      field("Zone", select("zone", LISTED_ZONES, zone)),
      inPlay && [
        field("Attached to", select("attached_to", hosts, entry.attached_to)),
        field("Damage", number("damage", entry.damage, { placeholder: "0" })),
        field("Chosen as it entered", input("chosen", entry.chosen, { placeholder: "red, Elf…" })),
      ],
      field("Label, to tell it from another", input("id", entry.id)),
    ),
    counterFields(entry.counters, ["+1/+1", "-1/-1", "loyalty", "charge", "lore", "shield", "stun", "time"]),
    cards.has(entry.card) && fold("How this card was understood", () => readingView(entry.card)),
  ];
  const save = (form) =>
    edit(() => {
      for (const flag of flags) put(entry, flag, form.has(flag));
      for (const key of ["attached_to", "damage", "chosen", "id"]) put(entry, key, form.get(key)?.trim());
      put(entry, "count", form.get("count") > 1 && form.get("count"));
      put(entry, "counters", countersIn(form));
      if (form.get("zone") === zone) return;
      for (const key of PERMANENT_KEYS) delete entry[key];
      remove(parts, zone, place);
      append(parts, form.get("zone"), entry);
    });
  const discard = () => edit(() => remove(parts, zone, place));
  returnTo(`${seat} ${zone} ${place}`, formDialog(entry.card, content, save, { discard }));
}

function readingView(name) {
  const list = el("ul");
  const faceView = (face) => [
    el("li", `${face.name}: ${face.characteristics.join(", ")}`),
    face.abilities.map(({ reading }) => el("li", capital(reading))),
    face.unread.map(({ line, stopped_at }) => el("li.problem", `Line ${line} isn't understood, near “${stopped_at}”`)),
  ];
  get("card", { name }).then(
    (card) => fill(list, card.faces.map(faceView)),
    (error) => fill(list, el("li.problem", error.message)),
  );
  return list;
}

export function editPlayer(seat) {
  const player = scenario.players[seat];
  const content = [
    el(
      "div.grid",
      field("Name", input("name", player.name, { required: true, autofocus: true })),
      field("Mana in pool", input("mana", player.parts.mana, { placeholder: "such as RGG" })),
    ),
    checkbox("monarch", "The monarch", isOn(player.parts.monarch)),
    counterFields(player.parts.counters, ["poison", "energy", "experience", "rad"]),
  ];
  function save(form) {
    const name = form.get("name").trim();
    if (!name || (name !== player.name && playerNames().includes(name))) {
      throw new Error("each player needs a name of their own");
    }
    edit(() => {
      renamePlayer(player, name);
      put(player.parts, "mana", form.get("mana").trim());
      put(player.parts, "monarch", form.has("monarch"));
      put(player.parts, "counters", countersIn(form));
    });
  }
  const discard = scenario.players.length > 2 && (() => edit(() => scenario.players.splice(seat, 1)));
  returnTo(`player ${seat}`, formDialog(player.name, content, save, { discard }));
}

function destination(zone, zones = LISTED_ZONES) {
  const seats = playerNames().map((name, seat) => [String(seat), name]);
  return el("div.grid", field("Player", select("seat", seats)), field("Zone", select("zone", zones, zone)));
}

const addTo = (form, entries) => append(scenario.players[form.get("seat")].parts, form.get("zone"), ...entries);

const decklistField = (text) =>
  field(
    "As Arena, MTGO, Moxfield or Archidekt exports it",
    el(
      "textarea",
      { name: "list", rows: 9, required: true, autofocus: true, placeholder: "4 Card name\n20 Another card" },
      text,
    ),
  );

const setDeck = (seat, form) => edit(() => put(scenario.players[seat].parts, "deck", `${form.get("list").trimEnd()}\n`));

export function editDeck(seat) {
  const { name, parts } = scenario.players[seat];
  const content = decklistField(listed(parts.deck).join("\n"));
  const discard = () => edit(() => delete parts.deck);
  returnTo(`deck ${seat}`, formDialog(`Deck of ${name}`, content, (form) => setDeck(seat, form), { discard }));
}

export function pasteDecklist() {
  async function save(form) {
    const zone = form.get("zone");
    if (zone === "deck") return setDeck(form.get("seat"), form);
    const players = [{ name: "list", parts: { [zone]: `${form.get("list")}\n` } }];
    const settings = { cards: scenario.settings.cards ?? [] };
    const [read] = await post("convert", { scenario: asJson({ players, settings }) }).catch((error) => {
      // The request is all one line, and the message names the line of the list.
      throw new Error(error.message.replace(/^line 1: (?=line )/i, ""));
    });
    for (const card of read.cards) cards.set(card.name, card);
    edit(() => addTo(form, read.players[0].parts[zone]));
  }
  const content = [decklistField(), destination("deck", [["deck", "Whole deck"], ...LISTED_ZONES])];
  returnTo("decklist", formDialog("Paste a decklist", content, save, { submit: "Add" }));
}

/** Without a place, it makes a new one. */
export function editCustomCard(place) {
  const isNew = place === undefined;
  const card = isNew ? {} : scenario.settings.cards[place];
  const text = (key, label, attributes) => field(label, input(key, card[key], attributes));
  const content = [
    el(
      "div.grid",
      text("name", "Name", { required: true, readonly: !isNew, autofocus: true }),
      text("mana_cost", "Mana cost", { placeholder: "{1}{G}" }),
    ),
    text("type_line", "Type line", { required: true, placeholder: "Creature — Elf" }),
    field("Rules text", el("textarea", { name: "oracle_text", rows: 4 }, card.oracle_text)),
    el("div.settings", text("power", "Power"), text("toughness", "Toughness"), text("loyalty", "Loyalty")),
    isNew && destination("battlefield"),
  ];
  const save = (form) =>
    edit(() => {
      for (const key of CUSTOM_KEYS) put(card, key, form.get(key).trim());
      if (!isNew) return;
      append(scenario.settings, "cards", card);
      addTo(form, [{ card: card.name }]);
    });
  const discard = !isNew && (() => edit(() => remove(scenario.settings, "cards", place)));
  returnTo("custom", formDialog("Custom card", content, save, { submit: isNew ? "Add" : "Save", discard }));
}
