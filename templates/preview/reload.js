// Added to every page by `gen serve`. It asks, rather than holding a connection open,
// because a browser allows only six of those to one server across all its tabs.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = new URL("version", script.src);

  async function check() {
    let pause = 400;
    try {
      const reply = await fetch(address);
      if (reply.ok && (await reply.text()) !== script.dataset.version) return location.reload();
    } catch {
      pause = 2000; // the server has stopped, and may come back
    }
    setTimeout(check, pause);
  }
  check();
})();
