import type createModule from "../../../build/wasm/core.mjs";
import type { MainModule } from "../../../build/wasm/core.mjs";
import { EngineCrash, InputError } from "../errors.ts";
import type { WorkerSetup } from "../protocol.ts";
import type { Host } from "./host.ts";

export type { Job } from "../../../build/wasm/core.mjs";

/** The C++ core, as Embind describes it. */
export type Core = MainModule & {
  getExceptionMessage: (exception: unknown) => [type: string, message: string];
  decrementExceptionRefcount: (exception: unknown) => void;
};

export async function loadCore(setup: WorkerSetup, host: Host): Promise<Core> {
  const { files, sharedMemory, threads } = setup;
  const script = sharedMemory ? files.coreThreads : files.core;
  const wasm = sharedMemory ? files.coreThreadsWasm : files.coreWasm;
  const module = (await import(/* @vite-ignore */ script)) as { default: typeof createModule };
  const core = await module.default({
    locateFile: () => wasm,
    helperThreads: threads - 1,
    mainScriptUrlOrBlob: host.workerAddress(script),
  });
  core.setThreadCount(threads);
  return core as Core;
}

/** Turns what the core threw into an error for the caller. Other errors pass through. */
export function explainFailure(core: Core, thrown: unknown): Error {
  if (thrown instanceof WebAssembly.RuntimeError) {
    return new EngineCrash(`The engine stopped: ${thrown.message}`);
  }
  if (thrown instanceof Error) return thrown;
  const [type, message] = core.getExceptionMessage(thrown);
  core.decrementExceptionRefcount(thrown);
  if (type === "topiclab::InputError") return new InputError(message);
  if (type === "std::bad_alloc" || type === "std::length_error") {
    return new EngineCrash("The engine ran out of memory. Try fewer documents.");
  }
  return new Error(message);
}
