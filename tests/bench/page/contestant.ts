import type { Matrix } from "topiclab";
import type { Points, Turn } from "../protocol.ts";

export type Run = () => Promise<{ values: ArrayLike<number>; objective?: number }>;

/** Does the untimed work, and returns the timed part. */
export type Contestant<Input = never> = (input: Input, turn: Turn) => Promise<Run>;

export const toMatrix = (points: Points): Matrix => ({
  ...points,
  data: Float32Array.from(points.data),
});
