import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, DownloadError, saveModel, type Engine, type Progress } from "topiclab";
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { serveModels, type Fault, type ModelServer } from "../support/model-server.ts";

let server: ModelServer;
let folder: string;

beforeAll(async () => {
  server = await serveModels();
});
afterAll(() => server.close());
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "topiclab-"));
  vi.stubEnv("TOPICLAB_CACHE", folder);
  Object.assign(server, { fault: undefined, requests: [] });
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

async function start(modelSource = server.url): Promise<Engine> {
  const engine = await createEngine({ modelSource, sharedMemory: false });
  onTestFinished(() => engine.close());
  return engine;
}
const cachedFiles = (): Promise<string[]> => readdir(join(folder, "models"));
const weightRequests = (): number =>
  server.requests.filter(({ path }) => /^\/cdn.*onnx$/.test(path)).length;

test("the size is known beforehand, callers share one download, and it is kept", async () => {
  const engine = await start();
  const { bytes, ...before } = await engine.encoderInfo();
  expect(before).toMatchObject({ cached: false, downloadBytes: bytes });
  expect(server.requests).toEqual([]);

  const reports: Progress[] = [];
  await Promise.all([
    engine.embed(["a"], { onProgress: (report) => reports.push(report) }),
    engine.embed(["b"]),
  ]);
  const received = reports.filter(({ stage }) => stage === "download").map(({ done }) => done);
  expect(received).toEqual(received.toSorted((left, right) => left - right));
  expect([received[0], received.at(-1), reports.at(-1)!.stage]).toEqual([0, bytes, "embed"]);

  const later = await start();
  expect(await later.encoderInfo()).toMatchObject({ cached: true, downloadBytes: 0 });
  await later.embed(["a"]);
  expect(weightRequests()).toBe(1);
});

test("each fault is named and leaves nothing bad in the cache, and a retry works", async () => {
  const faults: [Fault, RegExp][] = [
    [404, /not there \(404\)/],
    [429, /too many requests/],
    ["cut", /connection was cut/],
    ["short", /ended after/],
    ["long", /checksum/],
    ["corrupt", /checksum/],
  ];
  const engine = await start();
  for (const [fault, message] of faults) {
    server.fault = fault;
    const error: unknown = await engine.embed(["a"]).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(DownloadError);
    expect(String(error)).toMatch(message);
    expect(await cachedFiles(), "the tokenizer alone").toHaveLength(1);
    expect((await engine.count(["rivers and lakes"])).vocabulary).toContain("rivers");
  }
  server.fault = undefined;
  expect((await engine.embed(["a"])).rows).toBe(1);
});

test("a stalled download can be cancelled and begun again", async () => {
  server.fault = "stall";
  const engine = await start();
  const controller = new AbortController();
  const call = engine.embed(["a"], { signal: controller.signal });
  await vi.waitUntil(() => weightRequests() === 1, 60_000);
  controller.abort();
  await expect(call).rejects.toThrow(/abort/i);
  server.fault = undefined;
  expect((await engine.embed(["a"])).rows).toBe(1);
});

test("a damaged copy in the cache is replaced", async () => {
  await (await start()).modelFiles();
  for (const name of await cachedFiles()) await writeFile(join(folder, "models", name), "rot");
  await (await start()).modelFiles();
  await (await start()).modelFiles();
  expect(weightRequests()).toBe(2);
});

test("it works where the cache cannot be written", async () => {
  await writeFile(join(folder, "models"), "a file in the folder's place");
  expect((await (await start()).embed(["a"])).rows).toBe(1);
  expect((await (await start()).encoderInfo()).cached).toBe(false);
});

test("a saved folder is a source, and a wrong folder is named", async () => {
  const saved = join(folder, "my models #1");
  await saveModel(await start(), saved);
  await rm(join(folder, "models"), { recursive: true });
  expect((await (await start(saved)).embed(["a"])).rows).toBe(1);
  expect(weightRequests()).toBe(1);
  await expect((await start(join(folder, "absent"))).embed(["a"])).rejects.toThrow(
    /absent.*not there/,
  );
});
