// A card as a small tile, on the board that is being built and in outcomes.
import { capital, el } from "./dom.js";

export const ZONES = {
  battlefield: "Battlefield",
  stack: "Stack",
  hand: "Hand",
  graveyard: "Graveyard",
  exile: "Exile",
  command: "Command zone",
  library: "Library",
};

export function frameOf(colors = [], types = []) {
  if (colors.length) return colors.length > 1 ? "gold" : colors[0];
  return types.includes("land") ? "land" : "plain";
}

/** Before a card is solved, its tint is taken from the letters of its cost. */
export const lettersOf = (cost = "") => [...new Set(String(cost).match(/[WUBRG]/g))];

export const counterTags = (counters) => Object.entries(counters ?? {}).map(([kind, count]) => `${count} × ${kind}`);

const kindOf = (types = []) =>
  types.includes("creature") ? "Creature" : capital(types.findLast((type) => type === type.toLowerCase()) ?? "");

/** It is a button if it has `onclick`. */
export function tile({ name, count = 1, colors, types, pt, tapped, tags = [], warning, differs, onclick, key }) {
  const attributes = { "data-frame": frameOf(colors, types), "data-key": key };
  return el(
    `${onclick ? "button" : "div"}.tile${tapped ? ".tapped" : ""}${differs ? ".differs" : ""}`,
    onclick ? { ...attributes, type: "button", onclick } : attributes,
    el("span.name", count > 1 && el("span.count", `${count} × `), name),
    el(
      "span.tags",
      !tapped && !warning && !tags.some(Boolean) && el("small", kindOf(types)),
      [tapped && "tapped", ...tags].filter(Boolean).map((text) => el("span.tag", text)),
      warning && el("span.tag.warning", warning),
      pt && el("span.pt", pt),
    ),
    differs && el("span.unseen", " (differs between outcomes)"),
  );
}
