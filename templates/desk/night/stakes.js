// The Heat and the purses.
import { fill, h, redraw } from "../dom.js";
import { button, field } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { problemList, problemsOf } from "../widgets/messages.js";
import { typeset } from "../widgets/paper.js";

/** @param {import("./table.js").Table} table */
export function heatPanel(table) {
  const tracks = h("div");
  const notes = h("div", { class: "crib" });
  const owners = () =>
    table.night.heat.each && table.now.purses.length ? table.now.purses.map(({ name }) => name) : [""];
  const heatOf = (/** @type {string} */ who) =>
    Math.min(table.now.heat[who] ?? table.night.heat.start, table.night.heat.steps.length - 1);

  /**
   * @param {string} who
   * @param {number} heat
   */
  function set(who, heat) {
    if (!table.night.heat.steps[heat]) return;
    table.set({ heat: { ...table.now.heat, [who]: heat }, highest: Math.max(table.now.highest, heat) });
  }

  /** @param {string} who */
  function track(who) {
    const { steps } = table.night.heat;
    const now = steps[heatOf(who)];
    const marks = steps.map(({ band }, heat) => {
      const attributes = {
        type: "button",
        class: band,
        "aria-pressed": String(heat === heatOf(who)),
        "aria-label": `${who} Heat ${heat}`.trim(),
      };
      return h("button", { ...attributes, onclick: () => set(who, heat) }, heat);
    });
    return [
      who && h("h3", {}, who),
      h("p", { class: "track" }, marks),
      h(
        "div",
        { class: `band ${now.band}` },
        h(
          "p",
          {},
          h("b", {}, now.name),
          " ",
          typeset(now.html),
          now.band === "busted" && [" ", h("a", { href: "#endings" }, "What happens now")],
        ),
        now.move && h("p", {}, typeset(now.move)),
      ),
    ];
  }

  const told = h("p", { class: "unseen", role: "status" });
  table.panels.push(() => {
    redraw(tracks, owners().flatMap(track));
    redraw(
      told,
      owners().map((who) => `${who} Heat ${heatOf(who)}, ${table.night.heat.steps[heatOf(who)].name}. `),
    );
    redraw(
      notes,
      table.night.heat.notes.map((html) => h("p", {}, typeset(html))),
    );
  });
  const element = h("section", { class: "panel heat" }, h("h2", {}, "Heat"), tracks, told);
  const crib = h("section", { class: "panel reminders" }, h("h2", {}, "Cheating, and what moves the Heat"), notes);
  return { element, crib, step: (/** @type {number} */ by) => owners()[0] === "" && set("", heatOf("") + by) };
}

/** @param {import("./table.js").Table} table */
export function pursePanel(table) {
  const list = h("div");
  const faults = h("div", { role: "alert" });
  /** @type {(() => void)[]} */
  let rows = [];
  // One sum at a time, or two quick presses would both start from the same purse.
  let queue = Promise.resolve();

  /** @param {number} at */
  function row(at) {
    const { name } = table.now.purses[at];
    const total = h("p", { "aria-live": "polite" });
    const offer = h("p", { class: "last" });
    const useLast = () => {
      const purses = table.now.purses;
      const { amount, written } = purses[at].last ?? purses[at];
      sum.focus();
      return table.set({ purses: purses.with(at, { ...purses[at], amount, written, start: amount }) });
    };
    const sum = h("input", { "aria-label": `Sum for ${name}`, placeholder: "Sum", autocomplete: "off" });
    /** The sum stays in its box, since the next bet is often the same. @param {boolean} lost */
    async function settle(lost) {
      if (!sum.value.trim()) return sum.focus();
      const { amount, start } = table.now.purses[at];
      const after = await table.ask("night/sum", { purse: amount, start, sum: sum.value, lost });
      fill(faults);
      await table.set({
        purses: table.now.purses.map((purse, index) => (index === at ? { ...purse, ...after } : purse)),
      });
    }
    const press = (/** @type {boolean} */ lost) => {
      queue = queue.then(() => settle(lost)).catch((error) => fill(faults, problemList(problemsOf(error))));
    };
    list.append(
      h(
        "div",
        { class: "purse", role: "group", "aria-label": name },
        total,
        offer,
        h(
          "p",
          { class: "row" },
          sum,
          button("Won", () => press(false)),
          button("Lost", () => press(true)),
        ),
      ),
    );
    return () => {
      const { amount, start, written, net, last } = table.now.purses[at];
      const isOffered = last && amount === start && last.amount !== start;
      redraw(offer, isOffered && button(`Use ${last.written}, as on day ${last.day}`, useLast));
      const change = amount !== start && h("small", {}, `${amount > start ? "up" : "down"} ${net}`);
      redraw(total, h("span", {}, name), change, h("b", {}, amount < 0 ? `owes ${written}` : written));
    };
  }

  function addSomeone() {
    const [name, purse] = [h("input", { required: true, maxlength: 60 }), h("input", { required: true })];
    const wrong = h("div", { role: "alert" });
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      try {
        const read = await table.ask("night/sum", { sum: purse.value });
        await table.set({ purses: [...table.now.purses, { ...read, name: name.value.trim(), start: read.amount }] });
        dialog.close();
      } catch (error) {
        fill(wrong, problemList(problemsOf(error)));
      }
    }
    const boxes = h("div", { class: "fields" }, field("Name", name), field("Purse", purse));
    const dialog = openDialog(
      "Add someone",
      h("form", { onsubmit }, boxes, wrong, h("p", { class: "row" }, button("Add", null, { kind: "primary" }))),
    );
  }

  let seated = "";
  table.panels.push(() => {
    const now = JSON.stringify(table.now.purses.map(({ name }) => name));
    if (now !== seated) {
      fill(list);
      rows = table.now.purses.map((_, at) => row(at));
    }
    seated = now;
    for (const draw of rows) draw();
  });
  return h(
    "section",
    { class: "panel purses" },
    h("h2", {}, "Purses"),
    list,
    faults,
    button("Add someone", addSomeone, { icon: "plus" }),
  );
}
