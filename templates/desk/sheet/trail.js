// The sheets that have been on the desk, in order, for undo and redo. It outlasts a reload.
import { recall, remember } from "../memory.js";

/**
 * All that makes a sheet. See generator/desk/sheet_address.py.
 * @typedef {object} Address
 * @property {string} [sheet]
 * @property {string} [world]
 * @property {string} [preset]
 * @property {string | number} [tier]
 * @property {string} [seed]
 * @property {string} [draft]
 * @property {string} [version]
 * @property {string} [locks]
 */

export const ADDRESS_KEYS = ["world", "preset", "tier", "seed", "locks", "version", "draft"];
const LONGEST = 100;

export class Trail {
  /** @type {{steps: Address[], at: number}} */
  #state = recall("trail", { steps: [], at: -1 });

  /** The sheet that is `offset` steps from the present one, if there is one. @param {number} offset */
  step(offset) {
    return this.#state.steps[this.#state.at + offset];
  }

  /** After a change, which ends any chance to redo. @param {Address} address */
  add(address) {
    if (this.step(0) && isSame(this.step(0), address)) return;
    const steps = [...this.#state.steps.slice(0, this.#state.at + 1), address].slice(-LONGEST);
    this.#set(steps, steps.length - 1);
  }

  /** After Back, Forward, undo, redo or a link. @param {Address} address */
  arrive(address, offsets = [0, -1, 1]) {
    const { steps, at } = this.#state;
    const offset = offsets.find((near) => this.step(near) && isSame(this.step(near), address));
    if (offset === undefined) this.add(address);
    else this.#set(steps, at + offset);
  }

  /**
   * @param {Address[]} steps
   * @param {number} at
   */
  #set(steps, at) {
    this.#state = { steps, at };
    remember("trail", this.#state);
  }
}

/**
 * @param {Address} one
 * @param {Address} other
 */
function isSame(one, other) {
  return ["sheet", ...ADDRESS_KEYS].every((key) => `${one[key] ?? ""}` === `${other[key] ?? ""}`);
}
