// The ledger, and the journal that it is reckoned from.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { refillForm, showForm } from "../night/journal-form.js";
import { address, setAddress, showScreen } from "../router.js";
import { button, editionSwitcher, field, select } from "../widgets/controls.js";
import { pickDialog } from "../widgets/line-dialogs.js";
import { problemList, problemsOf, sayUndoable } from "../widgets/messages.js";
import { paperView } from "../widgets/paper.js";
import { pageSetup, printButtons } from "../widgets/printing.js";

/** @type {import("../router.js").Screen} */
export async function show(main, route) {
  if (route.parts[0] === "log") return showForm(main, route);
  const { query, signal } = route;
  const journal = await ask("ledger/entries");
  const onChange = async () =>
    JSON.stringify(await ask("ledger/entries")) === JSON.stringify(journal) ? set({}) : showScreen();
  addEventListener("content-changed", onChange, { signal });
  const chosen = {
    world: query.get("world") ?? journal.worlds[0]?.[0],
    day: query.get("day") ?? "",
    edition: query.get("edition") ?? "",
  };
  const view = paperView("The ledger");
  const faults = h("div", { role: "alert" });
  if (!journal.entries.length) return main.append(nothingYet());

  /** @param {Partial<typeof chosen>} change */
  async function set(change) {
    if (!journal.entries.length) return;
    Object.assign(chosen, change);
    view.element.ariaBusy = "true";
    try {
      const { paper } = await ask("ledger/page", { ...pageSetup(), ...chosen });
      if (signal.aborted) return;
      setAddress(address("ledger", chosen));
      view.show(paper);
      fill(faults);
    } catch (error) {
      fill(faults, problemList(problemsOf(error)));
    }
    view.element.ariaBusy = "false";
  }

  async function recordBetween() {
    const { houses } = await ask("tonight/houses");
    const open = (/** @type {string} */ house) =>
      (location.hash = address(["ledger", "log"], { house, day: chosen.day, between: "yes" }));
    if (houses.length === 1) open(houses[0][0]);
    else
      pickDialog(
        "At which house?",
        houses.map(([key, text]) => ({ key, text })),
        open,
      );
  }

  const day = h("input", {
    type: "number",
    min: 1,
    value: chosen.day || journal.day,
    onchange: () => set({ day: day.value }),
  });
  const tools = h(
    "div",
    { class: "tools" },
    journal.worlds.length > 1 &&
      field(
        "World",
        select(journal.worlds, chosen.world, (world) => set({ world })),
      ),
    field("Reckoned to day", day),
    editionSwitcher(chosen.edition, (edition) => set({ edition })),
    h(
      "p",
      { class: "row" },
      printButtons("ledger/page", () => chosen),
    ),
    button("Record a payment or favour", recordBetween, { icon: "pen" }),
    h(
      "details",
      {},
      h("summary", {}, `The journal (${journal.entries.length})`),
      h("ul", { class: "entries" }, journal.entries.map(entryRow)),
    ),
  );
  main.append(h("div", { class: "bench" }, tools, h("div", { class: "page-holder" }, faults, view.element)));
  await set({});
}

/** @param {{venue: string, house: string, night: number, day: number, ending: string, canGo: boolean}} entry */
function entryRow({ venue, house, night, day, ending, canGo }) {
  const when = `Day ${day}, ${night ? `night ${night}` : "between nights"}`;
  async function takeBack() {
    const { undo } = await ask("ledger/take-back", { venue, night });
    refillForm(venue, night, day);
    await showScreen();
    sayUndoable("That is taken out of the journal.", undo).focus();
  }
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, house), h("small", {}, when, ending && `. ${ending}`)),
    canGo && button(`Take back ${house}, ${when}`, takeBack, { icon: "bin", kind: "bare" }),
  );
}

function nothingYet() {
  return h(
    "div",
    { class: "leaf" },
    h("header", { class: "masthead" }, h("h1", {}, "The ledger")),
    h(
      "div",
      { class: "empty" },
      h(
        "p",
        { class: "lead" },
        "No night has been played yet. After one, the party’s debts, bans, favours and grudges are reckoned here.",
      ),
      h("a", { class: "button primary", href: address("tonight") }, "Go to tonight"),
    ),
  );
}
