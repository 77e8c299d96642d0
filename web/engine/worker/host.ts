import type * as OnnxRuntime from "onnxruntime-web";

/** Files that outlast the worker. Any call may reject, as storage can be denied or full. */
export interface Store {
  has: (key: string) => Promise<boolean>;
  read: (key: string) => Promise<Response | undefined>;
  write: (key: string, bytes: Uint8Array<ArrayBuffer>) => Promise<void>;
}

/** What a browser's worker and Node's do differently. */
export interface Host {
  /** Lets waiting messages in, a cancel among them. */
  nextTurn: () => Promise<void>;
  /** A script's URL in the form that `new Worker` takes as a string. */
  workerAddress: (url: string) => string;
  /** In Node it reads `file:` URLs too. */
  fetch: (url: URL, request: RequestInit) => Promise<Response>;
  store: Store;
  /** @internal A browser loads it from the URL; Node has its own build, in the worker's script. */
  importOnnxRuntime: (url: string) => Promise<typeof OnnxRuntime>;
  /** Node 20 has relaxed SIMD, but behind a flag. */
  enableRelaxedSimd?: () => void;
}
