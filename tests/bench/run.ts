import { cpus, loadavg } from "node:os";
import { createEngine } from "topiclab";
import { SetupError } from "../../tools/setup/errors.ts";
import { attempt } from "../../tools/setup/programs.ts";
import { openArena } from "./arena.ts";
import { hold, type Contest } from "./contest.ts";
import { stages } from "./stages.ts";

export interface BenchOptions {
  stages?: string[];
  sizes: number[];
  threads: number[];
  peers: string[];
  sample: number;
  repeats: number;
  python: string;
}

function print({ title, rows }: Contest, threads: number): void {
  for (const [index, { name, place, seconds, quality }] of rows.entries()) {
    const work = index === 0 ? [title, threads] : ["", ""];
    const timing = [Number(seconds.toPrecision(3)), (seconds / rows[0]!.seconds).toFixed(2)];
    const cells = [...work, place === "native" ? `${name} (native)` : name, ...timing, quality];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** Prints a Markdown table, row by row. */
export async function runBench({ python, ...options }: BenchOptions): Promise<void> {
  const names = options.stages ?? Object.keys(stages);
  const unknown = names.find((name) => !(name in stages));
  if (unknown)
    throw new SetupError(
      `There is no stage "${unknown}". The stages are ${Object.keys(stages).join(", ")}.`,
    );
  let { peers } = options;
  const probe = await attempt(python, ["-c", "import sklearn"], { quiet: true }).catch(
    () => undefined,
  );
  if (peers.includes("native") && !probe?.ok) {
    console.error(
      `The native peers are left out: ${python} lacks them. Name another with --python.`,
    );
    peers = peers.filter((peer) => peer !== "native");
  }

  const engine = await createEngine();
  const arena = await openArena(engine, python);
  try {
    const machine = `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}`;
    console.log(`${machine}; Chromium ${arena.browserVersion}\n`);
    console.log("| Work | Threads | Program | Seconds | × topiclab's | Quality |");
    console.log("| --- | --: | --- | --: | --: | --- |");
    for (const size of options.sizes) {
      for (const stage of names) {
        for (const threads of options.threads) {
          print(await hold(stage, { ...options, peers, engine, arena, size, threads }), threads);
        }
      }
    }
  } finally {
    await Promise.all([arena.close(), engine.close()]);
  }
}
