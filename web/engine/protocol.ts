import type { ErrorReport } from "./errors.ts";
import type { EngineOptions, Progress } from "./types.ts";

/** Addresses of the files that the worker loads. Bundlers rename them, so the page looks them up. */
export interface EngineFiles {
  core: string;
  coreWasm: string;
  coreThreads: string;
  coreThreadsWasm: string;
  onnxRuntime: string;
  onnxRuntimeLoader: string;
  onnxRuntimeWasm: string;
}

export interface WorkerSetup extends Required<Omit<EngineOptions, "modelSource">> {
  /** An absolute URL. */
  modelSource: string | undefined;
  files: EngineFiles;
}

export type Request =
  | { kind: "start"; setup: WorkerSetup }
  | { kind: "call"; id: number; operation: string; inputs: unknown[] }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "progress"; id: number; progress: Progress }
  | { kind: "result"; id: number; result: unknown }
  | { kind: "error"; id: number; error: ErrorReport };
