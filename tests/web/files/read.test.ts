import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cellsOf,
  findColumn,
  guessTextColumn,
  type ReadOptions,
  readTable,
} from "../../../web/files/index.ts";

const texts = [
  "The kettle leaks, and the lid rattles",
  'A "silent" fan; it hums all night',
  "Arrived early\nand well packed",
  "Café crème tastes of plastic",
  "=1+1 is what the display shows",
  "Too small for a family of four",
];
const records = texts.map((text, row) => [String(row + 1), text, row % 2 ? "good" : "bad"]);
const header = ["id", "review", "label"];

function csv(rows: string[][], delimiter = ",", newline = "\n"): string {
  const quote = (cell: string): string =>
    /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => row.map(quote).join(delimiter) + newline).join("");
}

async function read(name: string, content: BlobPart, options?: ReadOptions): Promise<string[]> {
  const table = await readTable(new File([content], name), options);
  return cellsOf(table.rows, guessTextColumn(table));
}

const clean = csv([header, ...records]);
const objects = texts.map((text) => ({ review: { body: text }, tags: ["a", "b"] }));

describe("the same texts come from", () => {
  test.each<[string, string, BlobPart, ReadOptions?]>([
    ["commas", "a.csv", clean],
    ["semicolons", "a.csv", csv([header, ...records], ";")],
    ["tabs", "a.TSV", csv([header, ...records], "\t")],
    ["tabs in a .txt", "a.txt", csv([header, ...records], "\t")],
    ["a byte-order mark", "a.csv", `\ufeff${clean}`],
    ["CRLF", "a.csv", clean.replaceAll("\n", "\r\n")],
    [
      "empty rows",
      "a.csv",
      csv([[""], header, records[0]!, [""], ...records.slice(1), ["", "", ""]]),
    ],
    ["a title", "a.csv", `Reviews\n\n${clean}`],
    ["a padded title", "a.csv", `Reviews,,\n,,\n${clean}`],
    ["a sep= line", "a.csv", `sep=;\n${csv([header, ...records], ";")}`],
    ["no header", "a.csv", csv(records)],
    ["an unnamed index", "a.csv", csv([["", "review"], ...records.map((row) => row.slice(0, 2))])],
    ["one column", "a.csv", csv([["Answer"], ...texts.map((text) => [text])])],
    ["one column, no header", "a.csv", csv(texts.map((text) => [text]))],
    [
      "one column under a title",
      "a.csv",
      csv([["Reviews"], ["TEXT"], ...texts.map((text) => [text])]),
    ],
    ["a header row that is named", "a.csv", `x,y,z\n${clean}`, { headerRow: 2 }],
    ["gzip", "a.csv.gz", gzipSync(clean)],
    ["UTF-16", "a.csv", Buffer.from(`\ufeff${clean}`, "utf16le"), { encoding: "utf-16" }],
    ["JSON texts", "a.json", JSON.stringify(texts)],
    ["JSON records in an object", "a.json", JSON.stringify({ count: 6, data: objects }, null, 2)],
    ["JSON Lines", "a.jsonl", objects.map((object) => JSON.stringify(object)).join("\r\n\r\n")],
    [
      "JSON Lines named .json",
      "a.json",
      objects.map((object) => JSON.stringify(object)).join("\n"),
    ],
  ])("%s", async (_, name, content, options) => {
    expect(await read(name, content, options)).toEqual(texts);
  });
});

test.each([
  ["windows-1252", [0x93, 0x80, 0xe9, 0x94], "“€é”"],
  ["gb18030", [0xd6, 0xf7, 0xcc, 0xe2], "主题"],
  ["euc-kr", [0xc1, 0xd6, 0x8c, 0x63], "주똠"],
])("%s is asked for, then read", async (encoding, bytes, text) => {
  const content = Uint8Array.from(bytes);
  await expect(read("a.txt", content)).rejects.toMatchObject({ remedy: "encoding" });
  expect(await read("a.txt", content, { encoding })).toEqual([text]);
});

test("lines keep their commas and quotes, and blank ones keep their place", async () => {
  expect(await read("a.txt", '"one, two\n\nthree, four\n')).toEqual([
    '"one, two',
    "",
    "three, four",
  ]);
});

test("a quote mark in unquoted TSV is text", async () => {
  expect(await read("a.tsv", 'id\ttext\n1\t"Big" deal\n2\t"Open\n')).toEqual([
    '"Big" deal',
    '"Open',
  ]);
});

test("columns are found in any case, or by position", async () => {
  const table = await readTable(new File([clean], "a.csv"));
  expect([" REVIEW", "3"].map((name) => findColumn(table, name))).toEqual([1, 2]);
  expect(() => findColumn(table, "body")).toThrow('The columns are "id", "review", "label"');
});

test("what was assumed about the header is reported", async () => {
  const notes = async (text: string): Promise<string[]> =>
    (await readTable(new File([text], "a.csv"))).notes;
  expect(await notes(clean)).toEqual([]);
  expect(await notes(csv(records))).toEqual([expect.stringMatching(/^No row names/)]);
  expect(await notes(`Reviews\n${clean}`)).toEqual([expect.stringMatching(/^Row 2 names/)]);
});

test.each<[string, BlobPart, RegExp]>([
  ["a.csv", " \n", /is empty/],
  ["a.csv", "id,answer\n", /no rows/],
  ["a.csv", `${clean}7,late, again,bad\n`, /Row 8 has 4 cells/],
  ["a.csv", `${clean}7,"never closed,bad\n8,next,good\n`, /Row 8 has a quote mark/],
  ["a.csv", "pros,cons\nquiet and light to carry,slow to boil the water\n", /"pros", "cons"/],
  ["a.csv", "text,text\nfirst,second\n", /2 columns are named "text"/],
  ["a.csv", Buffer.from("id,text\n1,x\n", "utf16le"), /UTF-16/],
  ["a.csv.gz", gzipSync(clean).subarray(0, 40), /damaged/],
  ["a.jsonl", '{"text":"a"}\n{"text":\n', /Line 2 is not valid JSON/],
  ["a.json", '{"a":1}', /must be one list/],
  ["a.xlsx", "PK", /Save its sheet as CSV/],
  ["a.pdf", "%PDF", /\.pdf file is not known/],
  ["a.txt", "a\n".repeat(200_001), /limit is 200000/],
])("a bad %s is named (%#)", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("any cells survive any delimiter and line ending", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab é,;\t|"\n') }).map((text) => `x${text}`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom(",", ";", "\t"),
    fc.constantFrom("\n", "\r\n"),
    async (cells, delimiter, newline) => {
      const file = new File([csv([["text", "label"], ...cells], delimiter, newline)], "a.csv");
      expect((await readTable(file)).rows).toEqual(cells);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
