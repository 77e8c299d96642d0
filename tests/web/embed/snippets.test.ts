import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listCells } from "../../../tools/build/site/bundle.ts";
import { importCells } from "../../../tools/build/site/parameters.ts";
import { parseQuery, toSettings } from "../../../web/cells/shell/settings.ts";
import { pageAttributes } from "../../../web/embed/element.ts";
import { fitOptions, readOptions, type FrameOptions } from "../../../web/embed/options.ts";
import { frameAddress, platforms } from "../../../web/embed/snippets.ts";

const site = new URL("https://example.edu/topics/");
const plain = readOptions({ cell: "ctfidf" });
const withText = (text: string): FrameOptions => ({ ...plain, settings: { text }, lock: ["a"] });
const awkwardText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 3 }),
    fc.constantFrom('"', "\n\n", "```", "</script>", "&amp;", "%2C", ",", "#", "\\"),
  ),
});

test("a frame's address gives its options back, whatever the text", () => {
  fc.assert(
    fc.property(awkwardText, fc.constantFrom(1, 400), (piece, copies) => {
      const options = withText(piece.repeat(copies));
      const { search, hash } = new URL(frameAddress({ site, options }));
      expect(search.length).toBeLessThan(2000);
      expect(readOptions(parseQuery(search || hash.slice(1)))).toEqual(options);
    }),
    { seed: 1 },
  );
});

test.each(Object.entries(platforms))("text adds no markup or line to the %s snippet", (_, host) => {
  const structure = (text: string): string =>
    host.write({ site, options: withText(text), title: text, height: 1 }).replace(/[^<>"\n]/g, "");
  fc.assert(
    fc.property(awkwardText, (text) => structure(text) === structure("word")),
    { seed: 1 },
  );
});

describe.each([...(await importCells(await listCells()))])("%s", (cell, { params }) => {
  test("can take every parameter as an attribute", () => {
    const defaults = toSettings(
      Object.fromEntries(Object.entries(params).map(([name, param]) => [name, param.fallback])),
    );
    const attributes = Object.entries(defaults)
      .map(([name, value]) => [name.toLowerCase(), value])
      .filter(([name]) => !pageAttributes.test(name!));
    const given = readOptions({ cell, ...Object.fromEntries(attributes) });
    expect(fitOptions(given, params).options.settings).toEqual(defaults);
  });
});
