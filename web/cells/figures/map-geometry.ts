import type { Matrix } from "topiclab";

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The first two columns in pixels, centred and at one scale for both axes. */
export function project({ rows, cols, data }: Matrix, width: number, height: number): Point[] {
  const axis = (column: number): { values: number[]; middle: number; span: number } => {
    const values = Array.from({ length: rows }, (_, row) => data[row * cols + column] ?? 0);
    const low = values.reduce((a, b) => Math.min(a, b), Infinity);
    const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
    return { values, middle: (low + high) / 2, span: high - low || 1 };
  };
  const [x, y] = [axis(0), axis(1)];
  const margin = 16;
  const scale = Math.min((width - 2 * margin) / x.span, (height - 2 * margin) / y.span);
  return x.values.map((value, row) => [
    width / 2 + (value - x.middle) * scale,
    height / 2 - ((y.values[row] ?? 0) - y.middle) * scale,
  ]);
}

/** The point nearest to a place, if it is within `reach`. */
export function nearest(
  points: readonly Point[],
  [x, y]: Point,
  reach: number,
): number | undefined {
  let best: number | undefined;
  points.forEach((point, row) => {
    const distance = Math.hypot(point[0] - x, point[1] - y);
    if (distance < reach) [best, reach] = [row, distance];
  });
  return best;
}

/** By medians, so that a few strays do not pull a group's label away from it. */
export function centerOf(points: readonly Point[]): Point {
  const median = (axis: 0 | 1): number =>
    points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1] ?? 0;
  return [median(0), median(1)];
}

export function overlaps(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}
