// The web worker: it starts Python, and puts each request to the app in turn.
import { StoredFolder, StorageFull } from "./storage.js";

const SITE = new URL("..", import.meta.url).href;
const UNPACK = `
import gc, io, lzma, sys, zipfile
gc.set_threshold(100_000, 50, 100)  # as gen does: each full collection would walk all the content
with lzma.open("/app.bin") as packed:
    zipfile.ZipFile(io.BytesIO(packed.read())).extractall("/app")
sys.path.insert(0, "/app")
`;
const FULL = {
  severity: "error",
  code: "system",
  message: "this browser’s storage is full, so that was not saved",
  remedy:
    "All that you saved before is safe. Make room on this device and try again, " +
    "or download the campaign and open it on another.",
  place: null,
};

/** See NEWS in transport.js. @param {string} news @param {unknown} [value] */
const tell = (news, value) => postMessage([news, value]);
/** @param {any} error */
const stop = (error) => tell("stopped", String(error?.message ?? error).trim().split("\n").at(-1));

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(SITE + name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

// Pyodide needs its host to name the type of a .wasm file, which some do not, and hangs if that file fails.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const { body } = await source;
    return await instantiate(new Response(body, { headers: { "Content-Type": "application/wasm" } }), imports);
  } catch (error) {
    stop(error);
    throw error;
  }
};

async function startPython() {
  const indexURL = `${SITE}python/`;
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name));
  const [{ loadPyodide }, compiled] = await Promise.all(scripts);
  return loadPyodide({ indexURL, createPyodideModule: compiled.default });
}

async function fontFiles() {
  const { fonts } = await (await fetch(`${SITE}facts.json`)).json();
  return Promise.all(fonts.map(async (/** @type {string} */ name) => [name, await bytesOf(`fonts/${name}`)]));
}

async function start() {
  const [pyodide, app, fonts] = await Promise.all([startPython(), bytesOf("python/app.bin"), fontFiles()]);
  pyodide.FS.writeFile("/app.bin", app);
  pyodide.runPython(UNPACK);
  for (const [name, data] of fonts) pyodide.FS.writeFile(`/app/generator/bundled/templates/fonts/${name}`, data);
  const { Desk } = pyodide.pyimport("generator.desk.static.in_browser");
  const desk = Desk((label, done, steps) => tell("progress", { label, done, steps }));
  // Each desk on a host has a campaign of its own.
  const folder = new StoredFolder(pyodide.FS, "/campaign", `house-edge ${new URL(SITE).pathname}`, tell);
  await folder.open(() => desk.add_starting_files());
  tell("started");
  return { desk, folder };
}

const started = start();
/** @type {Promise<unknown>} */
let queue = started.catch(stop);

/** @param {{path: string, json: string}} request */
async function answer({ path, json }) {
  const { desk, folder } = await started;
  try {
    tell("answer", await folder.use(() => desk.answer(path, json)));
  } catch (error) {
    if (!(error instanceof StorageFull)) throw error;
    tell("answer", JSON.stringify({ refused: [FULL] }));
  }
}

addEventListener("message", ({ data }) => (queue = queue.then(() => answer(data)).catch(stop)));
