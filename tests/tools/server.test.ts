import { once } from "node:events";
import { symlink } from "node:fs/promises";
import { get, type IncomingMessage } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveFolder, type Server } from "../../tools/cli/server.ts";
import { writeFileAt } from "../../tools/setup/files.ts";
import { useScratch } from "../support/folders.ts";

const scratch = useScratch();
let server: Server;

beforeAll(async () => {
  const files = [
    "site/index.html",
    "site/a b/index.html",
    "site/core.wasm",
    "site/texts.bin",
    "site/.env",
    "site/both.txt",
    "extra/both.txt",
    "secret.txt",
    "site-2/secret.txt",
  ];
  for (const file of files) await writeFileAt(scratch(file), file);
  await symlink(scratch("secret.txt"), scratch("site/link.txt"));
  await symlink(scratch("site-2"), scratch("site/linked"));
  server = await serveFolder(scratch("site"), { port: 0, overlay: scratch("extra") });
});
afterAll(() => server.close());

/** `fetch` would tidy the path before sending it. */
async function statusOfRawPath(path: string): Promise<number | undefined> {
  const request = get({ host: "127.0.0.1", port: new URL(server.url).port, path });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

test("answers carry the isolation headers and the right type, compressed where it pays", async () => {
  const wasm = await fetch(`${server.url}core.wasm`);
  expect(Object.fromEntries(wasm.headers)).toMatchObject({
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
    "document-isolation-policy": "isolate-and-credentialless",
    "content-type": "application/wasm",
    "content-encoding": "gzip",
  });
  expect(await wasm.text()).toBe("site/core.wasm");
  expect((await fetch(`${server.url}texts.bin`)).headers.has("content-encoding")).toBe(false);
});

test("an unchanged file is not sent twice", async () => {
  const headers = { "if-none-match": (await fetch(server.url)).headers.get("etag")! };
  expect((await fetch(server.url, { headers })).status).toBe(304);
});

test("a folder gets its slash, and keeps its query", async () => {
  const response = await fetch(`${server.url}a b?cell=x`);
  expect(response.url).toBe(`${server.url}a%20b/?cell=x`);
  expect(await response.text()).toBe("site/a b/index.html");
});

test("the overlay's files come first", async () => {
  expect(await (await fetch(`${server.url}both.txt`)).text()).toBe("extra/both.txt");
});

test.each([
  "/../secret.txt",
  "/%2e%2e/secret.txt",
  "/..%2fsecret.txt",
  "/..%5csecret.txt",
  "/..%2fsite-2/secret.txt",
  "/link.txt",
  "/linked/secret.txt",
  "/.env",
  "/index.html%00",
  "/%",
])("%s is not served", async (path) => {
  expect(await statusOfRawPath(path)).toBe(404);
  expect(await statusOfRawPath("/")).toBe(200);
});

test("it only reads", async () => {
  expect((await fetch(server.url, { method: "PUT", body: "x" })).status).toBe(405);
});

test("it listens on loopback, and says so when its port is taken", async () => {
  expect(server.address).toBe("127.0.0.1");
  const port = Number(new URL(server.url).port);
  await expect(serveFolder(scratch("site"), { port })).rejects.toThrow(`Port ${port} is taken`);
});
