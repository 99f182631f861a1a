// The service worker. It keeps a copy of one edition of the site, and answers from that.
{
  const site = { edition: "", files: [] }; // filled in when the site is written
  const worker = /** @type {any} */ (self);
  const { scope } = worker.registration;
  // Other desks may share this host, and its caches.
  const family = `house-edge ${scope} `;
  const cacheName = family + site.edition;

  const copyAll = async () => {
    const cache = await caches.open(cacheName);
    const copy = async (/** @type {string} */ name) => {
      const response = await fetch(name, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      // A host may redirect index.html to its folder, and a browser refuses a page that was redirected.
      await cache.put(name, new Response(response.body, response));
    };
    const outcomes = await Promise.allSettled(site.files.map(copy));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) {
      await caches.delete(cacheName);
      throw failure.reason;
    }
  };

  const dropOldEditions = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
  };

  /** @param {Request} request */
  const answer = async (request) => {
    const address = request.url.split(/[?#]/)[0];
    return (await caches.match(address === scope ? "index.html" : address, { cacheName })) ?? fetch(request);
  };

  addEventListener("install", (/** @type {any} */ event) => event.waitUntil(copyAll()));
  addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldEditions()));
  addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
  // A new edition waits until the old one's tabs are closed, or the GM asks for it.
  addEventListener("message", () => worker.skipWaiting());
}
