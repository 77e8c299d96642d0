import type { Request } from "../protocol.ts";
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

const handle = serve({ nextTurn, workerAddress: (url) => url }, (reply) => {
  postMessage(reply);
});
onmessage = (event: MessageEvent<Request>) => {
  handle(event.data);
};
