import { readUpTo } from "../files/streams.ts";
import { CorpusError } from "./errors.ts";
import { brokenPack, oversizedPack } from "./format.ts";

/** Opens one file of a pack, by its name. */
export type OpenFile = (name: string) => Promise<ReadableStream<BufferSource>>;

export function openOverHttp(folder: URL): OpenFile {
  // A site behind a login needs its cookies for its own corpora. No other request carries any.
  const credentials = /\/corpora\/[^/]+\/$/.test(folder.pathname) ? "same-origin" : "omit";
  return async (name) => {
    const url = new URL(name, folder);
    // The other files are named by their content, so only the manifest can go stale.
    const cache = name.endsWith(".json") ? "no-cache" : "default";
    const init = { cache, credentials, referrerPolicy: "no-referrer" } as const;
    const response = await fetch(url, init).catch(() => {
      throw new CorpusError(
        "unreachable",
        `${url.href} could not be fetched. Check the connection, and that its host allows CORS.`,
      );
    });
    if (response.ok && response.body) return response.body;
    throw new CorpusError(
      response.status === 404 ? "missing" : "unreachable",
      `The corpus could not be loaded: ${url.href} answered ${response.status}.`,
    );
  };
}

export async function readPackFile(
  stream: ReadableStream<BufferSource>,
  limit: number,
  name: string,
): Promise<Blob> {
  const file = await readUpTo(stream, limit).catch(() => {
    throw brokenPack(`${name} is damaged, or its download was cut short`);
  });
  if (!file) throw oversizedPack(`${name} holds more than ${limit.toLocaleString("en")} bytes`);
  return file;
}

export async function parseJson(file: Blob, name: string): Promise<unknown> {
  try {
    return JSON.parse(await file.text());
  } catch {
    throw brokenPack(`${name} is not JSON`);
  }
}
