// Making elements. A string given here is always text, and never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An `on…` attribute is a listener. One that is false, null or undefined is left out, and true is bare.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const nodes = [];
  for (const child of children.flat()) {
    if (child instanceof Node) nodes.push(child);
    else if (child || child === 0) nodes.push(String(child));
  }
  element.replaceChildren(...nodes);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const CONTROLS = "a, button, input, select, textarea, summary";

/**
 * As `fill`, but the focus stays on the control in the same place. If nothing differs, nothing is touched.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const wanted = h("div", {}, ...children);
  const isAsDrawn = [...element.querySelectorAll("input")].every((box) => box.checked === box.defaultChecked);
  if (isAsDrawn && wanted.innerHTML === element.innerHTML) return;
  const at = [...element.querySelectorAll(CONTROLS)].findIndex((control) => control === document.activeElement);
  element.replaceChildren(...wanted.childNodes);
  const controls = /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(CONTROLS));
  if (at >= 0) controls[Math.min(at, controls.length - 1)]?.focus({ preventScroll: true });
}

/** Whether a key press is meant for a box that takes text, or for a dialog. @param {KeyboardEvent} event */
export function isTyping(event) {
  const target = /** @type {Element} */ (event.target);
  return Boolean(target.closest("dialog, textarea, select, input:not([type=radio], [type=checkbox])"));
}
