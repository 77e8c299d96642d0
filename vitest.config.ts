import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{engine,tools,web}/**/*.test.ts"],
    // Each engine starts its own threads.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The tests load the built engine as Node does, untransformed.
    server: { deps: { external: [/dist\/engine/] } },
  },
});
