// How far a night has got. The browser remembers it, so a reload or a closed lid loses nothing.
import { recall, remember } from "../memory.js";

/**
 * @typedef {object} Purse
 * @property {string} name
 * @property {number} start  in the smallest coin
 * @property {number} amount  below 0, it is a debt
 * @property {string} written  without its sign
 * @property {string} net  how far it is from `start`
 * @property {{amount: number, written: string, day: number}} [last]  as the journal last counted it
 */
/**
 * @typedef {object} State
 * @property {number} beat
 * @property {Record<string, number>} rounds  by strip, counted from 0
 * @property {Record<string, number>} heat  by name, or under "" for a party that shares one track
 * @property {number} highest
 * @property {Purse[]} purses
 */

const UNDOS = 100;

export class Progress {
  /**
   * @param {string} house
   * @param {number} night
   */
  constructor(house, night) {
    this.key = `night ${house} ${night}`;
  }

  /** Read each time, since another tab may be showing the same night. @returns {State[]} */
  get #states() {
    return recall(this.key, []);
  }

  /** @returns {State | undefined} */
  get now() {
    return this.#states.at(-1);
  }

  get canUndo() {
    return this.#states.length > 1;
  }

  /** @param {Partial<State>} change */
  set(change) {
    remember(this.key, [...this.#states, { ...this.now, ...change }].slice(-UNDOS));
  }

  undo() {
    if (this.canUndo) remember(this.key, this.#states.slice(0, -1));
  }

  forget() {
    remember(this.key, null);
  }
}
