import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listCells } from "../../tools/build/site/bundle.ts";
import { readPages } from "../../tools/build/site/pages.ts";
import type { Cell } from "../../web/cells/shell/cell.ts";
import { cellString } from "../../web/cells/shell/labels.ts";
import { readSettings, toSettings } from "../../web/cells/shell/settings.ts";

const pages = await readPages();

describe.each(await listCells())("the cell %s", (id) => {
  const load = async (): Promise<Cell> => (await import(`../../web/cells/${id}.ts`)).default;

  test("has a title, a summary and a label for each parameter", async () => {
    const cell = await load();
    const keys = ["title", "summary", ...Object.keys(cell.params).map((name) => `param.${name}`)];
    expect(keys.filter((key) => !cellString(cell, key))).toEqual([]);
    expect(readdirSync("web/site/strings/en")).toContain(`${id}.json`);
  });

  test("reads back its own defaults, and any text without throwing", async () => {
    const table = (await load()).params;
    const { params } = readSettings(table, {});
    expect(readSettings(table, toSettings(params))).toEqual({ params, problems: [] });
    const text = fc.oneof(fc.string(), fc.json(), fc.double().map(String));
    const settings = fc.dictionary(fc.constantFrom("__proto__", ...Object.keys(table)), text);
    const settles = fc.property(settings, (given) => {
      const read = readSettings(table, given).params;
      expect(readSettings(table, toSettings(read)).problems).toEqual([]);
    });
    fc.assert(settles, { seed: 1 });
  });

  test("stands on a page, where the browser tests reach it", () => {
    const line = new RegExp(`^::cell ${id}( |$)`, "m");
    expect(pages.some(({ markdown }) => line.test(markdown))).toBe(true);
  });
});

test("no string has a stray brace", () => {
  for (const file of readdirSync("web/site/strings", { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".json")) continue;
    const strings: string[] = Object.values(
      JSON.parse(readFileSync(`web/site/strings/${file}`, "utf8")),
    );
    expect(
      strings.filter((text) => /[{}]/.test(text.replace(/\{[^{}]+\}/g, ""))),
      file,
    ).toEqual([]);
  }
});
