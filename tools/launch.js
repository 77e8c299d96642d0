// The entry point of the npm scripts. It is plain JavaScript, because a clean clone has no packages.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @param {string} lockFile */
function packagesIn(lockFile) {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(lockFile, "utf8"));
  return packages;
}

function needsInstall() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return true;
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync("node_modules").isSymbolicLink()) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const [script = ""] = process.argv.splice(2, 1);

// npm calls `prepare` to make a package, and also after a plain install in the checkout.
const installingHere =
  ["ci", "install"].includes(process.env.npm_command ?? "") &&
  process.env.npm_config_local_prefix === process.cwd();
if (process.env.npm_lifecycle_event === "prepare" && installingHere) process.exit(0);

if (needsInstall()) {
  console.error("Installing the npm packages");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: [0, 2, 2] });
}
const { register } = await import("tsx/esm/api");
register();
try {
  await import(pathToFileURL(resolve(script)).href);
} catch (error) {
  if (!(error instanceof Error) || error.name !== "SetupError") throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
