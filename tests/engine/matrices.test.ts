import { InputError } from "topiclab";
import { describe, expect, test } from "vitest";
import { useEngine } from "../support/engine.ts";

describe.each([{ threads: 2 }, { sharedMemory: false }])("with %o", (options) => {
  const engine = useEngine(options);
  const matrix = { rows: 3, cols: 2, data: Float32Array.of(1, 2, 3, 4, 5, 6) };

  test("rows are selected in the given order", async () => {
    const { data } = await engine().selectRows(matrix, [2, 0]);
    expect([...data]).toEqual([5, 6, 1, 2]);
  });

  test("a bad matrix is named, and the engine goes on", async () => {
    const withNaN = { ...matrix, data: Float32Array.of(1, 2, 3, NaN, 5, 6) };
    await expect(engine().selectRows(withNaN, [0])).rejects.toThrow(/Row 1 .* NaN/);
    await expect(engine().selectRows({ ...matrix, rows: 4 }, [0])).rejects.toThrow(InputError);
    expect((await engine().selectRows(matrix, [1])).rows).toBe(1);
  });
});
