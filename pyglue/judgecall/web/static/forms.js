// The fields and form dialogs that the editors share.
import { button, capital, dialog, el } from "./dom.js";

export const field = (label, control) => el("label.field", el("span", label), control);
export const input = (name, value, attributes = {}) => el("input", { name, value, autocomplete: "off", ...attributes });
export const number = (name, value, attributes = {}) => input(name, value, { type: "number", min: 0, ...attributes });

export const checkbox = (name, label, checked) =>
  el("label.check", el("input", { type: "checkbox", name, checked }), label);

/** Options are values or [value, label]. A current value that isn't among them is kept. */
export function select(name, options, current = "", attributes = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  if (current && !pairs.some(([value]) => value === current)) pairs.push([current, current]);
  const draw = ([value, label]) => el("option", { value, selected: value === current }, label);
  return el("select", { name, ...attributes }, pairs.map(draw));
}

/** `save` gets the FormData. If it throws, the dialog stays open with the message. */
export function formDialog(title, content, save, { submit = "Save", discard } = {}) {
  return dialog(title, (close) => {
    const problem = el("p.problem", { role: "alert" });
    async function onsubmit(event) {
      event.preventDefault();
      try {
        await save(new FormData(event.target));
        close();
      } catch (error) {
        problem.textContent = capital(error.message);
      }
    }
    const onremove = () => {
      close();
      discard();
    };
    const buttons = el("footer", discard && button("danger", "Remove", onremove), el("button.primary", submit));
    return el("form", { onsubmit }, content, problem, buttons);
  });
}

/** Rows of a kind and a number, with a blank one to add to. */
export function counterFields(counters, kinds) {
  const row = ([kind, count]) =>
    el(
      "div.pair",
      input("counter kind", kind, { list: "counter-kinds", "aria-label": "Kind of counter" }),
      number("counter count", count, { placeholder: "0", "aria-label": `Number of ${kind || "such"} counters` }),
    );
  const given = Object.entries(counters ?? {});
  const rows = el("div.pairs", [...given, ...(given.length ? [] : [[kinds[0], ""]])].map(row));
  return el(
    "fieldset",
    el("legend", "Counters"),
    rows,
    el(
      "datalist",
      { id: "counter-kinds" },
      kinds.map((kind) => el("option", kind)),
    ),
    button("plain", "+ Another kind", () => rows.append(row(["", ""]))),
  );
}

export function countersIn(form) {
  const counts = form.getAll("counter count");
  const pairs = form.getAll("counter kind").map((kind, place) => [kind.trim(), counts[place]]);
  return Object.fromEntries(pairs.filter(([kind, count]) => kind && count !== ""));
}
