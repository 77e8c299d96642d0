import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { filesUnder } from "../../tools/setup/files.ts";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...filesUnder("docs").filter((file) => file.endsWith(".md")),
];
const matchesIn = (page: string, pattern: RegExp) =>
  readFileSync(page, "utf8").match(pattern) ?? [];

test.each(pages.filter((page) => page.startsWith("docs/api/")))(
  "the example of %s runs",
  async (page) => {
    const [example] = matchesIn(page, /(?<=```js\n).*?(?=```)/s);
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--input-type=module",
      "--eval",
      example,
    ]);
    expect(stdout).toMatch(/\S/);
    expect(stdout).not.toMatch(/undefined|NaN/);
  },
);

test("the docs link only to files that exist", () => {
  const targets = pages.flatMap((page) =>
    matchesIn(page, /(?<=\]\()(?!https?:|\/)[^)#]+/g).map((target) => join(dirname(page), target)),
  );
  expect(targets).toContain("docs/api/engine.md");
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
