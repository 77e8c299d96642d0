import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import Papa from "papaparse";
import { openCorpus } from "./corpus.ts";

export const builtCommand = resolve("dist/cli/topiclab.js");

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function topiclab(...args: string[]): Ended {
  return spawnSync(process.execPath, [builtCommand, ...args], { encoding: "utf8" });
}

/** Starts a server program, and waits for the port in the first line that it prints. */
export async function startServer(
  program: string,
  ...args: string[]
): Promise<{ url: string; stop: () => void }> {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "exit"),
  ]);
  const port = /:(\d+)\//.exec(String(line))?.[1];
  if (!port) throw new Error(`${program} did not start: ${line}`);
  return { url: `http://127.0.0.1:${port}/`, stop: () => child.kill() };
}

/** Short texts of three classes, as a user would bring them. */
export async function sampleRows(perClass = 30): Promise<{ answer: string; group: string }[]> {
  const corpus = await openCorpus("glossary");
  const rows = (await corpus.texts({ words: 12 })).map((answer, row) => ({
    answer,
    group: corpus.classes[corpus.labels![row]!]!,
  }));
  return ["animal", "food", "location"].flatMap((name) =>
    rows.filter(({ group }) => group === name).slice(0, perClass),
  );
}

export async function sampleCsv(perClass?: number): Promise<string> {
  return Papa.unparse(await sampleRows(perClass));
}
