// The dialog that adds an action: one of those that the rules allow, any card, a declaration, or moving on.
import { actionText } from "./actions.js";
import { latestOnly, post } from "./api.js";
import { STEPS, focusOn } from "./board.js";
import { cardField } from "./completion.js";
import { button, capital, dialog, el, fill, fold, grouped, paged } from "./dom.js";
import { checkbox, field, formDialog, select } from "./forms.js";
import { append, asJson, cards, edit, nameOf, playerNames, scenario } from "./state.js";

const [CAN, MAYBE, CANNOT] = ["can", "may be able to", "can't"];
const WAYS_A_PAGE = 6;
const add = (action) => edit(() => append(scenario.settings, "actions", action));
const activePlayer = () => scenario.settings.active ?? playerNames()[0];

export function pickAction() {
  const nextSignal = latestOnly();
  const build = (close) => {
    const responding = checkbox("respond", "In response to the last action");
    const isResponse = () => responding.firstChild.checked;
    const caster = select("by", playerNames(), activePlayer());
    const options = el("div.offers", { "aria-live": "polite" });
    const then =
      (next) =>
      (...given) => {
        close();
        next(...given);
      };
    const take = then((action) =>
      add({ ...action, ...(isResponse() && (action.cast || action.activate || action.special) && { respond: true }) }),
    );
    const castAny = (name) =>
      take({ [cards.get(name)?.is.includes("land") ? "play" : "cast"]: name, by: caster.value });
    const anyCard = cardField("Cast any card", "Cast any card by name…", "cast any", castAny);
    anyCard.firstChild.autofocus = true;
    caster.setAttribute("aria-label", "Who casts it");
    const list = () => listOptions(options, isResponse(), take, nextSignal());
    responding.addEventListener("change", list);
    list();
    return [
      scenario.settings.actions && responding,
      el(
        "div",
        el("div.adding", anyCard, caster),
        el("p.note", "A card that isn't listed on the board is taken as paid for."),
      ),
      el(
        "div.row.moves",
        button("option", "Attack…", then(declareAttack)),
        button("option", "Block…", then(declareBlock)),
        button("option", "Move on…", then(moveOn)),
      ),
      options,
    ];
  };
  dialog("Add an action", build, () => {
    nextSignal();
    focusOn("add action");
  });
}

async function listOptions(node, isResponse, take, signal) {
  fill(node, el("p.note", "Working out what can be done…"));
  const { expect, ...settings } = scenario.settings;
  if (isResponse) {
    settings.actions = [...settings.actions, { pause: true }];
    // A pinned choice may come after the pause, and would then make it illegal.
    delete settings.choose;
  }
  let record;
  try {
    record = await post("moves", { scenario: asJson({ ...scenario, settings }) }, signal);
  } catch (error) {
    return error.name === "AbortError" || fill(node, el("p.problem", capital(error.message)));
  }
  const moves = merged(record.positions);
  fill(
    node,
    record.message &&
      el(record.verdict === "listed" ? "p.note" : "p.problem", capital(record.message.replace(/^scenario:\d+: /, ""))),
    record.verdict === "listed" && !moves.length && el("p.note", "Nothing that is listed can be done now."),
    [...grouped(moves, (move) => `${move.player} ${move.standing}`)].map(([heading, alike]) => [
      el("h5", heading),
      el(
        "ul.options",
        alike.map((move) => moveView(move, take)),
      ),
    ]),
  );
}

/** One entry for each move, over all the ways in which the earlier actions can end. The legal ones come first. */
function merged(positions) {
  const same = grouped(
    positions.flatMap(({ moves }) => moves),
    (move) => JSON.stringify([move.player, move.label, move.action]),
  );
  const entries = [...same.values()].map((moves) => {
    const legal = moves.filter((move) => move.legal).length;
    const certain = moves.every((move) => move.legal !== null);
    const ways = grouped(
      moves.flatMap((move) => move.ways),
      (way) => JSON.stringify(way.action),
    );
    const everywhere = (alike) => alike.length === positions.length && alike.every((way) => way.certain);
    return {
      ...moves[0],
      standing: legal === positions.length ? CAN : legal || !certain ? MAYBE : CANNOT,
      reasons: [
        legal > 0 && legal < positions.length && "only in some outcomes",
        ...new Set(moves.map((move) => move.because)),
      ],
      ways: [...ways.values()].map((alike) => ({ action: alike[0].action, certain: everywhere(alike) })),
    };
  });
  const rank = (move) => [CAN, MAYBE, CANNOT].indexOf(move.standing);
  return entries.sort((a, b) => rank(a) - rank(b));
}

function moveView({ label, action, standing, reasons, ways }, take) {
  const content = el(
    "span",
    capital(label),
    reasons.filter(Boolean).map((text) => el("small", capital(text))),
  );
  if (standing === CANNOT)
    return el(
      "li",
      el(
        "div.option.illegal",
        content,
        button("plain", "Add anyway", () => take(action)),
      ),
    );
  // An unseen card has no name to put in an action.
  if (!Object.keys(action).length) return el("li", el("div.option", content));
  const wayView = (way) => {
    const text = el("span", actionText(way.action), !way.certain && el("small", "Only in some outcomes"));
    return el(
      "li",
      button("option", text, () => take(way.action)),
    );
  };
  const wayList = () => paged(el("ul.options"), ways, wayView, WAYS_A_PAGE);
  // An attack or a block can't be left open.
  if ((action.attack ?? action.block)?.length === 0) return el("li", wayList());
  return el(
    "li",
    button("option", content, () => take(action)),
    ways.length > 1 && fold(`Or pick one of ${ways.length} ways`, wayList),
  );
}

function moveOn() {
  const content = field("To the next", select("step", STEPS, "end", { autofocus: true }));
  formDialog("Move on", content, (form) => add({ advance: form.get("step") }), { submit: "Add" });
}

/** Each copy of each permanent of these players, and each card that they cast. Known creatures come first. */
function permanentsOf(players) {
  const listed = players.flatMap(({ parts }) => parts.battlefield ?? []);
  const isCreature = (entry) => cards.get(entry.card)?.is.includes("creature") ?? true;
  const copies = (entry) => Array(Math.min(Number(entry.count) || 1, 20)).fill(nameOf(entry));
  const cast = (scenario.settings.actions ?? []).filter(
    ({ cast, by }) => cast && players.some(({ name }) => name === (by ?? name)),
  );
  return {
    likely: listed.filter(isCreature).flatMap(copies),
    others: [...listed.filter((entry) => !isCreature(entry)).flatMap(copies), ...cast.map((action) => action.cast)],
  };
}

function declare(kind, players, otherKey, choices) {
  const { likely, others } = permanentsOf(players);
  const row = (name) =>
    field(name, select("choice", [["", `doesn't ${kind}`], ...choices.map((other) => [other, `${kind}s ${other}`])]));
  const content = [
    likely.length ? el("div.grid", likely.map(row)) : el("p.note", "No creature is listed for this."),
    others.length > 0 && el("details", el("summary", "Other cards"), el("div.grid", others.map(row))),
  ];
  function save(form) {
    const chosen = form.getAll("choice");
    add({
      [kind]: [...likely, ...others]
        .map((card, place) => ({ card, [otherKey]: chosen[place] }))
        .filter((item) => item[otherKey]),
    });
  }
  formDialog(capital(kind), content, save, { submit: "Declare" });
}

const sides = () =>
  [true, false].map((active) => scenario.players.filter(({ name }) => (name === activePlayer()) === active));

function declareAttack() {
  const [attacking, defending] = sides();
  const attackable = (entry) => cards.get(entry.card)?.is.some((type) => ["planeswalker", "battle"].includes(type));
  const permanents = scenario.players.flatMap(({ parts }) => parts.battlefield ?? []).filter(attackable);
  declare("attack", attacking, "defender", [...defending.map(({ name }) => name), ...permanents.map(nameOf)]);
}

function declareBlock() {
  const [attacking, defending] = sides();
  const attack = scenario.settings.actions?.findLast((action) => action.attack)?.attack;
  const attackers = attack ? [attack].flat().map((item) => item.card ?? item) : permanentsOf(attacking).likely;
  declare("block", defending, "blocks", [...new Set(attackers)]);
}
