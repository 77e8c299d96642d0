import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";
import { serve } from "./serve.ts";

parentPort?.on(
  "message",
  serve({ nextTurn: setImmediate, workerAddress: fileURLToPath }, (reply) =>
    parentPort?.postMessage(reply),
  ),
);
