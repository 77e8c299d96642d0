import { classColor } from "../figures/colors.ts";

/** Apart from the first class colours, since figures show methods and classes together. */
export const methodColors = {
  lda: classColor(7),
  nmf: classColor(6),
  kmeans: classColor(5),
  bertopic: classColor(5),
};

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset);
}

/** The first item with the highest score. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}
