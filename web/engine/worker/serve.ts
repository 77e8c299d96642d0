import { EngineCrash } from "../errors.ts";
import { operations } from "../operations/index.ts";
import type { Reply, Request, WorkerSetup } from "../protocol.ts";
import { explainFailure, loadCore } from "./core.ts";
import { createFingerprint } from "./fingerprint.ts";
import type { Host } from "./host.ts";
import { Memo } from "./memo.ts";
import { Task, type Workspace } from "./task.ts";

type AnyOperation = (task: Task, ...inputs: unknown[]) => unknown;

async function openWorkspace(host: Host, setup: WorkerSetup): Promise<Workspace> {
  try {
    const [core, fingerprint] = await Promise.all([loadCore(setup, host), createFingerprint()]);
    return { core, fingerprint, host, setup, memo: new Memo(setup.memoryBudget) };
  } catch (error) {
    throw new EngineCrash(`The engine could not be loaded. ${String(error)}`);
  }
}

async function perform(task: Task, operation: string, inputs: unknown[]): Promise<unknown> {
  const emptyStack: unknown = task.core.stackSave();
  try {
    return await (operations[operation as keyof typeof operations] as AnyOperation)(
      task,
      ...inputs,
    );
  } catch (thrown) {
    // An exception that leaves wasm does not give back the stack that it used.
    task.core.stackRestore(emptyStack);
    throw explainFailure(task.core, thrown);
  }
}

/** The worker's end of the connection. Returns the handler for the page's requests. */
export function serve(host: Host, send: (reply: Reply) => void): (request: Request) => void {
  const controllers = new Map<number, AbortController>();
  let workspace: Promise<Workspace>;

  async function answer(id: number, operation: string, inputs: unknown[]): Promise<void> {
    const controller = new AbortController();
    controllers.set(id, controller);
    try {
      const task = new Task(await workspace, {
        signal: controller.signal,
        report: (progress) => {
          send({ kind: "progress", id, progress });
        },
      });
      // A dragged slider queues calls with their cancels right behind them.
      await host.nextTurn();
      task.signal.throwIfAborted();
      send({ kind: "result", id, result: await perform(task, operation, inputs) });
    } catch (error) {
      const { name, message } = error as Error;
      send({ kind: "error", id, error: { name, message } });
    } finally {
      controllers.delete(id);
    }
  }

  return (request) => {
    if (request.kind === "start") workspace = openWorkspace(host, request.setup);
    else if (request.kind === "cancel") controllers.get(request.id)?.abort();
    else void answer(request.id, request.operation, request.inputs);
  };
}
