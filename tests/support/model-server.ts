import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";
import { createEngine, type ModelOptions } from "topiclab";

/** How the server fails the weights: by status, by a dropped connection, or by their content. */
export type Fault = 404 | 429 | "cut" | "short" | "long" | "corrupt" | "stall";

export interface ModelServer {
  /** For `createEngine({ modelSource })`. */
  url: string;
  /** Holds until it is set to undefined. */
  fault: Fault | undefined;
  requests: { path: string; headers: IncomingHttpHeaders }[];
  /** Sends a page's requests for Hugging Face here instead. */
  route: (context: BrowserContext) => Promise<void>;
  close: () => Promise<void>;
}

const cors = { "Access-Control-Allow-Origin": "*" };

function send(response: ServerResponse, file: Uint8Array, fault: Fault | undefined): void {
  const half = file.subarray(0, file.length / 2);
  if (typeof fault === "number") response.writeHead(fault).end();
  else if (fault === "cut") response.write(half, () => response.destroy());
  else if (fault === "stall") response.write(half);
  else if (fault === "short") response.end(half);
  else if (fault === "long") response.end(Buffer.concat([file, half]));
  else if (fault === "corrupt") response.end(file.with(half.length, ~file[half.length]!));
  else response.end(file);
}

/** Serves the real model from the cache on an origin of its own, behind a redirect as a CDN does. */
export async function serveModels(options?: ModelOptions): Promise<ModelServer> {
  const engine = await createEngine({ sharedMemory: false });
  const files = await engine.modelFiles(options);
  await engine.close();

  const server = createServer(({ url: path = "", headers }, response) => {
    models.requests.push({ path, headers });
    response.setHeaders(new Headers(cors));
    const file = files.get(path.replace("/cdn/", ""));
    if (file) send(response, file, path.endsWith(".onnx") ? models.fault : undefined);
    else if (path.startsWith("/cdn/")) response.writeHead(404).end();
    else response.writeHead(302, { Location: `/cdn${path}` }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const models: ModelServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    fault: undefined,
    requests: [],
    route: async (context) => {
      await context.route("https://huggingface.co/**", async (route) => {
        const path = new URL(route.request().url()).pathname.replace(/\/resolve\/\w+/, "");
        await route.fulfill({ response: await route.fetch({ url: models.url + path.slice(1) }) });
      });
    },
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return models;
}
