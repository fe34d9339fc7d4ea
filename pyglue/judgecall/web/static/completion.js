// A text field that completes card names, and says which are supported.
import { get, latestOnly } from "./api.js";
import { capital, el, fill } from "./dom.js";
import { cards, scenario } from "./state.js";
import { frameOf, lettersOf } from "./tiles.js";

const TYPING_PAUSE_MS = 90;
let fieldsMade = 0;

/** `pick` gets a name, and the count if one was typed before it, as in "3 NAME". */
export function cardField(label, placeholder, key, pick) {
  const id = `names-${++fieldsMade}`;
  const list = el("ul.completions", { id, role: "listbox", "aria-label": "Cards", hidden: true });
  const box = el("input", {
    role: "combobox",
    placeholder,
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    "aria-label": label,
    "aria-controls": id,
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    "data-key": key,
  });
  const nextSignal = latestOnly();
  let offered = [];
  let offeredFor = "";
  let active = 0;
  let timer;

  const typed = () =>
    box.value
      .trim()
      .match(/^(?:(\d{1,3})x? +)?(.*)$/)
      .slice(1);

  function show(options, message) {
    offered = options;
    fill(list, options.map(optionView), message && el("li.note", message));
    list.hidden = !list.childElementCount;
    box.setAttribute("aria-expanded", !list.hidden);
    highlight(0);
  }

  function highlight(place) {
    active = place;
    offered.forEach((_, other) => list.children[other].setAttribute("aria-selected", other === place));
    box.setAttribute("aria-activedescendant", offered.length ? `${id}-${place}` : "");
  }

  function optionView(card, place) {
    const onmousedown = (event) => {
      event.preventDefault();
      choose(card);
    };
    return el(
      "li",
      { id: `${id}-${place}`, role: "option", "data-frame": frameOf(lettersOf(card.mana_cost), card.is), onmousedown },
      el("span.name", card.name, el("small", card.is.map(capital).join(" "))),
      "supported" in card &&
        el(`span.badge.${card.supported ? "good" : "unsure"}`, card.supported ? "Supported" : "Unsupported"),
    );
  }

  function choose(card) {
    const [count] = typed();
    if ("supported" in card) cards.set(card.name, card);
    box.value = offeredFor = "";
    dismiss();
    pick(card.name, count);
  }

  function dismiss() {
    clearTimeout(timer);
    nextSignal();
    show([]);
  }

  async function search() {
    clearTimeout(timer);
    const [text, [, name]] = [box.value, typed()];
    if (!name) return dismiss();
    const custom = (scenario.settings.cards ?? [])
      .filter((card) => String(card.name).toLowerCase().includes(name.toLowerCase()))
      .map((card) => ({ name: card.name, is: ["custom card"] }));
    try {
      const found = await get("cards", { q: name }, nextSignal());
      const isToken = /\S token\b/i.test(name) && !found.some((card) => card.name.toLowerCase() === name.toLowerCase());
      const options = [...custom, ...(isToken ? [{ name, is: ["token"] }] : []), ...found];
      offeredFor = text;
      show(options, !options.length && "No card has such a name.");
    } catch (error) {
      if (error.name !== "AbortError") show([], error.message);
    }
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE_MS);
  });
  box.addEventListener("blur", dismiss);
  box.addEventListener("keydown", async (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!(event.key === "Enter" || ((move || event.key === "Escape") && !list.hidden))) return;
    event.preventDefault();
    if (event.key === "Escape") return dismiss();
    if (move) return offered.length && highlight((active + move + offered.length) % offered.length);
    // Someone who types quickly mustn't get a card that was offered for fewer letters.
    if (offeredFor !== box.value || list.hidden) await search();
    if (offeredFor === box.value && offered.length) choose(offered[active]);
  });
  return el("div.completing", box, list);
}
