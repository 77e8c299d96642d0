/** One contestant's turn, in the page or in Python. */
export interface Turn {
  stage: string;
  contestant: string;
  threads: number;
  /** The fastest of this many runs counts. Loading and warming up are not timed. */
  repeats: number;
  /** Texts in one run of a peer's encoder. */
  batch: number;
  /** The name of a JSON file beside the page, which holds the stage's input. */
  input: string;
}

export interface Outcome {
  seconds: number;
  /** Vectors, coordinates or labels, row by row. */
  values: number[];
  /** What the algorithm minimises, where it says. */
  objective?: number;
}

export interface Points {
  rows: number;
  cols: number;
  data: number[];
}

export interface SparsePoints {
  rows: number;
  cols: number;
  offsets: number[];
  columns: number[];
  values: number[];
}
