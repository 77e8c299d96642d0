import { once } from "node:events";
import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { lookup } from "mrmime";
import { isolationHeaders } from "../../web/embed/isolation.ts";
import { SetupError } from "../setup/errors.ts";

export { isolationHeaders };

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** Sent with every answer. */
  headers?: Record<string, string>;
  /** A second folder, whose files come before the first's. */
  overlay?: string;
}

export interface Server {
  url: string;
  /** The network address that it is bound to. */
  address: string;
  close: () => Promise<void>;
}

const compressible = /^text\/|json|javascript|wasm|svg/;

/** The real path of what a URL names. It fails for what is absent, hidden or outside the root. */
async function locate(root: string, pathname: string): Promise<string> {
  const index = pathname.endsWith("/") ? "index.html" : "";
  const path = await realpath(join(root, decodeURIComponent(pathname), index));
  const steps = relative(root, path).split(sep);
  if (!path.startsWith(root) || steps.some((step) => step.startsWith("."))) throw new Error(path);
  return path;
}

async function answer(
  [first, second]: [string, string],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const { pathname, search } = new URL(`http://site${request.url ?? ""}`);
  const path = await locate(first, pathname).catch(() => locate(second, pathname));
  const file = await stat(path);
  if (file.isDirectory()) {
    // Without the slash, a page's relative links would start one folder too high.
    response.writeHead(302, { Location: `./${basename(pathname)}/${search}` }).end();
    return;
  }
  const type = lookup(path) ?? "application/octet-stream";
  const tag = `W/"${file.size}-${file.mtimeMs}"`;
  response.setHeader("Content-Type", type.startsWith("text/") ? `${type}; charset=utf-8` : type);
  response.setHeader("ETag", tag).setHeader("Vary", "Accept-Encoding");
  if (request.headers["if-none-match"] === tag) {
    response.writeHead(304).end();
  } else if (compressible.test(type) && request.headers["accept-encoding"]?.includes("gzip")) {
    response.setHeader("Content-Encoding", "gzip");
    await pipeline(createReadStream(path), createGzip(), response);
  } else {
    response.setHeader("Content-Length", file.size);
    await pipeline(createReadStream(path), response);
  }
}

/** Serves one folder and nothing outside it, to this machine alone unless a host is given. */
export async function serveFolder(
  folder: string,
  { port, host = "127.0.0.1", headers = isolationHeaders, overlay = folder }: ServerOptions,
): Promise<Server> {
  const roots = await Promise.all([realpath(overlay), realpath(folder)]);
  const always = { ...headers, "Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff" };
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(always));
    answer(roots, request, response).catch(() => {
      if (response.headersSent) response.destroy();
      else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === "EADDRINUSE"
        ? `Port ${port} is taken by another program. Stop that one, or choose another with --port.`
        : `The server cannot listen on ${host}, port ${port} (${message}).`,
    );
  });
  const name = host.includes(":") ? `[${host}]` : host.replace(/^127\.0\.0\.1$/, "localhost");
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${name}:${bound.port}/`,
    address: bound.address,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
