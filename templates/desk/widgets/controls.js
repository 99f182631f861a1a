// Buttons and the parts of a form.
import { h } from "../dom.js";
import { icon } from "./icons.js";

let lastId = 0;

/**
 * A `bare` button shows its icon alone. With no `onclick`, it submits its form.
 * @param {string} label
 * @param {((event: MouseEvent) => unknown) | null} onclick
 * @param {{icon?: string, kind?: "primary" | "danger" | "bare", key?: string, off?: boolean}} [options]
 *   `key` is only shown. One that is `off` does nothing, but can still hold the focus.
 */
export function button(label, onclick, { icon: name, kind, key, off } = {}) {
  const isBare = kind === "bare";
  const attributes = {
    type: onclick ? "button" : "submit",
    class: `button ${kind ?? ""}`,
    title: isBare && label,
    "aria-label": isBare && label,
    "aria-keyshortcuts": key,
    "aria-disabled": off && "true",
    onclick: !off && onclick,
  };
  const hint = key && !isBare && h("kbd", { "aria-hidden": "true" }, key);
  return h("button", attributes, name && icon(name), !isBare && h("span", {}, label), hint);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= `field-${++lastId}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const note = hint && h("small", { id: `${control.id}-hint` }, hint);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * @param {[string | number, string][]} choices  each value with its label
 * @param {string | number} chosen
 * @param {(value: string) => unknown} [onChange]
 */
export function select(choices, chosen, onChange) {
  const options = choices.map(([value, label]) => h("option", { value, selected: `${value}` === `${chosen}` }, label));
  const element = h("select", {}, options);
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/**
 * A few choices side by side, of which one is on.
 * @param {string} label
 * @param {[string | number, string][]} choices
 * @param {string | number} chosen
 * @param {(value: string) => unknown} onChange
 */
export function switcher(label, choices, chosen, onChange) {
  const name = `switcher-${++lastId}`;
  const options = choices.map(([value, text]) => {
    const checked = `${value}` === `${chosen}`;
    const input = h("input", { type: "radio", name, value, checked, onchange: () => onChange(`${value}`) });
    return h("label", {}, input, h("span", {}, text));
  });
  return h("fieldset", { class: "switcher" }, h("legend", {}, label), h("div", {}, options));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function tickBox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "tick-box" }, input, label);
}

/**
 * @param {string} chosen  "player", or nothing for the GM's
 * @param {(edition: string) => unknown} onChange
 */
export function editionSwitcher(chosen, onChange) {
  return switcher("Edition", Object.entries({ "": "GM", player: "Players" }), chosen, onChange);
}
