// The choices that lead to each outcome, as a tree.
import { el, grouped, paged } from "./dom.js";

const BRANCHES_A_PAGE = 12;

/** `groups` have a `number` and an `outcome`. `pin` is given the items to add to the scenario's `choose`. */
export function choiceTree(groups, pin) {
  const lines = groups.map(({ number, outcome }) => ({
    number,
    moments: [...grouped(outcome.choices, (choice) => choice.moment).values()],
  }));
  return branches(lines, 0, [], pin);
}

function branches(lines, depth, pins, pin) {
  const ways = [...grouped(lines, (line) => JSON.stringify(line.moments[depth]?.map(wording) ?? [])).values()];
  if (ways.length === 1 && lines[0].moments[depth]) return branches(lines, depth + 1, pins, pin);
  const draw = (way) => {
    const choices = way[0].moments[depth] ?? [];
    const path = [...pins, choices.map(wording)];
    const pinnable = pin && choices.length > 0;
    const content = [
      el("span.what", choices.length ? choices.map(said) : "Nothing more is chosen"),
      way.length === 1 && el("span.leads", `Outcome ${way[0].number}`),
      pinnable && el("span.pin", "Pin"),
    ];
    return el(
      "li",
      pinnable ? el("button.choice", { type: "button", onclick: () => pin(path) }, content) : el("div.choice", content),
      way.length > 1 && choices.length > 0 && branches(way, depth + 1, path, pin),
    );
  };
  return paged(el("ul.tree"), ways, draw, BRANCHES_A_PAGE);
}

const wording = (choice) => `${choice.by} chooses ${choice.text}`;

export const said = ({ by, text }) =>
  el("span.said", el("b", by === "chance" ? "By chance:" : by), by === "chance" ? " " : " chooses ", text);
