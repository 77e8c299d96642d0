import type { Engine, EngineOptions } from "topiclab";
import { stageProgress } from "../cli/progress.ts";

export interface Embedder {
  encoder: string;
  dimensions: number;
  /** A row of 16-bit floats for each text. `what` names them in the progress display. */
  embed: (texts: string[], what: string) => Promise<Uint8Array>;
}

export async function withEngine<T>(
  options: EngineOptions,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  // Imported late, because the build may have only just made it.
  const { createEngine } = await import("topiclab");
  const engine = await createEngine(options);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

export async function embedderOf(engine: Engine): Promise<Embedder> {
  const { encoder, dimensions } = await engine.encoderInfo();
  return {
    encoder,
    dimensions,
    embed: async (texts, what) => {
      const onProgress = stageProgress({ embed: `Embedding ${what}` });
      return engine.packMatrix(await engine.embed(texts, { onProgress }));
    },
  };
}
