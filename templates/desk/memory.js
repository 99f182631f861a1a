// What this browser remembers of a campaign: choices and unfinished work, never the campaign itself.
import { about } from "./client.js";

/** Stands in where the browser refuses to store anything. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`desk ${about.key} ${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value  null forgets it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`desk ${about.key} ${name}`);
    else localStorage.setItem(`desk ${about.key} ${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}
