import * as param from "../shell/params.ts";
import { brushes, editsPattern, longestEdits } from "./strokes.ts";

export const smallestSize = 2;
export const largestSize = 50;
export const highestLevel = 500;

const text = param.text("", { maxLength: longestEdits, control: false });
const advanced = true;
const viewOnly = true;

export const params = {
  cloud: param.choice("lobes", ["lobes", "densities", "shapes", "bridge", "uniform", "blank"]),
  layer: param.choice("clusters", ["clusters", "cores", "tree", "strength"], { viewOnly }),
  tool: param.choice("inspect", ["inspect", ...brushes], { viewOnly }),
  metric: param.choice("euclidean", ["euclidean", "manhattan"]),
  clusterSelectionMethod: param.choice("eom", ["eom", "leaf"]),
  minClusterSize: param.integer(10, smallestSize, largestSize),
  samplesFollowSize: param.flag(true, { advanced }),
  minSamples: param.integer(5, 1, largestSize, { advanced, when: { samplesFollowSize: [false] } }),
  level: param.integer(0, 0, highestLevel, { advanced, viewOnly }),
  brushRadius: param.real(0.05, 0.01, 0.2, { advanced, viewOnly }),
  points: param.steps(800, [200, 400, 800, 1200, 2000], { advanced }),
  // Its own seed, since the course's is chosen for the corpus.
  seed: param.seed(42, { advanced }),
  edits: {
    ...text,
    parse: (given: string): string | undefined => text.parse(given)?.match(editsPattern)?.[0],
    expected: param.state({}, Boolean).expected,
  },
};

export type SimParams = param.Params<typeof params>;
