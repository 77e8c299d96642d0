import fc from "fast-check";
import { expect, test } from "vitest";
import * as edits from "../../web/cells/hdbscan-sim/strokes.ts";

const stroke = fc.record({
  brush: fc.constantFrom(...edits.brushes),
  radius: fc.integer({ min: 10, max: 200 }),
  places: fc.array(fc.record({ x: fc.nat(1200), y: fc.nat(1000) }), { minLength: 1 }),
});

test("brush strokes survive a link, on their own cloud only", () => {
  const survives = fc.property(fc.array(stroke), (strokes) => {
    const text = edits.writeStrokes(strokes, "lobes");
    expect(text).toMatch(edits.editsPattern);
    expect(edits.readStrokes(text, "lobes")).toEqual(strokes);
    expect(edits.readStrokes(text, "blank")).toEqual([]);
  });
  fc.assert(survives, { seed: 1 });
});
