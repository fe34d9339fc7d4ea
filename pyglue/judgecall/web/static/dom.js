// Builds elements. Strings only ever become text nodes and attribute values, never markup.

/** `el("p.note", {title: "x", onclick}, ...children)`. The attributes can be left out; falsy children are dropped. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function button(style, label, onclick, attributes = {}) {
  return el(`button.${style}`, { type: "button", onclick, ...attributes }, label);
}

/** Shows a modal dialog, whose content `build` makes from the function that closes it. */
export function dialog(title, build, onclose = () => {}) {
  const node = el("dialog", { "aria-label": title });
  const close = () => node.close();
  node.addEventListener("close", () => {
    node.remove();
    onclose();
  });
  node.addEventListener("mousedown", (event) => event.target === node && close());
  const heading = el("header", el("h2", title), button("icon", "×", close, { "aria-label": "Close" }));
  document.body.append(fill(node, el("div.sheet", heading, build(close))));
  node.showModal();
  return node;
}

/** A disclosure whose content is made when it is first opened. */
export function fold(summary, build, open = false) {
  const node = el("details", { open }, el("summary", summary));
  const complete = () => node.open && node.childElementCount === 1 && node.append(build());
  node.addEventListener("toggle", complete);
  complete();
  return node;
}

/** Puts `items` into `list` a page at a time. */
export function paged(list, items, draw, size) {
  let shown = 0;
  const more = button("plain.more", "", () => extend());
  function extend() {
    list.append(...items.slice(shown, shown + size).map((item) => draw(item)));
    shown += size;
    more.textContent = `Show more (${(items.length - shown).toLocaleString()} left)`;
    more.hidden = shown >= items.length;
  }
  extend();
  return el("div", list, more);
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (count, word, ending = "s") => `${count.toLocaleString()} ${word}${count === 1 ? "" : ending}`;
