// Keeps the board, the YAML, the address and the answer in step.
import { actionsView } from "./actions.js";
import { answerView, headline } from "./answer.js";
import { get, latestOnly, post } from "./api.js";
import { boardView, redraw } from "./board.js";
import { button, capital, dialog, el, fill } from "./dom.js";
import { showGallery } from "./gallery.js";
import { append, asJson, changes, edit, put, replaceScenario, scenario } from "./state.js";

const EMPTY = "players:\n  Alice: {}\n  Bob: {}\n";
const TYPING_PAUSE_MS = 350;
const FEATURED = 3;
const byId = (id) => document.getElementById(id);
const [yaml, answer, status, title] = ["yaml", "answer", "status", "title"].map(byId);
const nextSignal = latestOnly();
let timer;

function draw() {
  title.value = scenario.settings.title ?? "";
  redraw(byId("board"), boardView());
  redraw(byId("actions"), actionsView());
}

function show(tone, words, content) {
  answer.setAttribute("aria-busy", "false");
  status.className = tone;
  status.textContent = words;
  fill(answer, content);
}

function showProblem(error) {
  if (error.name === "AbortError") return;
  show("unsure", "No answer", el("section.verdict.unsure", el("h2", "No answer"), el("p", capital(error.message))));
}

/** Marks the answer as out of date at once, and runs `work` unless something else changes first. */
function update(work, delay = 0) {
  const signal = nextSignal();
  answer.setAttribute("aria-busy", "true");
  status.className = "";
  status.textContent = "Working it out…";
  clearTimeout(timer);
  timer = setTimeout(() => work(signal).catch(showProblem), delay);
}

async function solve(signal) {
  if (yaml.value === EMPTY) return show("", "", welcomeView());
  const record = await post("solve", { scenario: yaml.value, layers: true }, signal);
  show(...headline(record), answerView(record, pin));
}

/** `choose` can't name every choice, and one that it misses would make a legal scenario look illegal. */
function pin(items) {
  update(async (signal) => {
    const settings = { ...scenario.settings };
    append(settings, "choose", ...items);
    const trial = await post("solve", { scenario: asJson({ ...scenario, settings }) }, signal);
    if (trial.verdict !== "illegal") return edit(() => (scenario.settings = settings));
    dialog("This choice can't be pinned", () =>
      el("p", "It is a legal choice, but a pin has no way to single it out."),
    );
    await solve(signal);
  });
}

/** Each edit is an entry in the history, so that Back undoes it. */
function remember() {
  const hash = yaml.value === EMPTY ? "" : `#${new URLSearchParams({ yaml: yaml.value })}`;
  if (hash !== location.hash) history.pushState(null, "", hash || location.pathname);
}

function readYaml(delay) {
  // Until the text has been read, an edit to the board would overwrite it.
  byId("builder").inert = true;
  update(async (signal) => {
    remember();
    const reading = post("convert", { scenario: yaml.value }, signal);
    reading.catch((error) => error.name === "AbortError" || (byId("source").open = true));
    const found = await reading;
    if (found.length > 1)
      throw new Error("the text has several scenarios. Keep one, or use Open to choose from a file.");
    replaceScenario(found[0]);
    draw();
    byId("builder").inert = false;
    await solve(signal);
  }, delay);
}

function load(text) {
  yaml.value = text;
  readYaml(0);
}

changes.addEventListener("edit", ({ detail }) => {
  if (detail.redraw) draw();
  const work = async (signal) => {
    [{ yaml: yaml.value }] = await post("convert", { scenario: asJson() }, signal);
    remember();
    await solve(signal);
  };
  update(work, detail.redraw ? 0 : TYPING_PAUSE_MS);
});

const openExample = ({ id }) => get(`examples/${id}`).then((example) => load(example.yaml), showProblem);

function welcomeView() {
  const featured = el("ul.options");
  const offer = (example) =>
    el(
      "li",
      button("option", example.title, () => openExample(example)),
    );
  const questions = (all) => all.filter((example) => example.title.endsWith("?")).slice(0, FEATURED);
  // This may fail long after the welcome has gone, so it mustn't replace an answer.
  get("examples").then((all) => fill(featured, questions(all).map(offer)), console.error);
  return el(
    "section.welcome",
    el("h2", "What happens if…?"),
    el(
      "ol",
      el("li", "Add the cards that matter to the board."),
      el("li", "Add an action: cast, activate, attack."),
      el("li", "Read every legal outcome here, with its rules."),
    ),
    el("h5", "Or try one of these"),
    featured,
  );
}

async function openFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
  const found = await post("convert", { scenario: text }).catch(() => []);
  if (found.length < 2) return load(text);
  const items = found.map((one, place) => ({
    title: one.settings.title ?? `Scenario ${place + 1}`,
    topic: "",
    text: one.yaml,
  }));
  showGallery(file.name, items, (item) => load(item.text));
}

function download() {
  const href = URL.createObjectURL(new Blob([yaml.value], { type: "application/yaml" }));
  el("a", { href, download: `${title.value.slice(0, 60).trim() || "scenario"}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function share() {
  const link = el("input", { value: location.href, readonly: true, autofocus: true, "aria-label": "Link" });
  const copied = el("b");
  dialog("Share", () => [
    link,
    el("p.note", copied, "The scenario is in the link. It opens wherever judgecall serves at this address."),
  ]);
  link.select();
  navigator.clipboard?.writeText(location.href).then(
    () => (copied.textContent = "Copied. "),
    () => {},
  );
}

const loadAddress = () => load(new URLSearchParams(location.hash.slice(1)).get("yaml") ?? EMPTY);

yaml.addEventListener("input", () => readYaml(TYPING_PAUSE_MS));
title.addEventListener("input", () => edit(() => put(scenario.settings, "title", title.value), false));
status.addEventListener("click", () => answer.scrollIntoView());
// On a phone, the status floats over the board for as long as the answer is out of sight.
new IntersectionObserver(([seen]) => status.toggleAttribute("data-needless", seen.isIntersecting), {
  rootMargin: "0px 0px -120px",
}).observe(answer);
byId("new").addEventListener("click", () => load(EMPTY));
byId("examples").addEventListener("click", () =>
  get("examples").then((all) => showGallery("Examples", all, openExample), showProblem),
);
byId("open").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await openFile(target.files[0]);
  target.value = "";
});
byId("download").addEventListener("click", download);
byId("share").addEventListener("click", share);
addEventListener("popstate", loadAddress);
loadAddress();
