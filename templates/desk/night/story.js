// The hour's beat, and the next round at each table.
import { h, redraw } from "../dom.js";
import { DICE_HINT } from "../sheet/line-chooser.js";
import { button } from "../widgets/controls.js";
import { typeset } from "../widgets/paper.js";

/** @param {import("./table.js").Table} table */
export function beatPanel(table) {
  const hours = h("p", { class: "hours" });
  const text = h("p", { class: "beat", "aria-live": "polite" });
  const buttons = h("p", { class: "row" });
  const beat = () => table.night.beats[table.now.beat];
  const next = () => table.now.beat + 1 < table.night.beats.length && table.set({ beat: table.now.beat + 1 });

  table.panels.push(() => {
    const { beats, canChange } = table.night;
    const at = table.now.beat;
    redraw(
      hours,
      beats.map(({ label }, index) =>
        h(
          "button",
          { type: "button", "aria-pressed": String(index === at), onclick: () => table.set({ beat: index }) },
          label,
        ),
      ),
    );
    redraw(text, typeset(beat()?.html ?? ""));
    redraw(
      buttons,
      button("Next beat", next, { icon: "next", kind: "primary", key: "N", off: at + 1 >= beats.length }),
      canChange &&
        beat()?.line && [
          button("Reroll this beat", () => table.change(beat().line), { icon: "die", kind: "bare" }),
          button("Write this beat", () => table.write(beat().label, beat()), { icon: "pen", kind: "bare" }),
        ],
    );
  });
  return { element: h("section", { class: "panel story" }, h("h2", {}, "The hour"), hours, text, buttons), next };
}

/** @param {import("./table.js").Table} table */
export function stripsPanel(table) {
  const element = h("div", { class: "strips" });

  /**
   * @param {number} index
   * @param {number} by
   */
  function step(index, by) {
    const anchor = table.night.strips[index]?.anchor;
    const to = (table.now.rounds[anchor] ?? 0) + by;
    if (anchor && to >= 0 && to < table.night.mostRounds) table.set({ rounds: { ...table.now.rounds, [anchor]: to } });
  }

  /** @param {number} index */
  function roundOf(index) {
    const strip = table.night.strips[index];
    return strip.rounds[table.now.rounds[strip.anchor] ?? 0];
  }

  /** @param {number} index */
  function card(index) {
    const dice = h("div", { class: "round", "aria-live": "polite" });
    const [head, buttons] = [h("div"), h("p", { class: "row" })];
    const draw = () => {
      const { anchor, title, posted } = table.night.strips[index];
      const at = table.now.rounds[anchor] ?? 0;
      const rows = roundOf(index).rows.map((cells) =>
        h(
          "dl",
          {},
          cells.map(([header, html]) => h("div", {}, h("dt", {}, header), h("dd", {}, typeset(html)))),
        ),
      );
      redraw(
        head,
        h("h2", {}, title),
        h("p", { class: "posted" }, typeset(posted), " ", h("a", { href: `#${anchor}` }, "How to run it")),
      );
      redraw(dice, h("p", { class: "kicker" }, `Round ${at + 1}`), rows);
      redraw(
        buttons,
        button("Next round", () => step(index, 1), {
          icon: "next",
          kind: "primary",
          key: index < 9 ? `${index + 1}` : undefined,
        }),
        button("The round before", () => step(index, -1), { icon: "back", kind: "bare", off: !at }),
        table.night.canChange &&
          button("Set this round’s dice", () => table.write(title, roundOf(index), DICE_HINT), {
            icon: "pen",
            kind: "bare",
          }),
      );
    };
    const isScene = roundOf(index).rows.length > 1 || roundOf(index).rows[0]?.length > 4;
    return {
      element: h(
        "section",
        { class: `panel strip ${isScene ? "broad" : ""}`, "aria-label": table.night.strips[index].title },
        head,
        dice,
        buttons,
      ),
      draw,
    };
  }

  /** @type {ReturnType<typeof card>[]} */
  let cards = [];
  let dealt = "";
  table.panels.push(() => {
    const now = table.night.strips.map(({ anchor }) => anchor).join();
    if (now !== dealt) {
      cards = table.night.strips.map((_, index) => card(index));
      element.replaceChildren(...cards.map((made) => made.element));
    }
    dealt = now;
    for (const { draw } of cards) draw();
  });
  return { element, step };
}
