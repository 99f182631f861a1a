// Every question that the page puts to the app.
import { send } from "./transport.js";

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} remedy
 * @property {{path: string, line: number, column: number} | null} place
 */

/** The app found a mistake, and did nothing. */
export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

/**
 * @param {string} route  such as "sheet/page"
 * @param {object} [values]
 * @param {(progress: import("./transport.js").Progress) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function ask(route, values = {}, onProgress) {
  const answer = await send(`api/${route}`, JSON.stringify(values), onProgress);
  if (answer.refused) throw new Refusal(answer.refused);
  return answer;
}

/**
 * What this desk is, and which of "pdf", "png", "site" and "zip" it can make. It is filled in before any screen shows.
 * @type {{name: string, key: string, can: string[], papers: Record<string, string>, paper: string, themes: string[]}}
 */
export const about = { name: "", key: "", can: [], papers: {}, paper: "letter", themes: [] };
