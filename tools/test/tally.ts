/** What became of some tests or checks. */
export interface Tally {
  passed: number;
  failed: string[];
  skipped: string[];
}

export type Status = "passed" | "failed" | "skipped";

export function tallyOf(results: { name: string; status: Status }[]): Tally {
  const named = (status: Status): string[] =>
    results.filter((result) => result.status === status).map(({ name }) => name);
  return { passed: named("passed").length, failed: named("failed"), skipped: named("skipped") };
}

export function verdict(name: string, ok: boolean): Tally {
  return tallyOf([{ name, status: ok ? "passed" : "failed" }]);
}

/** A runner can also fail outside its tests, or find none. Neither may read as success. */
export function withExit(runner: string, ok: boolean, tally: Tally): Tally {
  const ranAny = tally.passed + tally.skipped.length > 0;
  return tally.failed.length > 0 || (ok && ranAny) ? tally : { ...tally, failed: [runner] };
}

export function sum(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.flatMap(({ failed }) => failed),
    skipped: tallies.flatMap(({ skipped }) => skipped),
  };
}

export function summarize({ passed, failed, skipped }: Tally): string {
  const skips = skipped.length > 0 ? `, ${skipped.length} skipped` : "";
  return [
    ...skipped.map((name) => `Skipped: ${name}`),
    ...failed.map((name) => `FAILED: ${name}`),
    `${passed} passed, ${failed.length} failed${skips}`,
  ].join("\n");
}
