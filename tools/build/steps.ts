import { prepareStopWords } from "../data/stop-words.ts";
import { hashFiles, writeFileAt } from "../setup/files.ts";
import { buildCommand } from "./command.ts";
import { compile } from "./core.ts";
import { buildCorpora } from "./corpora.ts";
import { buildEngine } from "./engine.ts";
import { buildSite } from "./site.ts";
import { buildSimulators } from "./simulators.ts";
import { whenChanged } from "./stamps.ts";

async function stopWords(): Promise<void> {
  const output = "build/generated/stop-words.json";
  await whenChanged(output, hashFiles("assets", "tools/data/stop-words.ts"), async () =>
    writeFileAt(output, JSON.stringify(await prepareStopWords())),
  );
}

async function wasm(): Promise<void> {
  await compile("wasm", "core");
  await compile("wasm-threads", "core");
}

function engine(): Promise<void> {
  const modules = ["wasm/core", "wasm-threads/core-threads"].flatMap((name) => [
    `build/${name}.mjs`,
    `build/${name}.wasm`,
  ]);
  const sources = ["web/engine", "assets", "build/generated", "tools/build", "package-lock.json"];
  return whenChanged("dist/engine", hashFiles(...sources, ...modules), buildEngine);
}

function command(): Promise<void> {
  const inputs = hashFiles("tools", "web/corpus", "web/files", "package-lock.json");
  return whenChanged("dist/cli", inputs, buildCommand);
}

function site(): Promise<void> {
  const sources = ["lessons", "web", "assets", "tools/build", "site.config.json"];
  const built = ["dist/engine", "build/corpora", "build/wasm/sim.wasm", "build/wasm/sim.mjs"];
  const inputs = hashFiles(...sources, "package-lock.json", ...built);
  return whenChanged("dist/site", inputs, buildSite);
}

/** In order: each step may use what those before it made. */
const steps = {
  "stop-words": stopWords,
  wasm,
  engine,
  simulators: buildSimulators,
  command,
  corpora: buildCorpora,
  site,
};

export type Step = keyof typeof steps;
export const stepNames = Object.keys(steps) as Step[];

const done = new Set<Step>();

/** Brings the build up to date, as far as `last`. */
export async function build(last?: Step): Promise<void> {
  for (const name of stepNames) {
    if (!done.has(name)) await steps[name]();
    done.add(name);
    if (name === last) return;
  }
}
