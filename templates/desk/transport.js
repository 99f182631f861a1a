// How a request reaches the app. This is the only file that knows that there is a server.

/** @typedef {{label: string, done: number, steps: number}} Progress */

/**
 * @param {string} path  such as "api/sheet/page"
 * @param {string} json
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<any>} the app's answer
 */
export async function send(path, json, onProgress) {
  const watch = onProgress && setInterval(() => tellProgress(onProgress), 300);
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch(path, { method: "POST", headers, body: json })).json();
  } catch {
    const remedy = "Start it again in a terminal, as you did before, then try once more. What is on this page is not lost.";
    const message = "the desk is not running";
    return { refused: [{ severity: "error", code: "system", message, remedy, place: null }] };
  } finally {
    clearInterval(watch);
  }
}

/** @param {(progress: Progress) => void} onProgress */
async function tellProgress(onProgress) {
  const progress = await send("api/progress", "{}");
  if (progress.label) onProgress(progress);
}
