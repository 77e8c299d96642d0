/**
 * Brush edits as a link holds them: the cloud's name, then strokes after dashes. A stroke is its
 * tool's initial, then a radius and places, each number as two base-36 digits of thousandths.
 */

export const brushes = ["add", "move", "erase"] as const;
export type Brush = (typeof brushes)[number];

export interface Stroke {
  brush: Brush;
  radius: number;
  places: { x: number; y: number }[];
}

export const longestEdits = 6000;
export const editsPattern = /^(?:[a-z]+(?:-[ame][\da-z]{2}(?:[\da-z]{4})+)+)?$/;

/** Edits belong to the cloud that they were made on. */
export function readStrokes(edits: string, cloud: string): Stroke[] {
  const [owner, ...strokes] = edits.split("-");
  return (owner === cloud ? strokes : []).map((text) => {
    const number = (at: number): number => Number.parseInt(text.slice(at, at + 2), 36);
    return {
      brush: brushes.find((name) => text.startsWith(name.charAt(0))) ?? "add",
      radius: number(1),
      places: Array.from({ length: (text.length - 3) / 4 }, (_, index) => ({
        x: number(3 + 4 * index),
        y: number(5 + 4 * index),
      })),
    };
  });
}

const numbersOf = ({ places }: Stroke): number[] => places.flatMap(({ x, y }) => [x, y]);

export function writeStrokes(strokes: readonly Stroke[], cloud: string): string {
  const digits = (value: number): string => value.toString(36).padStart(2, "0");
  const texts = strokes.map(
    (stroke) => stroke.brush.charAt(0) + [stroke.radius, ...numbersOf(stroke)].map(digits).join(""),
  );
  return texts.length === 0 ? "" : [cloud, ...texts].join("-");
}

/** As `makeCloud` reads them. Tool 0 is not a brush. */
export function packStrokes(strokes: readonly Stroke[]): Int32Array {
  return Int32Array.from(
    strokes.flatMap((stroke) => [
      brushes.indexOf(stroke.brush) + 1,
      stroke.radius,
      stroke.places.length,
      ...numbersOf(stroke),
    ]),
  );
}

/** A move needs only its two ends. The other brushes dab again after a third of their radius. */
export function extendStroke(stroke: Stroke, x: number, y: number): Stroke {
  const { brush, radius, places } = stroke;
  const last = places.at(-1);
  const least = brush === "move" ? 1 : radius / 3;
  if (last && Math.hypot(x - last.x, y - last.y) < least) return stroke;
  return { ...stroke, places: [...(brush === "move" ? places.slice(0, 1) : places), { x, y }] };
}
