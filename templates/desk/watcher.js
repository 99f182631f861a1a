// Notices when the campaign's files change, whoever changed them, and tells the screens with "content-changed".
import { ask } from "./client.js";

const PAUSE = 2000;
let seen = "";
let lastLook = Promise.resolve();

/** One look at a time. @param {boolean} isNews  whether a change is worth telling of */
function look(isNews) {
  lastLook = lastLook.then(async () => {
    // The desk may have stopped. The GM hears of that when they next ask for something.
    const { stamp } = await ask("write/stamp").catch(() => ({ stamp: seen }));
    if (isNews && stamp !== seen) dispatchEvent(new Event("content-changed"));
    seen = stamp;
  });
  return lastLook;
}

async function keepLooking() {
  if (!document.hidden) await look(true);
  setTimeout(keepLooking, PAUSE);
}

/** Call it before the first screen is shown. */
export function watchFiles() {
  // A new screen shows the files as they are now, so what came before it is no news.
  addEventListener("screen", () => look(false));
  addEventListener("focus", () => look(true));
  setTimeout(keepLooking, PAUSE);
}
