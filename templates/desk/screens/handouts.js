// Printing handouts and aids.
import { about, ask } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { address, setAddress, showScreen } from "../router.js";
import { contents, masthead } from "../widgets/contents.js";
import { button, field, select, switcher, tickBox } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { problemList, problemsOf } from "../widgets/messages.js";
import { paperView } from "../widgets/paper.js";
import { pageSetup, pageSetupFields, printButtons } from "../widgets/printing.js";
import { live } from "../writing/live.js";

/** @type {[string, string][]} */
const WAYS_FOR_CARDS = [
  ["", "Double-sided"],
  ["fold", "Folded"],
];
/** @type {[string, string][]} */
const WAYS_FOR_PAGES = [
  ["", "No, a page"],
  ["duplex", "Double-sided"],
  ["fold", "Folded"],
];

/** @type {import("../router.js").Screen} */
export async function show(main, { parts: [id], query, signal }) {
  addEventListener("content-changed", showScreen, { signal });
  if (id) return showHandout(main, id, Object.fromEntries(query), signal);
  const { items } = await ask("handouts/list");
  const shelves = contents(items, (item) => h("a", { href: address(["handouts", item.id]) }, item.title), {
    label: "Find a handout",
    typed: query.get("find") ?? "",
    onSearch: (find) => setAddress(address("handouts", { find })),
  });
  main.append(
    h("div", { class: "leaf" }, masthead("Handouts", "Rules, cards, mats and props for the table."), shelves),
  );
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {Record<string, string>} chosen  as in the address
 * @param {AbortSignal} signal
 */
async function showHandout(main, id, chosen, signal) {
  const item = await ask("handouts/about", { id, world: chosen.world });
  const { kept } = item.is_prop ? await ask("kept/list") : { kept: [] };
  const houses = kept.filter((sheet) => sheet.kind === "house").map((house) => [house.id, house.title]);
  const view = paperView("The handout");
  const problems = h("div", { role: "status" });
  const page = h("div", {}, problems, view.element);
  const values = () => ({ ...chosen, id });

  const redraw = live(page, signal, async () => {
    const asked = values();
    try {
      const answer = await ask("handouts/page", { ...pageSetup(), ...asked });
      if (signal.aborted || JSON.stringify(asked) !== JSON.stringify(values())) return;
      view.show(answer.paper);
      fill(problems);
      if (answer.seed) chosen.seed = answer.seed; // so that what prints is what is shown
      if (answer.has_cards) cards.hidden = false;
    } catch (error) {
      fill(problems, problemList(problemsOf(error)));
    }
    view.element.hidden = problems.hasChildNodes();
    if (!signal.aborted) setAddress(address(["handouts", id], chosen));
  });

  /** @param {Record<string, string>} change */
  function set(change) {
    Object.assign(chosen, change);
    if (!item.is_prop && !chosen.cards) chosen.count = "";
    copies.hidden = !item.is_prop && !(item.kind === "sheet" && chosen.cards);
    return redraw.now();
  }

  /** @param {string} label @param {string} name @param {[string | number, string][]} choices */
  const choice = (label, name, choices) =>
    field(
      label,
      select(choices, chosen[name] ?? "", (value) => set({ [name]: value })),
    );
  /** @param {string} label @param {string} name */
  const flag = (label, name) => tickBox(label, Boolean(chosen[name]), (isOn) => set({ [name]: isOn ? "yes" : "" }));

  /** @param {string} name */
  function blank(name) {
    const input = h("input", { value: chosen[`for-${name}`], placeholder: "Left blank", autocomplete: "off" });
    input.addEventListener("input", () => {
      chosen[`for-${name}`] = input.value;
      redraw.soon();
    });
    return field(capital(name.replaceAll("_", " ")), input);
  }

  const count = h("input", {
    type: "number",
    min: 1,
    value: chosen.count || 1,
    onchange: () => set({ count: count.value }),
  });
  const copies = field("How many", count);
  const cards = choice("Cards", "cards", item.kind === "aid" ? WAYS_FOR_CARDS : WAYS_FOR_PAGES);
  cards.hidden = !["table", "sheet"].includes(item.kind);
  const worlds = select(item.worlds, item.world, (world) => {
    setAddress(address(["handouts", id], { ...chosen, world, tier: "" }));
    return showScreen();
  });
  const editions = switcher(
    "For",
    [
      ["gm", "The GM"],
      ["player", "Players"],
    ],
    chosen.edition || "gm",
    (edition) => set({ edition }),
  );

  const choices = h(
    "div",
    { class: "fields" },
    item.worlds.length > 1 && field("World", worlds),
    item.tiers.length > 0 && choice("Tier", "tier", [["", "Any"], ...item.tiers.map((tier) => [tier, `${tier}`])]),
    houses.length > 0 && choice("House", "house", [["", "A new one"], ...houses]),
    item.blanks.map(blank),
    cards,
    copies,
    pageSetupFields(() => set({})),
    ["table", "pack"].includes(item.kind) && flag("Show each row’s chance", "chances"),
    item.kind === "pack" && about.can.includes("pdf") && flag("Make the PDF a folded booklet", "booklet"),
  );
  const tools = h(
    "div",
    { class: "tools" },
    h("a", { class: "back", href: address("handouts") }, icon("back"), "All handouts"),
    h("h1", { class: "unseen" }, item.title),
    h("p", { class: "row" }, printButtons("handouts/page", values)),
    item.is_secret ? h("p", { class: "soft" }, "This is for the GM alone.") : editions,
    item.is_rolled && button("Roll it again", () => set({ seed: "", house: "" }), { icon: "die" }),
    // On a phone they would push the page out of sight.
    h("details", { open: matchMedia("(min-width: 62rem)").matches }, h("summary", {}, "Choices"), choices),
    h(
      "p",
      { class: "row" },
      item.has_dials &&
        h("a", { class: "button", href: address(["write", "settings", id]) }, icon("sliders"), "Settings"),
      item.has_source && h("a", { class: "button", href: address(["write", "item", id]) }, icon("pen"), "Change it"),
    ),
  );
  main.append(h("div", { class: "bench" }, tools, page));
  await set({});
}
