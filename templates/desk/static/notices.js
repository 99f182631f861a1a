// Lines under the rail, which stay for as long as they are true.
import { h } from "../dom.js";

const holder = h("section", { class: "notices", "aria-label": "Notices", "aria-live": "polite" });
document.querySelector("main")?.before(holder);

/**
 * Replaces any earlier one of the same name. With no text, it only removes that.
 * @param {string} name
 * @param {string} [text]
 * @param {{label: string, run: () => unknown}} [action]
 */
export function notice(name, text, action) {
  holder.querySelector(`.${name}`)?.remove();
  const button = action && h("button", { class: "button", onclick: action.run }, action.label);
  if (text) holder.append(h("p", { class: name }, h("span", {}, text), button));
}
