// A searchable list of scenarios to open: the library's, or those of a file.
import { button, capital, dialog, el, fill, paged } from "./dom.js";

/** Each item has a `title` and a `topic`. */
export function showGallery(heading, items, open) {
  dialog(heading, (close) => {
    const results = el("div.scrolling");
    const search = el("input", {
      type: "search",
      placeholder: "Search",
      "aria-label": "Search",
      autofocus: true,
      oninput: show,
    });
    function itemView(item) {
      const choose = () => {
        close();
        open(item);
      };
      return el(
        "li",
        button("option", [el("span", item.title), item.topic && el("span.tag", capital(item.topic))], choose),
      );
    }
    function show() {
      const words = search.value.toLowerCase().split(/\s+/);
      const found = items.filter((item) =>
        words.every((word) => `${item.topic} ${item.title}`.toLowerCase().includes(word)),
      );
      fill(
        results,
        found.length ? paged(el("ul.options"), found, itemView, 100) : el("p.note", "No title has those words."),
      );
    }
    show();
    return [search, results];
  });
}
