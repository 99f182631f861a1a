// For Node, while the site is written: `compile.mjs PYODIDE ZIP` replaces the source in the zip with bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, archive] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  // Bytecode is a third smaller without docstrings, asserts and the columns of each expression.
  const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: folder, env });
  pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip", { extractDir: "/" });
  pyodide.runPython('import sys; sys.path[:0] = ["/app", "/python"]; sys.dont_write_bytecode = False');
  pyodide.pyimport("generator.desk.static.compiling").compile_into("/compiled.zip");
  writeFileSync(archive, pyodide.FS.readFile("/compiled.zip"));
} catch (error) {
  // Left to itself, Node would first print the line that threw, and Pyodide is one long line.
  console.error(String(error.message).trim().split("\n").slice(-3).join("\n"));
  process.exit(1);
}
