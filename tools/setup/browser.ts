import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { SetupError } from "./errors.ts";
import { attempt, findProgram, run } from "./programs.ts";

/** The setting, then the PATH, then Playwright's own copy. */
export function findChromium(): string | undefined {
  return (
    process.env.TOPICLAB_CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    [chromium.executablePath()].find(existsSync)
  );
}

async function installWithApt(): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update"], { env });
  await run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], { env });
}

/** Installs Chromium unless there is one. */
export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  console.error("Installing Chromium");
  const { ok } = await attempt("playwright", ["install", "--no-shell", "chromium"]);
  if (!ok && process.getuid?.() === 0 && findProgram("apt-get")) await installWithApt();
  if (findChromium()) return;
  throw new SetupError("Chromium could not be installed. Install it, or set TOPICLAB_CHROMIUM.");
}
