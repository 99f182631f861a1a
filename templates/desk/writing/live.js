// Keeping a preview up to date while the GM types.
const PAUSE = 200;

/**
 * `work` never runs twice at once, and always runs after the last change. `element` is busy until then.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} work
 */
export function live(element, signal, work) {
  let timer = 0;
  let isWanted = false;
  /** @type {Promise<void> | null} */
  let running = null;

  async function catchUp() {
    try {
      while (isWanted && !signal.aborted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = null;
      if (!timer) element.ariaBusy = null;
    }
  }

  function now() {
    clearTimeout(timer);
    timer = 0;
    isWanted = true;
    element.ariaBusy = "true";
    running ??= Promise.resolve().then(catchUp);
    return running;
  }

  function soon() {
    element.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(now, PAUSE);
  }

  return { now, soon };
}
