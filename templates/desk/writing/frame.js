// What every writing screen shares: a form on the left, its page on the right, and a bar to save it from.
import { fill, h } from "../dom.js";
import { address } from "../router.js";
import { button, switcher } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { paperView } from "../widgets/paper.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {{save: () => Promise<unknown>, discard: () => unknown, saveLabel?: string}} actions
 */
export function frame(main, signal, { save, discard, saveLabel = "Save" }) {
  const heading = h("h1", {});
  const state = h("p", { class: "state", role: "status" });
  const saveButton = button(saveLabel, saveOnce, { icon: "tick", kind: "primary" });
  const discardButton = button("Discard", discard);
  const form = h("div", { class: "leaf" });
  const aboutPage = h("div", { class: "row about-page" });
  const noPage = h("p", { class: "lead no-page" });
  const view = paperView("As it will print");
  const preview = h(
    "div",
    { class: "preview", tabindex: 0, role: "group", "aria-label": "Preview" },
    aboutPage,
    noPage,
    view.element,
  );
  const panes = h("div", { class: "panes", "data-shown": "form" }, form, preview);
  const sides = switcher(
    "Show",
    [
      ["form", "Write"],
      ["page", "Page"],
    ],
    "form",
    (side) => (panes.dataset.shown = side),
  );
  const back = h(
    "a",
    { class: "button bare", href: address("write"), "aria-label": "Back to all content" },
    icon("back"),
  );
  const bar = h("div", { class: "save-bar" }, back, h("div", {}, heading, state), sides, discardButton, saveButton);
  main.append(bar, panes);

  async function saveOnce() {
    if (bar.ariaBusy) return;
    bar.ariaBusy = "true";
    try {
      await save();
    } finally {
      bar.ariaBusy = null;
    }
  }

  /** @param {KeyboardEvent} event */
  function saveOnKey(event) {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    return saveOnce();
  }
  saveButton.ariaKeyShortcuts = "Control+S Meta+S";
  addEventListener("keydown", saveOnKey, { signal });

  return {
    heading,
    form,
    preview,
    aboutPage,
    /** @param {boolean} isChanged @param {...import("../dom.js").Child} words */
    showState(isChanged, ...words) {
      discardButton.ariaDisabled = String(!isChanged);
      // A screen reader would say it again at each key.
      const fresh = h("p", {}, words);
      if (fresh.textContent !== state.textContent) fill(state, [...fresh.childNodes]);
    },
    /**
     * With no paper the last page stays, faded, so that nothing jumps while a line is half typed.
     * @param {import("../widgets/paper.js").Paper | null} paper
     * @param {string} why  there is none
     */
    showPage(paper, why) {
      if (paper) view.show(paper);
      view.element.classList.toggle("stale", !paper);
      view.element.inert = !paper;
      fill(noPage, !paper && why);
    },
  };
}
