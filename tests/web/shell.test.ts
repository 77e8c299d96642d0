import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { displayText } from "../../web/cells/figures/excerpt.ts";
import { toCsv } from "../../web/cells/shell/csv.ts";
import * as param from "../../web/cells/shell/params.ts";
import { python } from "../../web/cells/shell/python.ts";
import { readSettings } from "../../web/cells/shell/settings.ts";

describe("settings", () => {
  const table = {
    size: param.integer(10, 2, 100),
    noise: param.steps(0, [0, 1e-6]),
    method: param.choice("eom", ["eom", "leaf"]),
    fast: param.flag(false),
    note: param.text("", { maxLength: 3 }),
    points: param.state([1], Array.isArray),
  };

  test("are read from text", () => {
    const given = { size: "15", noise: "1e-6", method: "leaf", fast: "true", points: "[2]" };
    expect(readSettings(table, given)).toEqual({
      params: { size: 15, noise: 1e-6, method: "leaf", fast: true, note: "", points: [2] },
      problems: [],
    });
  });

  test.each([
    ["size", "2.5", "size must be a whole number from 2 to 100, not “2.5”."],
    ["noise", "", "noise must be 0 or 0.000001, not “”."],
    ["method", "tree", "method must be eom or leaf, not “tree”."],
    ["fast", "yes", "fast must be true or false, not “yes”."],
    ["note", "long", "note must be a text of at most 3 characters, not “long”."],
    ["points", "{", "points must be a state that this cell wrote, not “{”."],
    ["toString", "1", "This cell has no setting “toString”. Its settings are size, noise,"],
  ])("refuse %s=%s", (name, text, message) => {
    expect(readSettings(table, { [name]: text }).problems).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe("python", () => {
  test("writes literals, and indents fragments where they stand", () => {
    const body = python`
      a = ${[true, null, NaN, -Infinity, 1e-7]}
      b = ${{ key: Int32Array.of(1, 2) }}
    `;
    const script = python`
      for _ in r"\b":
          ${body}
    `;
    expect(String(script).split("\n")).toEqual([
      'for _ in r"\\b":',
      '    a = [True, None, float("nan"), float("-inf"), 1e-7]',
      '    b = {"key": [1, 2]}',
    ]);
  });

  test("keeps any text inside one string literal", () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom('"', "\\", "\n", "\r", "\0", "\u2028"),
        fc.string({ unit: "binary", maxLength: 1 }),
      ),
    });
    const stays = fc.property(text, (given) => {
      const literal = String(python`${given}`);
      expect(literal).toMatch(/^"([^"\\\n\r\0\u2028]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"$/);
      expect(JSON.parse(literal)).toBe(given);
    });
    fc.assert(stays, { seed: 1 });
  });
});

test("a CSV file disarms formulas and keeps numbers", async () => {
  const rows = [
    { "=name": "=1+1\nmore", value: -1 },
    { "=name": " @cmd", extra: 'a "b"' },
  ];
  expect(await toCsv(rows).text()).toBe(
    `"'=name",value,extra\r\n"'=1+1\nmore",-1,\r\n"' @cmd",,"a ""b"""`,
  );
});

test("no cut of an excerpt leaves part of an address", () => {
  const text = "Write\n to someone.else@example.org or call (415) 555-0100 today.";
  for (let length = 1; length < text.length; length++) {
    expect(displayText(text, length)).not.toMatch(/some|@|\d/);
  }
  expect(displayText(text)).toBe("Write to [e-mail] or call [phone] today.");
});
