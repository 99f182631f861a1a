// Browsing and rolling tables.
import { ask } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { address, setAddress, showScreen } from "../router.js";
import { contents, masthead } from "../widgets/contents.js";
import { button, field, select } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { problemList, problemsOf } from "../widgets/messages.js";
import { paperView } from "../widgets/paper.js";
import { pageSetup, printButtons } from "../widgets/printing.js";

const EARLIER_ROLLS = 5;
const ON_SCREEN = `
  .part .flow-2 { columns: auto }
  tr[aria-current] td { background: #fbe9b7; font-weight: bold; box-shadow: 0 1px #1d1a17, 0 -1px #1d1a17 }`;

/** @type {import("../router.js").Screen} */
export async function show(main, { parts: [id], query, signal }) {
  addEventListener("content-changed", showScreen, { signal });
  if (id) return showTable(main, id, query.get("tier") ?? "");
  const { items } = await ask("tables/list");
  const shelves = contents(items, (item) => h("a", { href: address(["tables", item.id]) }, item.title), {
    label: "Find a table, or a word in one",
    typed: query.get("find") ?? "",
    // The tables behind the sheets are the best part of the campaign's own world to browse.
    unfolded: items.find((item) => item.is_helper && !item.is_own)?.shelf,
    onSearch: (find) => setAddress(address("tables", { find })),
  });
  const more = h(
    "p",
    { class: "row" },
    h("a", { class: "button", href: address(["write", "new", "tables"]) }, icon("plus"), "New table"),
    h("a", { class: "button", href: address(["write", "import"]) }, icon("download"), "Import"),
  );
  main.append(h("div", { class: "leaf" }, masthead("Tables", "Choose one, and roll on it."), more, shelves));
}

/** @param {HTMLElement} main @param {string} id @param {string} tier */
async function showTable(main, id, tier) {
  const table = await ask("handouts/about", { id });
  const view = paperView("The table", ON_SCREEN);
  const latest = h("div", { class: "latest", role: "status" });
  const earlier = h("ol", { class: "earlier", "aria-label": "Earlier rolls" });
  const modifier = h("input", { type: "number", placeholder: "0" });
  const total = h("input", { type: "number" });

  async function showPage() {
    view.element.ariaBusy = "true";
    try {
      view.show((await ask("handouts/page", { ...pageSetup(), id, tier, chances: true })).paper);
    } finally {
      view.element.ariaBusy = null;
    }
  }

  /** @param {SubmitEvent} event */
  async function roll(event) {
    event.preventDefault();
    const values = { id, tier, modifier: modifier.value, total: total.value };
    total.value = "";
    latest.ariaBusy = "true";
    let shown;
    try {
      const result = await ask("tables/roll", values);
      shown = resultOf(result);
      light(result);
    } catch (error) {
      shown = problemList(problemsOf(error));
    }
    if (latest.querySelector(".result")) earlier.prepend(h("li", {}, latest.firstChild));
    earlier.children[EARLIER_ROLLS]?.remove();
    fill(latest, shown);
    latest.ariaBusy = null;
  }

  /** With no tier chosen, the page has a grid for each. @param {{row: number, tier: number | null}} result */
  function light(result) {
    const grids = view.root.querySelectorAll(`table[data-table="${CSS.escape(id)}"]`);
    const grid = grids[grids.length > 1 ? table.tiers.indexOf(result.tier) : 0];
    view.root.querySelector("[aria-current]")?.removeAttribute("aria-current");
    grid?.querySelectorAll("tbody tr")[result.row]?.setAttribute("aria-current", "true");
  }

  const tiers = select([["", "Any"], ...table.tiers.map((number) => [number, `${number}`])], tier, (chosen) => {
    tier = chosen;
    setAddress(address(["tables", id], { tier }));
    return showPage();
  });
  const form = h(
    "form",
    { class: "roller", onsubmit: roll },
    button(`Roll ${table.dice}`.trim(), null, { icon: "die", kind: "primary" }),
    h(
      "div",
      { class: "row" },
      table.tiers.length > 0 && field("Tier", tiers),
      field("Add", modifier),
      field("I rolled", total),
    ),
  );
  const tools = h(
    "div",
    { class: "tools" },
    h("a", { class: "back", href: address("tables") }, icon("back"), "All tables"),
    h("h1", { class: "unseen" }, table.title),
    form,
    latest,
    h(
      "p",
      { class: "row" },
      printButtons("handouts/page", () => ({ id, tier })),
      h("a", { class: "button", href: address(["write", "item", id]) }, icon("pen"), "Change it"),
    ),
    earlier,
  );
  main.append(h("div", { class: "bench" }, tools, view.element));
  await showPage();
}

/**
 * @param {{total: number, tier: number | null, cells: string[], columns: string[], more: [string, string][]}} result
 */
function resultOf({ total, tier, cells, columns, more }) {
  const lines = cells.map((cell, at) => [cells.length > 1 ? columns[at] : "", cell]);
  const words = [...lines, ...more].filter(([, text]) => text);
  return h(
    "div",
    { class: "result" },
    h("b", { class: "total" }, String(total).replace("-", "−"), tier && h("small", {}, ` tier ${tier}`)),
    words.map(([label, text]) => h("p", {}, label && h("i", {}, `${capital(label)}: `), text)),
  );
}
