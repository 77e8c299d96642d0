import { real, settle, type Given } from "../options.ts";
import type { Matrix } from "../types.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const rules = { level: real(0, 0) };

export type ExcessOfMassOptions = Given<typeof rules>;

/** Stretches of the line, each with the area that it owns under the density. */
export interface Stretches {
  lefts: Float64Array;
  rights: Float64Array;
  masses: Float64Array;
}

export interface ExcessOfMass {
  xs: Float64Array;
  densities: Float64Array;
  /** Where the density reaches `level`, with the area above it. */
  islands: Stretches;
  /** The clusters at all levels, parents first, with the area between birth and death. */
  nodes: Stretches;
  parents: Int32Array;
  births: Float64Array;
  deaths: Float64Array;
  selectedNodes: Int32Array;
}

export function excessOfMass(
  task: Task,
  bumps: Matrix,
  options: ExcessOfMassOptions,
): ExcessOfMass {
  return task.core.excessOfMass(checkMatrix(bumps), settle(rules, options).level);
}
