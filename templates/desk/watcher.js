// Notices when the campaign's files change, whoever changed them, and tells the screens with "content-changed".
import { ask } from "./client.js";

const PAUSE = 2000;
let seen = "";
let isLooking = false;

async function look() {
  if (isLooking || document.hidden) return;
  isLooking = true;
  try {
    const { stamp } = await ask("write/stamp");
    if (seen && stamp !== seen) dispatchEvent(new Event("content-changed"));
    seen = stamp;
  } catch {
    // The desk has stopped, and may come back. The GM hears of it when they next ask for something.
  }
  isLooking = false;
}

export async function watchFiles() {
  await look();
  setInterval(look, PAUSE);
  addEventListener("focus", look);
}
