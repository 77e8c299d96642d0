import type { Request } from "../protocol.ts";
import { browserStore } from "./browser-store.ts";
import type { Host } from "./host.ts";
import { serve } from "./serve.ts";

// Timers are slowed in background tabs; messages are not.
const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    turns.port2.postMessage(null);
  });
}

const host: Host = {
  nextTurn,
  workerAddress: (url) => url,
  fetch: (url, request) => fetch(url, request),
  store: browserStore,
  importOnnxRuntime: (url) => import(/* @vite-ignore */ url),
};

const handle = serve(host, (reply) => {
  postMessage(reply);
});
onmessage = (event: MessageEvent<Request>) => {
  handle(event.data);
};
