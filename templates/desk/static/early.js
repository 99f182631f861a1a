// The sheet that is shown while Python starts: the one last seen here, or else one rolled when the site was written.
const LAST_PAGE = `desk ${new URL("..", import.meta.url).pathname} last page`;

/** The same for any two requests that ask for the same. @param {object} request */
function gist(request) {
  const given = Object.entries(request).filter(([, value]) => value);
  return JSON.stringify(given.map(([name, value]) => [name, String(value)]).sort());
}

/**
 * @param {any} request  to sheet/page
 * @param {number} firstPages  how many there are for each paper
 */
export async function earlyPage(request, firstPages) {
  try {
    if (gist(request) === gist({ paper: request.paper })) {
      return await (await fetch(`first/${request.paper}-${Math.floor(Math.random() * firstPages)}.json`)).json();
    }
    const last = JSON.parse(localStorage.getItem(LAST_PAGE));
    return last.gist === gist(request) ? last.page : null;
  } catch {
    return null; // then the page waits for Python
  }
}

/**
 * @param {any} request
 * @param {any} page  its answer
 */
export function rememberPage(request, page) {
  try {
    localStorage.setItem(LAST_PAGE, JSON.stringify({ gist: gist(requestFor(page, request)), page }));
  } catch {
    // As above.
  }
}

/**
 * The request that gives this page again.
 * @param {any} page
 * @param {any} request  the one that gave it
 */
export function requestFor(page, request) {
  return { ...request, change: undefined, ...page.address };
}
