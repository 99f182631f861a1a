// The bar of things that can be done to the chosen line. It floats above the line, or on a phone at the foot.
import { h, redraw } from "../dom.js";
import { button } from "../widgets/controls.js";

/** @typedef {import("./lined-paper.js").Line} Line */
/** @typedef {{label: string, icon: string, key: string, run: () => unknown}} Action */

const GAP = 6;

/**
 * The line and those that hold it, outermost first. A list is left out, as its entries bear its name.
 * @param {string} path
 * @param {Record<string, Line>} lines
 */
export function lineage(path, lines) {
  const names = path.split(".");
  const paths = names.map((_, at) => names.slice(0, at + 1).join("."));
  return paths.filter((outer, at) => lines[outer] && !/^\d+$/.test(names[at + 1] ?? ""));
}

/** @param {(path: string) => void} onChoose */
export function lineBar(onChoose) {
  const element = h("div", { class: "line-bar", role: "group", "aria-label": "The chosen line", hidden: true });
  const names = h("p", { class: "names" });
  const buttons = h("p", { class: "actions" });
  const closer = button("Close", () => onChoose(""), { icon: "close", kind: "bare" });
  element.append(buttons, names, closer);
  /** @type {Action[]} */
  let latest = [];

  /**
   * @param {string} path
   * @param {Record<string, Line>} lines
   * @param {Action[]} actions
   */
  function show(path, lines, actions, isOffPage = false) {
    element.hidden = !path;
    if (!path) return;
    const { lock } = lines[path];
    const wholes = lineage(path, lines).slice(0, -1).reverse();
    redraw(
      names,
      h("b", {}, lines[path].person || lines[path].label),
      isOffPage && h("span", {}, lines[path].text),
      wholes.map((outer) =>
        h(
          "button",
          { type: "button", value: outer, onclick: () => onChoose(outer) },
          `All of ${lines[outer].person || lines[outer].label}`,
        ),
      ),
      lock && lock !== path && lines[lock] && h("i", {}, `Locked with ${lines[lock].person || lines[lock].label}`),
    );
    // By key, since `redraw` may leave an old button in place.
    latest = actions;
    const run = (/** @type {string} */ key) => latest.find((action) => action.key === key)?.run();
    redraw(
      buttons,
      actions.map(({ label, icon, key }) => button(label, () => run(key), { icon, key })),
    );
  }

  /** It then stays put while the line changes, so that a button can be pressed again and again. @param {Element | null} mark */
  function moveTo(mark) {
    const isDocked = matchMedia("(max-width: 62rem)").matches;
    element.classList.toggle("docked", !mark);
    if (!mark) return;
    const line = mark.getBoundingClientRect();
    if (isDocked) {
      const hidden = line.bottom + GAP - element.getBoundingClientRect().top;
      if (hidden > 0) scrollBy(0, Math.min(hidden, line.top - GAP));
      return;
    }
    const holder = /** @type {Element} */ (element.offsetParent).getBoundingClientRect();
    const hasRoomAbove = line.top - element.offsetHeight > 64; // the rail is there
    const top = hasRoomAbove ? line.top - element.offsetHeight - GAP : line.bottom + GAP;
    element.style.setProperty("--top", `${top - holder.top}px`);
    element.style.setProperty(
      "--left",
      `${Math.max(0, Math.min(line.left - holder.left, holder.width - element.offsetWidth))}px`,
    );
  }

  return { element, show, moveTo, focus: () => element.querySelector("button")?.focus() };
}
