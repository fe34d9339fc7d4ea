// A record of `solve` or `check`: the verdict, then the outcomes, the choices and the steps.
import { button, capital, dialog, el, fold, grouped, paged, plural } from "./dom.js";
import { choiceTree, said } from "./choices.js";
import { ZONES, counterTags, tile } from "./tiles.js";

const OUTCOMES_A_PAGE = 8;
const HEADLINES = {
  holds: ["good", "It holds"],
  fails: ["bad", "It fails"],
  unchecked: ["unsure", "Nothing was checked"],
  illegal: ["bad", "That isn't legal"],
  unsupported: ["unsure", "Unsupported"],
  limit: ["unsure", "The search was cut short"],
  invalid: ["unsure", "The scenario needs mending"],
  fault: ["bad", "judgecall went wrong"],
};
const TONES = { yes: "good", no: "bad" };

/** The tone and the few words that sum a record up. */
export function headline(record) {
  if (record.verdict !== "solved") return HEADLINES[record.verdict];
  const count = plural(record.outcomes.length, "outcome");
  if (record.answers.length !== 1) return ["good", count];
  const [{ answer }] = record.answers;
  return [TONES[answer] ?? "unsure", `${capital(answer)} · ${count}`];
}

export function answerView(record, pin) {
  const groups = folded(record.outcomes ?? []);
  const steps = record.counterexample ?? [];
  return el(
    "div.answer",
    verdictView(record, groups),
    steps.length > 0 && part("Counterexample", "", el("pre", steps.join("\n"))),
    groups.length > 0 && [
      outcomesView(groups),
      groups.length > 1 &&
        part("Choices", `One way to each outcome.${pin ? " Click a choice to pin it." : ""}`, choiceTree(groups, pin)),
      stepsView(groups),
    ],
    (groups.length > 0 || record.verdict === "illegal") &&
      record.rules_edition &&
      el("p.note", `Rule numbers are from the Comprehensive Rules of ${record.rules_edition}.`),
  );
}

const part = (title, hint, ...content) =>
  el("section.part", el("header", el("h3", title), el("p.note", hint)), content);

/** Outcomes that differ only in what was tapped for mana are shown as one. */
function folded(outcomes) {
  const numbered = outcomes.map((outcome, place) => ({ outcome, number: place + 1 }));
  const groups = grouped(numbered, ({ outcome }) => JSON.stringify(outcome.statements_before_paying));
  return [...groups.values()].map((alike) => ({ ...alike[0], others: alike.length - 1 }));
}

function verdictView(record, groups) {
  const [tone, words] = headline(record);
  const { best, outcomes = [], answers = [], dropped_branches: dropped } = record;
  const mark = ({ by, text }, place) => JSON.stringify([by, text, place]);
  const telling = sharedByAtMost(groups.length - 1, groups, (outcome) => outcome.choices.map(mark));
  const deciding = groups.flatMap(({ outcome }) =>
    outcome.choices.filter((choice, place) => telling(mark(choice, place))),
  );
  const choosers = [...new Set(deciding.map((choice) => choice.by))].join(" and ");
  return el(
    `section.verdict.${tone}`,
    el("h2", words),
    record.message && el("p", capital(record.message.replace(/^scenario:(\d+): /, "line $1: "))),
    record.verdict === "solved" &&
      el("p", "Every open choice was tried.", choosers && ` Which one happens is up to ${choosers}.`),
    outcomes.some((outcome) => outcome.open.length > 0) &&
      el("p", "What an outcome leaves open can go in any of the ways that it describes."),
    !record.complete &&
      outcomes.length > 0 &&
      el("p", el("b", `${plural(outcomes.length, "outcome")} found so far. There may be others.`)),
    best?.value != null &&
      el("p", `The ${best.goal} for ${best.quantity} is ${best.value}, in outcome ${best.outcomes.join(", ")}.`),
    answers.map(({ claim, answer, because }) =>
      el(
        "div.claim",
        el(`span.badge.${TONES[answer] ?? "unsure"}`, capital(answer)),
        el(
          "div",
          el("code", claim),
          because.map((text) => el("p", capital(text))),
        ),
      ),
    ),
    dropped > 0 &&
      fold(`${plural(dropped, "branch", "es")} dropped, as a later action was impossible`, () =>
        el(
          "ul",
          record.dropped_because.map((text) => el("li", text)),
        ),
      ),
  );
}

/** The objects of an outcome, with those that are alike counted together. */
function piles(outcome) {
  const shown = outcome.objects.filter((thing) => thing.zone !== "library");
  const alike = grouped(shown, ({ count, layers, ...look }) => JSON.stringify(look));
  return [...alike]
    .map(([look, things]) => {
      const count = things.reduce((sum, thing) => sum + thing.count, 0);
      return { ...things[0], count, things, mark: `${count} ${look}` };
    })
    .sort((a, b) => Boolean(b.pt) - Boolean(a.pt) || a.mark.localeCompare(b.mark));
}

/** Gives a test of whether at most so many outcomes have a mark. */
function sharedByAtMost(most, groups, marksOf) {
  const seen = grouped(
    groups.flatMap(({ outcome }) => [...new Set(marksOf(outcome))]),
    (mark) => mark,
  );
  return (mark) => seen.get(mark).length <= most;
}

function outcomesView(groups) {
  const sentences = (outcome) => outcome.statements_before_paying.map((statement) => statement.sentence);
  const [rare, varying] = [groups.length / 2, groups.length - 1].map((most) => sharedByAtMost(most, groups, sentences));
  // What most outcomes share would bury what sets one apart.
  const telling = (all) => all.filter(all.some(rare) ? rare : varying);
  const differs = sharedByAtMost(groups.length / 2, groups, (outcome) => [
    ...piles(outcome).map((pile) => pile.mark),
    ...outcome.players.map((player) => JSON.stringify(player)),
  ]);
  const draw = ({ outcome, number, others }) =>
    el(
      "article.outcome",
      groups.length > 1 && [
        el("h4", `Outcome ${number}`),
        el(
          "ul.telling",
          telling(sentences(outcome)).map((text) => el("li", text)),
        ),
      ],
      outcome.players.map((player) => sideView(player, piles(outcome), differs)),
      outcome.statements
        .filter(({ subject }) => subject === "left open")
        .map(({ sentence }) => el("p.note", sentence)),
      others > 0 && el("p.note", `And ${others} more, differing only in what was tapped for mana.`),
      fold("In words", () =>
        el(
          "ul",
          outcome.statements.map(({ sentence }) => el("li", sentence)),
        ),
      ),
    );
  const hint = `${groups.length > 1 ? "What sets each apart is marked. " : ""}Click a permanent for its layers.`;
  return part(
    groups.length > 1 ? "Outcomes" : "In the end",
    hint,
    paged(el("div.outcomes"), groups, draw, OUTCOMES_A_PAGE),
  );
}

function sideView(player, all, differs) {
  const mana = player.mana ?? "may have mana";
  const tags = [player.won && "won", player.lost && "lost", mana, ...counterTags(player.counters)];
  const zones = grouped(
    all.filter((pile) => pile.of === player.name),
    (pile) => pile.zone ?? pile.perhaps_in,
  );
  return el(
    "div.side",
    el(
      "header",
      el("b", player.name),
      el(
        `span.totals${differs(JSON.stringify(player)) ? ".differs" : ""}`,
        tags.filter(Boolean).map((text) => el("span.tag", text)),
        `${player.life ?? player.life_between.join(" to ")} life`,
      ),
    ),
    Object.keys(ZONES)
      .filter((zone) => zones.has(zone))
      .map((zone) => [
        zone !== "battlefield" && el("h5", ZONES[zone]),
        el(
          "div.tiles",
          zones.get(zone).map((pile) => pileView(pile, differs(pile.mark))),
        ),
      ]),
  );
}

function pileView(pile, differs) {
  const inPlay = (pile.zone ?? pile.perhaps_in) === "battlefield";
  return tile({
    name: pile.card === "ability" ? capital(pile.called) : pile.card,
    count: pile.count,
    colors: pile.colors ?? [],
    types: pile.is,
    pt: inPlay && pile.pt,
    tapped: pile.tapped,
    tags: [
      pile.id,
      pile.tapped === null && "may be tapped",
      pile.zone === null && "may be gone",
      pile.damage === null && (pile.least_damage ? `${pile.least_damage} or more damage` : "may be damaged"),
      ...counterTags(pile.counters),
      pile.damage > 0 && `${pile.damage} damage`,
      pile.attached_to && `on ${pile.attached_to}`,
      ...["attacking", "blocking", "face_down"].filter((flag) => pile[flag]).map((flag) => flag.replace("_", " ")),
      ...(inPlay ? pile.has : []),
    ],
    differs,
    onclick: inPlay && (() => dialog(`Layers of ${pile.card}`, () => layersView(pile))),
  });
}

function layersView(pile) {
  const accounts = [...grouped(pile.things, (thing) => JSON.stringify(thing.layers)).values()];
  const effectRow = ({ rule, layer, change, source, timestamp }) =>
    stepRow(rule, el("b", `Layer ${layer}: `), `${change}, from ${source}`, timestamp && ` (timestamp ${timestamp})`);
  return [
    el("p", [...pile.is.map(capital), pile.pt].filter(Boolean).join(" ")),
    accounts.map(([{ layers }], place) => [
      accounts.length > 1 && el("h5", place ? "Another of them" : "One of them"),
      !layers && el("p.note", "Its layers weren't worked out."),
      layers?.effects.length === 0 && el("p.note", "No effect changes it."),
      layers?.effects.length > 0 && [
        el("ol.steps", layers.effects.map(effectRow)),
        layers.dependencies.map((text) => el("p.note", capital(text))),
      ],
    ]),
  ];
}

const stepRow = (label, ...content) => el("li", el("span.rule", label), el("span", content));

function stepsView(groups) {
  const list = el("div");
  const show = (group, tab) => {
    for (const other of tabs) other.setAttribute("aria-pressed", other === tab);
    list.replaceChildren(stepList(group.outcome.steps));
  };
  const tabs = groups
    .slice(0, OUTCOMES_A_PAGE)
    .map((group, place) => button("tab", `Outcome ${group.number}`, () => show(group, tabs[place])));
  const menu = el(
    "select",
    { "aria-label": "Outcome", onchange: () => show(groups[menu.selectedIndex]) },
    groups.map(({ number }) => el("option", `Outcome ${number}`)),
  );
  show(groups[0], tabs[0]);
  return part("Steps", "", groups.length > 1 && el("div.row", groups.length > tabs.length ? menu : tabs), list);
}

function stepList(steps) {
  const draw = ({ kind, rule, chooser, text }) => {
    const row = chooser ? stepRow("choice", said({ by: chooser, text })) : stepRow(rule ?? "assumed", capital(text));
    row.dataset.kind = kind;
    return row;
  };
  return steps.length ? paged(el("ol.steps"), steps, draw, 200) : el("p.note", "Nothing happens.");
}
