import type { Store } from "./host.ts";

// Even naming `caches` throws in a sandboxed frame, so it is named only inside promises.
const open = async (): Promise<Cache> => caches.open("topiclab-models");
const addressOf = (key: string): string => `https://topiclab.invalid/${key}`;

export const browserStore: Store = {
  has: async (key) => (await (await open()).keys(addressOf(key))).length > 0,
  read: async (key) => (await open()).match(addressOf(key)),
  write: async (key, bytes) => (await open()).put(addressOf(key), new Response(bytes)),
};
