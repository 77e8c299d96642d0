import fontPath from "../../../build/wasm/numerals.ttf";
import createModule, { type MainModule } from "../../../build/wasm/sim.mjs";
import wasmPath from "../../../build/wasm/sim.wasm";

export type SimModule = MainModule;

/** The simulators' wasm module. It runs on the page's own thread, and computes without WebGL. */
export interface Simulators {
  module: SimModule;
  font: Uint8Array;
}

let loading: Promise<Simulators> | undefined;

async function load(): Promise<Simulators> {
  const [module, font] = await Promise.all([
    createModule({ locateFile: () => new URL(wasmPath, import.meta.url).href }),
    fetch(new URL(fontPath, import.meta.url)),
  ]);
  if (!font.ok) throw new Error(`${font.url}: HTTP ${font.status}`);
  return { module, font: new Uint8Array(await font.arrayBuffer()) };
}

export function loadSimulators(): Promise<Simulators> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
