// Shows the records that `--html` wrote into the file.
import { answerView, headline } from "./answer.js";
import { el, fill, fold, grouped, paged, plural } from "./dom.js";

const records = [...document.querySelectorAll('script[type="application/json"]')].map((node) => JSON.parse(node.text));
const counts = [...grouped(records, (record) => record.verdict)].map(([name, alike]) => `${alike.length} ${name}`);

function recordView(record) {
  const [tone, words] = headline(record);
  const summary = [
    el(`span.badge.${tone}`, words),
    el("b", record.title || "(untitled)"),
    el("span.note", `${record.file}:${record.line}`),
  ];
  return fold(summary, () => answerView(record), records.length === 1);
}

const fine = (record) => ["holds", "solved"].includes(record.verdict);
fill(
  document.querySelector("main"),
  !document.getElementById("finished") &&
    el("p.verdict.unsure", "The run stopped early, so these aren't all its results."),
  el("h2", `${plural(records.length, "scenario")}: ${counts.join(", ")}`),
  paged(
    el("div.records"),
    records.toSorted((a, b) => fine(a) - fine(b)),
    recordView,
    500,
  ),
);
