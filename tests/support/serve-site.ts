import { serveFolder } from "../../tools/cli/server.ts";

/** Serves the built site on a free port. Playwright's workers read the address as their baseURL. */
export default async function serveSite(): Promise<() => Promise<void>> {
  const server = await serveFolder("dist/site", { port: 0 });
  process.env.TOPICLAB_TEST_SITE = server.url;
  return server.close;
}
