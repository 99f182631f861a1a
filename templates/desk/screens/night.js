// Running the night on screen: all that a scene needs is in view, and the rest is one press away.
import { h, isTyping, redraw } from "../dom.js";
import { heatPanel, pursePanel } from "../night/stakes.js";
import { beatPanel, stripsPanel } from "../night/story.js";
import { Table } from "../night/table.js";
import { address, go, setAddress } from "../router.js";
import { button } from "../widgets/controls.js";
import { problemList } from "../widgets/messages.js";

// The packet's pages by their anchors, each with a shorter name and a key.
const PAGES = {
  since: ["Since last time", "L"],
  night: ["Plot", "P"],
  venue: ["House", "H"],
  boss: ["Boss", "B"],
  tables: ["Crowd and checks", "C", "patrons"],
  fight: ["Stat blocks", "S"],
  endings: ["Bust and cage", "E"],
  "map-plan": ["Map", "M"],
  "map-key": ["Key", "K"],
};

/** @type {import("../router.js").Screen} */
export async function show(main, { query, signal }) {
  if (!query.get("house")) return go(address("tonight"));
  const table = new Table({
    house: query.get("house") ?? "",
    night: query.get("night") ?? "",
    day: query.get("day") ?? "",
  });
  const [beat, strips, heat] = [beatPanel(table), stripsPanel(table), heatPanel(table)];
  const head = h("header", { class: "night-head" });
  const shelf = h("nav", { class: "look-up", "aria-label": "The packet’s pages" });
  const notes = h("div");
  const pages = () =>
    table.night.pages.map(([anchor, title]) => [
      PAGES[anchor]?.[0] ?? title,
      PAGES[anchor]?.[1],
      PAGES[anchor]?.[2] ?? anchor,
    ]);

  table.panels.push(() => {
    const { title, night, isLogged, problems } = table.night;
    redraw(
      head,
      h("div", {}, h("p", { class: "kicker" }, `Night ${night}`), h("h1", {}, title)),
      button("Undo", () => table.undo(), { icon: "undo", kind: "bare", off: !table.canUndo }),
      h(
        "a",
        { class: "button", href: address(isLogged ? "ledger" : ["ledger", "log"], isLogged ? {} : table.visit) },
        isLogged ? "It is in the ledger" : "End the night",
      ),
    );
    redraw(
      shelf,
      pages().map(([label, key, anchor]) => button(label, () => table.lookUp(anchor), { key })),
    );
    redraw(notes, problemList(problems));
  });
  const scene = h("div", { class: "scene" }, beat.element, strips.element, heat.crib);
  table.element.append(
    head,
    shelf,
    notes,
    h("div", { class: "night-grid" }, scene, h("div", { class: "stakes" }, heat.element, pursePanel(table))),
  );
  await table.load();
  if (signal.aborted) return;
  setAddress(address("night", table.visit));
  main.append(table.element);

  table.element.addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href") ?? "";
    if (!/^#[^/]/.test(href)) return;
    event.preventDefault();
    table.lookUp(href.slice(1));
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event) || event.altKey) return;
    const key = event.key.toUpperCase();
    const page = pages().find(([, its]) => its === key);
    if (event.ctrlKey || event.metaKey) {
      if (key === "Z") table.undo();
    } else if (page) table.lookUp(page[2]);
    else if (key === "N") beat.next();
    else if (/^[1-9]$/.test(key)) strips.step(Number(key) - 1, 1);
    else if (key === "+" || key === "=") heat.step(1);
    else if (key === "-") heat.step(-1);
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("content-changed", () => table.load(), { signal });
  addEventListener("storage", () => table.draw(), { signal });
}
