// What happens: the list of actions and pinned choices, and the dialog that changes an action.
import { STEPS } from "./board.js";
import { button, capital, el } from "./dom.js";
import { checkbox, field, formDialog, input, number, select } from "./forms.js";
import { pickAction } from "./picker.js";
import { edit, isOn, listed, namesIn, playerNames, put, remove, scenario } from "./state.js";

function text(value) {
  if (Array.isArray(value)) return `[${value.map(text).join(", ")}]`;
  if (typeof value !== "object" || !value) return String(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `${key}: ${text(item)}`)
    .join(", ")}}`;
}

const stepName = (step) => STEPS.find((known) => known[0] === step)?.[1] ?? text(step);
const isResponse = (action) => Boolean(action.respond) && action.respond !== "false";

function declared(items, verb, key) {
  const names = listed(items).map((item) => (item?.[key] ? `${item.card} ${verb} ${item[key]}` : (item?.card ?? item)));
  return names.join(", ") || "nothing";
}

export function actionText(action) {
  if ("attack" in Object(action)) return `Attack with ${declared(action.attack, "at", "defender")}`;
  if ("block" in Object(action)) return `Block with ${declared(action.block, "on", "blocks")}`;
  if (action?.pause) return "Stop, with the stack as it is";
  if (action.advance) {
    const { step = action.advance, turn } = action.advance;
    return `Move on to: ${stepName(step)}${turn ? ` of turn ${turn}` : ""}`;
  }
  const kind = ["cast", "activate", "play", "special"].find((key) => action[key]);
  if (!kind) return text(action);
  const details = [
    action.by && `by ${action.by}`,
    isResponse(action) && "in response",
    action.ability ?? (action.line && `line ${action.line}`),
    action.x && `X = ${action.x}`,
    action.modes && `mode ${listed(action.modes).join(" and ")}`,
    listed(action.with).length > 0 && `with ${listed(action.with).join(" and ")}`,
    action.pay && "mana taken as paid",
  ].filter(Boolean);
  const what = kind === "special" ? `${action.special} ${action.card}` : `${kind} ${action[kind]}`;
  const targets = listed(action.targets).join(", ");
  return [capital(what), targets && ` → ${targets}`, details.length > 0 && el("small", details.join(" · "))];
}

export function actionsView() {
  const { settings } = scenario;
  const item = (key, place, content) =>
    el(
      "li",
      content,
      button("icon", "×", () => edit(() => remove(settings, key, place)), { "aria-label": "Remove" }),
    );
  const actionRow = (action, place) =>
    item(
      "actions",
      place,
      action.cast || action.activate
        ? button("action", actionText(action), () => editAction(action), { title: "Targets, X and modes" })
        : el("span.action", actionText(action)),
    );
  const pinRow = (pin, place) => item("choose", place, el("span.action", listed(pin).map(text).join(", ")));
  const expectationRow = (expected, place) => item("expect", place, el("code.action", text(expected)));
  return [
    settings.actions?.length > 0 && el("ol.actions", settings.actions.map(actionRow)),
    button("primary", "+ Add an action", pickAction, { "data-key": "add action" }),
    settings.choose?.length > 0 && [el("h5", "Pinned choices"), el("ul.actions.pins", settings.choose.map(pinRow))],
    settings.expect?.length > 0 && [el("h5", "Expectations"), el("ul.actions", settings.expect.map(expectationRow))],
  ];
}

function editAction(action) {
  const spells = scenario.settings.actions.map((other) => other.cast).filter(Boolean);
  const things = [...new Set([...playerNames(), ...namesIn("battlefield", "graveyard", "exile"), ...spells])];
  const targetField = (name, place) => field(`Target ${place + 1}`, select("target", [["", "—"], ...things], name));
  const targets = el("div.grid", [...listed(action.targets), ""].map(targetField));
  targets.addEventListener("change", () => {
    if (targets.lastChild.lastChild.value) targets.append(targetField("", targets.childElementCount));
  });
  const content = [
    el("p.note", "Whatever you leave blank is tried in every legal way. If you give one target, give them all."),
    targets,
    el(
      "div.grid",
      field("Player", select("by", [["", "whoever has the card"], ...playerNames()], action.by)),
      field("X", number("x", action.x)),
      field("Modes", input("modes", listed(action.modes).join(", "), { placeholder: "1, 3" })),
      action.cast && field("Optional costs", input("with", listed(action.with).join(", "), { placeholder: "kicker" })),
    ),
    el(
      "div.row",
      checkbox("respond", "In response", isResponse(action)),
      checkbox("pay", "Take the mana as paid", Boolean(action.pay)),
    ),
  ];
  const save = (form) =>
    edit(() => {
      const words = (key) =>
        (form.get(key) ?? "")
          .split(",")
          .map((word) => word.trim())
          .filter(Boolean);
      const lists = { targets: form.getAll("target").filter(Boolean), modes: words("modes"), with: words("with") };
      for (const [key, items] of Object.entries(lists)) {
        // An empty list that the scenario gave means "none", which isn't the same as leaving it open.
        if (items.length || listed(action[key]).length) put(action, key, items);
      }
      for (const key of ["by", "x"]) put(action, key, form.get(key));
      put(action, "pay", form.has("pay") && "free");
      put(
        action,
        "respond",
        form.has("respond") && (isResponse(action) && !isOn(action.respond) ? action.respond : true),
      );
    });
  formDialog(action.cast ? `Cast ${action.cast}` : `Activate ${action.activate}`, content, save);
}
