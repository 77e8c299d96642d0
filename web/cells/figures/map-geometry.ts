import type { Matrix } from "topiclab";

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const margin = 16;
const anglesTried = 18;

function extent(points: readonly Point[], axis: 0 | 1): { middle: number; span: number } {
  const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
  return { middle: (low + high) / 2, span: high - low || 1 };
}

/**
 * The first two columns in pixels, centred and at one scale for both axes. With `turn`, they are
 * first turned to the angle at which they can be drawn largest.
 */
export function project(
  { rows, cols, data }: Matrix,
  width: number,
  height: number,
  turn = false,
): Point[] {
  const fits = Array.from({ length: turn ? anglesTried : 1 }, (_, step) => {
    const angle = (Math.PI * step) / anglesTried;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const points = Array.from({ length: rows }, (_, row): Point => {
      const [x, y] = [data[row * cols] ?? 0, data[row * cols + 1] ?? 0];
      return [x * cos - y * sin, x * sin + y * cos];
    });
    const [x, y] = [extent(points, 0), extent(points, 1)];
    const scale = Math.min((width - 2 * margin) / x.span, (height - 2 * margin) / y.span);
    return { points, x, y, scale };
  });
  const { points, x, y, scale } = fits.reduce((best, fit) => (fit.scale > best.scale ? fit : best));
  return points.map((point) => [
    width / 2 + (point[0] - x.middle) * scale,
    height / 2 - (point[1] - y.middle) * scale,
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
