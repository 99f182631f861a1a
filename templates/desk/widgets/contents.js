// The content as a book's list of contents, by pack, with a search.
import { fill, h } from "../dom.js";
import { field } from "./controls.js";

/**
 * What `Shelved` in generator/use_cases/writing/shelves.py holds.
 * @typedef {object} Shelved
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string} summary
 * @property {string} shelf
 * @property {string} topic
 * @property {boolean} is_own
 * @property {boolean} is_helper
 * @property {boolean} is_secret
 * @property {boolean} has_page
 * @property {string} dice
 * @property {string} words
 */

/** In the order in which they are listed. @type {Record<string, string>} */
const KINDS = {
  pack: "The book",
  game: "Games",
  rule: "Rules",
  table: "Tables",
  aid: "Cards, mats and props",
  sheet: "Sheets",
  preset: "Presets",
  plot: "Plots",
  layout: "Page layouts",
  narration: "Sentences",
};

/** @param {string} text */
function folded(text) {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/**
 * @param {Shelved[]} items
 * @param {(item: Shelved) => HTMLElement} opener  makes the link or button, with the item's title in it
 * @param {{label: string, typed?: string, unfolded?: string, onSearch?: (typed: string) => unknown}} search
 *   `unfolded` is a shelf whose helpers are in view from the start
 */
export function contents(items, opener, { label, typed = "", unfolded, onSearch }) {
  const box = h("input", { type: "search", value: typed, autocomplete: "off" });
  const count = h("p", { class: "soft", role: "status" });
  const list = h("div", {});
  const hasKinds = items.some((item) => item.kind !== items[0].kind);
  const texts = new Map(items.map((item) => [item, folded(`${item.title} ${item.summary} ${item.words}`)]));

  /** @param {Shelved} item */
  function line(item) {
    const notes = [item.is_secret && "GM", item.is_own && item.shelf !== items[0].shelf && "yours", item.dice];
    return h("li", {}, opener(item), h("small", {}, notes.filter(Boolean).join(" · ")));
  }

  /** @param {Shelved[]} members */
  function byKind(members) {
    return Object.entries(KINDS).flatMap(([kind, heading]) => {
      const lines = members.filter((item) => item.kind === kind).map(line);
      return lines.length ? [hasKinds && h("h3", {}, heading), h("ul", { class: "contents" }, lines)] : [];
    });
  }

  /** Helpers are many, and a title such as "Ranks" says little by itself. @param {Shelved[]} members */
  function byTopic(members) {
    const topics = Map.groupBy(members, (item) => item.topic);
    // The largest first, since those hold the tables that are worth rolling alone.
    const size = (/** @type {string} */ topic) => topics.get(topic).reduce((sum, item) => sum + item.words.length, 0);
    return [...topics.keys()]
      .toSorted((one, other) => size(other) - size(one))
      .flatMap((topic) => [h("h3", {}, topic), h("ul", { class: "contents" }, topics.get(topic).map(line))]);
  }

  /** @param {Shelved[]} members @param {boolean} isSearch */
  function shelf(members, isSearch) {
    const helpers = members.filter((item) => item.is_helper && !item.is_own && !isSearch);
    const summary = h("summary", {}, `${helpers.length} more, behind the sheets and games`);
    return h(
      "section",
      {},
      h("h2", {}, members[0].shelf),
      byKind(members.filter((item) => !helpers.includes(item))),
      helpers.length > 0 &&
        h("details", { open: members[0].shelf === unfolded }, summary, hasKinds ? byKind(helpers) : byTopic(helpers)),
    );
  }

  function draw() {
    const words = folded(box.value).split(/\s+/).filter(Boolean);
    const named = items.filter((item) => words.every((word) => folded(item.title).includes(word)));
    // Rows and summaries are searched only if no title will do.
    const found = named.length ? named : items.filter((item) => words.every((word) => texts.get(item).includes(word)));
    const shelves = Map.groupBy(found, (item) => item.shelf);
    fill(
      list,
      [...shelves.values()].map((members) => shelf(members, words.length > 0)),
    );
    fill(count, words.length > 0 && (found.length ? `${found.length} found.` : "Nothing has those words."));
  }

  box.addEventListener("input", () => {
    draw();
    onSearch?.(box.value);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !box.value.trim()) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (list.querySelector("li > *"))?.click();
  });
  draw();
  return h("div", { class: "shelves" }, field(label, box), count, list);
}

/** @param {string} title @param {string} lead */
export function masthead(title, lead) {
  return h("header", { class: "masthead" }, h("h1", {}, title), h("p", { class: "lead" }, lead));
}
