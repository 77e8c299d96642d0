import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";
import type { JsonTestResults } from "vitest/reporters";
import { compile, type Configuration } from "../build/core.ts";
import { build } from "../build/steps.ts";
import { ensureChromium } from "../setup/browser.ts";
import { attempt } from "../setup/programs.ts";
import { type Status, type Tally, tallyOf, withExit } from "./tally.ts";

const reportFile = "build/test-report.json";

async function runWithReport(
  runner: string,
  args: string[],
  read: (json: string) => Tally,
): Promise<Tally> {
  await rm(reportFile, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  const { ok } = await attempt(runner, args, { env });
  if (!existsSync(reportFile)) return withExit(runner, false, tallyOf([]));
  return withExit(runner, ok, read(await readFile(reportFile, "utf8")));
}

export async function doctest(configuration: Configuration, args: string[]): Promise<Tally> {
  await compile(configuration, "core-tests");
  const binary = `build/${configuration}/core-tests`;
  const { ok, output } = await (configuration === "native"
    ? attempt(binary, args, { quiet: true })
    : attempt(process.execPath, [`${binary}.cjs`, ...args], { quiet: true }));
  console.error(output);
  const passed = Number(/test cases:.*?(\d+) passed/.exec(output)?.[1] ?? 0);
  const failed = ok ? [] : [...new Set(output.match(/(?<=^TEST CASE: +)\S.*/gm))];
  return withExit(`doctest in ${configuration}`, ok, { passed, failed, skipped: [] });
}

export async function vitest(args: string[]): Promise<Tally> {
  await build();
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile=${reportFile}`];
  return runWithReport("vitest", ["run", ...reporters, ...args], (json) =>
    tallyOf(
      (JSON.parse(json) as JsonTestResults).testResults
        .flatMap((file) => file.assertionResults)
        .map(({ fullName, status }) => ({
          name: fullName,
          status: status === "passed" || status === "failed" ? status : "skipped",
        })),
    ),
  );
}

function playwrightResults(suite: JSONReportSuite): { name: string; status: Status }[] {
  const statuses = {
    expected: "passed",
    skipped: "skipped",
    unexpected: "failed",
    flaky: "failed",
  } as const;
  const own = suite.specs.flatMap(({ file, title, tests }) =>
    tests.map(({ status }) => ({ name: `${file}: ${title}`, status: statuses[status] })),
  );
  return [...own, ...(suite.suites ?? []).flatMap(playwrightResults)];
}

export async function playwright(args: string[]): Promise<Tally> {
  await build();
  await ensureChromium();
  return runWithReport("playwright", ["test", "--reporter=list,json", ...args], (json) =>
    tallyOf((JSON.parse(json) as JSONReport).suites.flatMap(playwrightResults)),
  );
}
