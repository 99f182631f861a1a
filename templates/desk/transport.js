// How a request reaches the app. This is the only file that knows that there is a server.

/** @typedef {{label: string, done: number, steps: number}} Progress */

/** @type {Promise<unknown>} */
let lastAnswer = Promise.resolve();

/**
 * One at a time. The server takes waiting requests in any order, so an old answer could be drawn over a newer one.
 * @param {string} path  such as "api/sheet/page"
 * @param {string} json
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<any>} the app's answer
 */
export function send(path, json, onProgress) {
  const watch = onProgress && setInterval(() => tellProgress(onProgress), 300);
  lastAnswer = lastAnswer.then(() => post(path, json)).finally(() => clearInterval(watch));
  return lastAnswer;
}

/**
 * @param {string} path
 * @param {string} json
 */
async function post(path, json) {
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch(path, { method: "POST", headers, body: json })).json();
  } catch {
    const remedy = "Start it again in a terminal, as you did before, then try once more. What is on this page is not lost.";
    const message = "the desk is not running";
    return { refused: [{ severity: "error", code: "system", message, remedy, place: null }] };
  }
}

/** @param {(progress: Progress) => void} onProgress */
async function tellProgress(onProgress) {
  const progress = await post("api/progress", "{}");
  if (progress.label) onProgress(progress);
}
