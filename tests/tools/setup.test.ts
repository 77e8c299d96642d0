import { existsSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { serveFolder, type Server } from "../../tools/cli/server.ts";
import { cached } from "../../tools/setup/cache.ts";
import { download } from "../../tools/setup/download.ts";
import { hashFiles, writeFileAt } from "../../tools/setup/files.ts";
import { sha256 } from "../../tools/setup/hash.ts";
import { summarize, tallyOf, withExit } from "../../tools/test/tally.ts";
import { useScratch } from "../support/folders.ts";

const scratch = useScratch();
let publisher: Server;

beforeAll(async () => {
  vi.stubEnv("TOPICLAB_CACHE", scratch("cache"));
  await writeFileAt(scratch("published/data.bin"), "the data");
  publisher = await serveFolder(scratch("published"), { port: 0 });
});
afterAll(() => publisher.close());

test("of two builds at once, one makes a cache entry and both get it", async () => {
  const make = vi.fn((path: string) => setTimeout(50).then(() => writeFile(path, "made")));
  const paths = await Promise.all([cached("entry", make), cached("entry", make)]);
  expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["made", "made"]);
  expect(make).toHaveBeenCalledTimes(1);
});

test("a half-made cache entry is made again from nothing", async () => {
  const interrupted = async (path: string): Promise<void> => {
    await writeFileAt(`${path}/part`, "");
    throw new Error("interrupted");
  };
  await expect(cached("folder", interrupted)).rejects.toThrow("interrupted");
  expect(existsSync(`${await cached("folder", mkdir)}/part`)).toBe(false);
});

test("a download is kept only if its checksum holds, and is then not fetched again", async () => {
  const item = { file: "data.bin", url: `${publisher.url}data.bin`, sha256: sha256("the data") };
  const gone = `${publisher.url}gone`;
  await expect(download({ ...item, url: gone })).rejects.toThrow(/could not be downloaded.*404/);
  await expect(download({ ...item, sha256: sha256("other") })).rejects.toThrow(/checksum/);
  const path = await download(item);
  expect(readFileSync(path, "utf8")).toBe("the data");
  expect(await download({ ...item, url: gone })).toBe(path);
});

test("a step's inputs change with a file's content, not with its date", async () => {
  const after = async (content: string): Promise<string> => {
    await writeFileAt(scratch("sources/deep/a.ts"), content);
    return hashFiles(scratch("sources"));
  };
  const first = await after("one");
  expect(await after("two")).not.toBe(first);
  expect(await after("one")).toBe(first);
});

test("a runner that crashes, or runs nothing, fails the suite", () => {
  const some = tallyOf([
    { name: "a", status: "passed" },
    { name: "b", status: "skipped" },
  ]);
  expect(summarize(withExit("runner", true, some))).toBe(
    "Skipped: b\n1 passed, 0 failed, 1 skipped",
  );
  expect(withExit("runner", false, some).failed).toEqual(["runner"]);
  expect(withExit("runner", true, tallyOf([])).failed).toEqual(["runner"]);
});
