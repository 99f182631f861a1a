// The journal's form, filled in from the night as it was run, for the GM to confirm.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { address, go } from "../router.js";
import { button, field, tickBox } from "../widgets/controls.js";
import { problemList, problemsOf, sayUndoable } from "../widgets/messages.js";
import { Progress } from "./progress.js";

/** @type {(house: string, night: number) => string} */
const formKey = (house, night) => `journal ${house} ${night || "between"}`;

/**
 * A night that is taken back is usually to be mended, so its form is filled in again as it was sent.
 * @param {string} house
 * @param {number} night
 * @param {number} day  by which to tell an entry that has since been replaced in some other way
 */
export function refillForm(house, night, day) {
  const key = formKey(house, night);
  const sent = recall(`sent ${key}`, { day: 0 });
  if (Number(sent.day) === day) remember(key, sent);
  remember(`sent ${key}`, null);
}

/** @type {import("../router.js").Screen} */
export async function showForm(main, { query }) {
  const visit = { house: query.get("house") ?? "", night: query.get("night"), day: query.get("day") };
  const isBetween = query.has("between");
  const offered = await ask("ledger/form", visit);
  const run = isBetween ? undefined : new Progress(visit.house, offered.night).now;
  // What the GM has typed is remembered by itself, so the rest still follows the night if they go back to it.
  const key = formKey(visit.house, isBetween ? 0 : offered.night);
  /** @type {Record<string, any>} */
  const typed = recall(key, {});
  /** @type {Record<string, any>} */
  const filled = { day: offered.day, interest: offered.interest, heat: run?.highest, strangers: 0 };
  if (run && run.highest >= offered.bustedAt && offered.endings.some(({ id }) => id === offered.bustEnding))
    filled.ending = offered.bustEnding;
  const people = [...offered.people];
  for (const { name, amount, written } of run?.purses ?? []) {
    if (!people.some((person) => person.name === name)) people.push({ name });
    Object.assign(
      filled,
      amount < 0 ? { [`purse of ${name}`]: "0", [`owes of ${name}`]: written } : { [`purse of ${name}`]: written },
    );
  }

  const valueOf = (/** @type {string} */ name) => typed[name] ?? filled[name] ?? "";
  /** @type {(name: string, value: unknown) => void} */
  const set = (name, value) => remember(key, Object.assign(typed, { [name]: value }));
  /** @type {(label: string, name: string, attributes?: object, hint?: string) => HTMLElement} */
  const box = (label, name, attributes, hint) => {
    const input = h("input", {
      value: valueOf(name),
      autocomplete: "off",
      ...attributes,
      oninput: () => set(name, input.value),
    });
    return field(label, input, hint);
  };
  /** @type {(label: string, name: string) => HTMLElement} */
  const lines = (label, name) => {
    const input = h("textarea", { rows: 2, oninput: () => set(name, input.value) }, valueOf(name));
    return field(label, input);
  };
  const everyone = () => [
    ...people,
    ...Array.from({ length: valueOf("strangers") }, (_, at) => ({ name: `${at + 1}`, isNew: true })),
  ];

  /** @param {{name: string, owed?: string, had?: string, isBarred?: boolean, isNew?: boolean}} person */
  function personRow({ name, owed, had, isBarred, isNew }) {
    const ban = `${isBarred ? "unbarred" : "barred"} of ${name}`;
    const reason = box("Barred for", `reason of ${name}`);
    const onTick = (/** @type {boolean} */ isOn) => {
      set(ban, isOn);
      reason.hidden = !isOn || Boolean(isBarred);
    };
    reason.hidden = !valueOf(ban) || Boolean(isBarred);
    return h(
      "fieldset",
      { class: "character" },
      h("legend", {}, isNew ? "Someone else" : name),
      h(
        "div",
        { class: "fields" },
        isNew && box("Name", `name of ${name}`),
        box(isBetween ? "Purse" : "Left with", `purse of ${name}`, {}, had && `Last logged: ${had}.`),
        box("New debt", `owes of ${name}`),
        owed && box("Paid off", `paid of ${name}`, {}, `Owes ${owed}.`),
        tickBox(isBarred ? "The ban is lifted" : "Barred", Boolean(valueOf(ban)), onTick),
        reason,
      ),
    );
  }

  function endings() {
    const choices = [...offered.endings, { id: "", title: "Some other way", text: "" }].map(({ id, title, text }) => {
      const onchange = () => {
        set("ending", id);
        own.hidden = Boolean(id);
      };
      const input = h("input", { type: "radio", name: "ending", checked: valueOf("ending") === id, onchange });
      return h("label", { class: "tick-box ending" }, input, h("span", {}, h("b", {}, `${title}. `), text));
    });
    const own = h(
      "div",
      { class: "fields", hidden: Boolean(valueOf("ending")) },
      box("In your words", "ownEnding"),
      box("What they find next time", "nextTime"),
    );
    return h("fieldset", {}, h("legend", {}, h("h2", {}, "How it ended")), choices, own);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const said = { ...filled, ...typed };
    if (said.ending) said.nextTime = "";
    const boxes = ["purse", "owes", "paid", "barred", "unbarred", "reason"];
    const rows = everyone().map(({ name, isNew }) => ({
      name: isNew ? valueOf(`name of ${name}`) : name,
      ...Object.fromEntries(boxes.map((what) => [what, valueOf(`${what} of ${name}`)])),
    }));
    form.ariaBusy = "true";
    try {
      const { undo, world, notes } = await ask("ledger/log", {
        ...said,
        house: visit.house,
        night: offered.night,
        between: isBetween,
        people: rows,
      });
      remember(key, null);
      if (!isBetween) remember(`sent ${key}`, { ...typed, day: said.day });
      go(address("ledger", { world }));
      sayUndoable(
        ["It is in the journal.", ...notes.map(({ message, remedy }) => `Note: ${message}. ${remedy}`)].join(" "),
        undo,
      );
    } catch (error) {
      fill(faults, problemList(problemsOf(error)));
      form.ariaBusy = "false";
    }
  }

  function addSomeone() {
    set("strangers", valueOf("strangers") + 1);
    rows
      .appendChild(personRow(everyone().at(-1)))
      .querySelector("input")
      ?.focus();
  }

  const rows = h("div", {}, everyone().map(personRow));
  const faults = h("div", { role: "alert" });
  const form = h(
    "form",
    { class: "leaf journal", onsubmit },
    h(
      "header",
      { class: "masthead" },
      h("p", { class: "kicker" }, `${isBetween ? "Between nights" : `Night ${offered.night}`} at ${offered.title}`),
      h("h1", {}, "For the journal"),
    ),
    offered.isLogged &&
      !isBetween &&
      h("p", { class: "lead" }, "This night is in the journal already. To mend it, take it back in the ledger first."),
    h(
      "div",
      { class: "fields" },
      box("Day", "day", { type: "number", min: 1, required: true }, "Of the campaign. Interest runs by it."),
      !isBetween && box("Heat, at its highest", "heat", { type: "number", min: 0, max: offered.bustedAt }),
    ),
    !isBetween && endings(),
    h("h2", {}, "Money and bans"),
    rows,
    h(
      "div",
      { class: "fields" },
      box("Interest on a new debt", "interest", {}, `It is owed to ${offered.lender}.`),
      h("p", { class: "row" }, button("Add someone", addSomeone, { icon: "plus" })),
    ),
    h("h2", {}, "To remember"),
    h(
      "div",
      { class: "fields remarks" },
      lines("Favours", "favours"),
      lines("Grudges", "grudges"),
      lines("Secret grudges", "secretGrudges"),
      lines("Notes, for you alone", "notes"),
    ),
    faults,
    h(
      "p",
      { class: "row foot" },
      button("Put it in the journal", null, { kind: "primary", icon: "book" }),
      run &&
        h("a", { class: "button", href: address("night", { ...visit, night: offered.night }) }, "Back to the night"),
    ),
  );
  main.append(form);
}
