import { SetupError } from "../setup/errors.ts";
import { lint } from "./lint.ts";
import { doctest, playwright, vitest } from "./suites.ts";
import { sum, summarize, type Tally, verdict, withExit } from "./tally.ts";
import { tidy } from "./tidy.ts";

const parts: Record<string, (args: string[]) => Promise<Tally>> = {
  native: (args) => doctest("native", args),
  wasm: (args) => doctest("wasm-threads", args),
  node: vitest,
  browser: playwright,
  lint,
  tidy,
};

const noSkips = process.argv.includes("--no-skips");
const [wanted, ...args] = process.argv.slice(2).filter((arg) => arg !== "--no-skips");
if (wanted && !(wanted in parts)) {
  throw new SetupError(
    `There is no part "${wanted}". The parts are ${Object.keys(parts).join(", ")}.`,
  );
}

const tallies = [];
for (const [name, runPart] of Object.entries(parts)) {
  if (wanted && name !== wanted) continue;
  console.error(`\n== ${name}`);
  const start = performance.now();
  tallies.push(withExit(name, true, await runPart(args)));
  console.error(`== ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}
if (noSkips) tallies.push(verdict("no test is skipped", sum(tallies).skipped.length === 0));

const total = sum(tallies);
console.log(`\n${summarize(total)}`);
process.exitCode = total.failed.length > 0 ? 1 : 0;
