/** Dense and row-major. */
export interface Matrix {
  rows: number;
  cols: number;
  data: Float32Array;
}

/** Compressed sparse rows: row r owns the entries from `offsets[r]` up to `offsets[r + 1]`. */
export interface SparseMatrix {
  rows: number;
  cols: number;
  offsets: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

/** A class or cluster for each row. Classes may be names; -1 marks an outlier. */
export type Labels = Int32Array | readonly number[] | readonly string[];

export interface Progress {
  /** What is running, such as "embed", "neighbors" or "umap". */
  stage: string;
  done: number;
  total: number;
}

/** Every call takes these beside its own options. */
export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface EngineOptions {
  /** Results do not depend on it. By default the core count, up to 8; 1 without shared memory. */
  threads?: number;
  /** Bytes of stage results to remember. */
  memoryBudget?: number;
  /** False loads the build without threads, as a page that is not isolated does. */
  sharedMemory?: boolean;
  /** False embeds with plain SIMD, as Safari does. Results do not depend on it. */
  relaxedSimd?: boolean;
  /** A mirror's URL, or in Node a folder, to load models from instead of Hugging Face. */
  modelSource?: string;
}
