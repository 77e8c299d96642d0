/**
 * Runs the Python that the cells show against the real libraries. Build the site first.
 * Usage: tsx tests/reference/cell-python.ts PYTHON PATH/TO/20news-bydate.tar.gz ['CELL?NAME=VALUE' ...]
 * Without cells it takes each at its defaults, and one on the glossary to load a pack.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { listCells } from "../../tools/build/site/bundle.ts";
import { serveFolder } from "../../tools/cli/server.ts";
import { findChromium } from "../../tools/setup/browser.ts";
import { writeFileAt } from "../../tools/setup/files.ts";
import { parseQuery } from "../../web/cells/shell/settings.ts";
import { openCell } from "../browser/support/cells.ts";

const [interpreter = "python", archive = "", ...given] = process.argv.slice(2);
const cases = given.length > 0 ? given : [...(await listCells()), "clusters?corpus=glossary"];

// It stays up while the scripts run, since they fetch packs from it.
const server = await serveFolder("dist/site", { port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ baseURL: server.url });
const scripts = [];
for (const name of cases) {
  const [id = "", query = ""] = name.split("?");
  const cell = await openCell(page, id, parseQuery(query));
  await cell.doneWithModel(600_000);
  const file = `build/cell-python/${name.replace(/\W+/g, "_").slice(0, 80)}.py`;
  await writeFileAt(file, `${await cell.python()}\n`);
  scripts.push(file);
}
await browser.close();

const python = spawn(interpreter, ["tests/reference/cell_python.py", archive, ...scripts], {
  stdio: "inherit",
});
[process.exitCode] = await once(python, "exit");
await server.close();
