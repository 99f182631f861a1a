// The tools beside the sheet: what to roll, which edition, and what to do with it.
import { h, redraw } from "../dom.js";
import { address } from "../router.js";
import { button, editionSwitcher, field, select, switcher } from "../widgets/controls.js";
import { pageSetupFields, printButtons } from "../widgets/printing.js";

/** @param {import("./sheet-desk.js").SheetDesk} desk */
export function sheetTools(desk) {
  const rolling = h("p", { class: "row rolling" });
  const keeping = h("p", { class: "row" });
  const choices = h("div", { class: "choices-of-sheet" });
  const showAll = () => {
    opener.ariaExpanded = String(element.classList.toggle("open"));
  };
  const opener = button("Options", showAll, { icon: "sliders" });
  opener.classList.add("opener");
  opener.ariaExpanded = "false";
  const element = h(
    "div",
    { class: "tools" },
    rolling,
    keeping,
    h(
      "p",
      { class: "row" },
      printButtons("sheet/print", () => desk.request()),
      opener,
    ),
    h("p", { class: "hint" }, "Touch any line on the page to change it."),
    choices,
    h(
      "div",
      { class: "row page-setup" },
      pageSetupFields(() => desk.refresh()),
    ),
  );
  let drawn = "";

  function draw() {
    const { page, trail } = desk;
    redraw(
      rolling,
      button(
        page.address.locks ? "Roll the rest" : page.isKept ? "Roll a new one" : "Roll another",
        () => desk.rollAll(),
        {
          icon: "die",
          kind: "primary",
          key: "N",
        },
      ),
      button("Undo", () => desk.retrace(-1), { icon: "undo", kind: "bare", off: !trail.step(-1) }),
      button("Redo", () => desk.retrace(1), { icon: "redo", kind: "bare", off: !trail.step(1) }),
    );
    const isSaved = page.isKept && !page.address.draft;
    const label = isSaved ? "Kept" : page.isKept ? "Save changes" : "Keep";
    redraw(
      keeping,
      button(label, () => desk.keep(), { icon: isSaved ? "tick" : "keep", off: isSaved }),
      page.isHouse && button("Play it", playIt, { icon: "candle" }),
    );
    const wanted = JSON.stringify([
      page.sheet,
      page.world,
      page.address.tier,
      page.isKept,
      page.parts,
      desk.view,
      Boolean(page.address.locks),
    ]);
    if (wanted !== drawn) redraw(choices, whatToRoll(desk), howToShow(desk));
    drawn = wanted;
  }

  async function playIt() {
    const id = await desk.keep();
    if (id) location.hash = address("tonight", { house: id });
  }

  return { element, draw };
}

/** @param {import("./sheet-desk.js").SheetDesk} desk */
function whatToRoll(desk) {
  const { sheets, sheet, worlds, world, tiers, address: now } = desk.page;
  const chooser = select([], "", (id) => desk.start({ ...desk.kind, sheet: id, tier: "" }));
  for (const [id, title, group] of sheets) {
    let holder = [...chooser.querySelectorAll("optgroup")].find((found) => found.label === group);
    if (group && !holder) holder = chooser.appendChild(h("optgroup", { label: group }));
    (holder ?? chooser).append(h("option", { value: id, selected: id === sheet }, title));
  }
  const chooseWorld = (/** @type {string} */ at) => {
    const [id, preset] = worlds[Number(at)];
    // The first two are roles, which each world fills with a sheet of its own.
    return desk.start({ sheet: sheet === sheets[1]?.[0] ? "boss" : "", world: id, preset });
  };
  const worldAt = worlds.findIndex(([id, preset]) => id === world[0] && preset === world[1]);
  const numbers = Object.keys(tiers).map((tier) => /** @type {[string, string]} */ ([tier, tier]));
  return [
    field(
      "World",
      select(
        worlds.map(([, , title], at) => [at, title]),
        worldAt,
        chooseWorld,
      ),
    ),
    field("Sheet", chooser),
    numbers.length > 1 &&
      switcher("Tier", [["", "Any"], ...numbers], now.tier ?? "", (tier) => desk.start({ ...desk.kind, tier })),
    now.tier && tiers[now.tier] && h("small", {}, tiers[now.tier]),
  ];
}

/** @param {import("./sheet-desk.js").SheetDesk} desk */
function howToShow(desk) {
  const { parts, isSecret, isHouse, address: now } = desk.page;
  const pages = Object.entries(parts);
  return [
    !isSecret &&
      editionSwitcher(desk.view.edition, (edition) => desk.look({ edition })),
    pages.length > 0 &&
      switcher("Page", [["", isHouse ? "House" : "Sheet"], ...pages], desk.view.part, (part) => desk.look({ part })),
    h(
      "p",
      { class: "row" },
      button("All lines", () => desk.listLines(), { icon: "list" }),
      now.locks && button("Unlock all", () => desk.setLocks([]), { icon: "unlock" }),
    ),
  ];
}
