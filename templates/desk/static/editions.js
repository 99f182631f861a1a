// Keeps the desk for use offline, and offers each new edition of the site. See offline.js.
import { notice } from "./notices.js";

/** Whether the desk will now open with no connection. */
export async function isKeptOffline() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  return Boolean(registration?.active);
}

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // There is none over plain http, or where the browser refuses storage. The desk then needs its connection.
  const registration = await workers?.register("offline.js").catch(() => null);
  if (!registration) return;
  let isAsked = false;
  let hasEdition = Boolean(workers.controller);

  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const run = () => {
      isAsked = true;
      registration.waiting?.postMessage("take over");
    };
    notice("edition", "There is a new edition of the desk. Your campaign carries over.", { label: "Use it now", run });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  workers.addEventListener("controllerchange", () => {
    const reload = () => location.reload();
    const text = "Another tab has moved to a new edition of the desk.";
    if (isAsked) reload();
    else if (hasEdition) notice("edition", text, { label: "Reload", run: reload });
    hasEdition = true;
  });
}
