import { createEngine, type Engine, type EngineOptions } from "topiclab";
import { afterAll, beforeAll } from "vitest";

/** An engine for the tests of one file. */
export function useEngine(options: EngineOptions = {}): () => Engine {
  let engine: Engine;
  beforeAll(async () => {
    engine = await createEngine(options);
  });
  afterAll(() => engine.close());
  return () => engine;
}
