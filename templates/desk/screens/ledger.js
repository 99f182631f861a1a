// The journal and the ledger.
import { h } from "../dom.js";

/** @type {import("../router.js").Screen} */
export async function show(main) {
  main.append(h("h1", {}, "Ledger"));
}
