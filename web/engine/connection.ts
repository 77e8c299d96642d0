import { EngineCrash, InputError, reviveError } from "./errors.ts";
import type { Operations } from "./operations/index.ts";
import { flag, integer, real, settle, type Rule } from "./options.ts";
import type { Reply, Request, WorkerSetup } from "./protocol.ts";
import type { CallOptions, EngineOptions } from "./types.ts";

export interface WorkerHandle {
  post: (request: Request) => void;
  terminate: () => void;
  /** Node exits while a worker is idle only if it is told so. */
  setBusy?: (busy: boolean) => void;
}

/** What differs between a browser and Node. */
export interface Platform {
  cores: number;
  sharedMemory: boolean;
  /** An absolute URL for an address or a path as the caller wrote it. */
  resolve: (address: string) => string;
  spawn: (onReply: (reply: Reply) => void, onDeath: (reason: string) => void) => WorkerHandle;
}

/** An operation's inputs as a caller gives them: no task first, and the call options in the last. */
export type Inputs<Name extends keyof Operations> =
  Required<Parameters<Operations[Name]>> extends [unknown, ...infer Values, infer Options]
    ? [...Values, (Options & CallOptions) | undefined]
    : never;
export type Output<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]>>;

const location: Rule<string | undefined> = {
  fallback: undefined,
  expected: "a URL or a path, as a string",
  accepts: (value) => typeof value === "string" && value !== "",
};

interface PendingCall {
  resolve: (result: unknown) => void;
  reject: (reason: unknown) => void;
  onProgress: CallOptions["onProgress"];
}

/** The page's end of the worker: calls, progress, cancelling, and a new worker after a crash. */
export class Connection {
  readonly setup: WorkerSetup;
  readonly #platform: Platform;
  readonly #pending = new Map<number, PendingCall>();
  #worker: WorkerHandle | undefined;
  #nextId = 0;
  #closed = false;

  constructor(platform: Platform, files: WorkerSetup["files"], options: EngineOptions) {
    const rules = {
      threads: integer(Math.min(platform.cores, 8), 1, 64),
      memoryBudget: real(128 * 2 ** 20, 0),
      sharedMemory: flag(true),
      relaxedSimd: flag(true),
      modelSource: location,
    };
    const settings = settle(rules, options);
    const sharedMemory = settings.sharedMemory && platform.sharedMemory;
    const threads = sharedMemory ? settings.threads : 1;
    const modelSource = settings.modelSource && platform.resolve(settings.modelSource);
    this.setup = { ...settings, sharedMemory, threads, modelSource, files };
    this.#platform = platform;
  }

  async call<Name extends keyof Operations>(
    operation: Name,
    ...inputs: Inputs<Name>
  ): Promise<Output<Name>> {
    const values: unknown[] = inputs;
    const { signal, onProgress, ...options } = (values.at(-1) ?? {}) as CallOptions;
    signal?.throwIfAborted();
    if (this.#closed) throw new InputError("This engine is closed. Create another.");
    const worker = (this.#worker ??= this.#start());
    const id = this.#nextId++;
    const cancel = (): void => {
      worker.post({ kind: "cancel", id });
      this.#pending.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress });
        worker.setBusy?.(true);
        worker.post({ kind: "call", id, operation, inputs: [...values.slice(0, -1), options] });
      })) as Output<Name>;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#pending.delete(id);
      worker.setBusy?.(this.#pending.size > 0);
    }
  }

  close(): void {
    this.#closed = true;
    this.#stop(new DOMException("The engine was closed.", "AbortError"));
  }

  #start(): WorkerHandle {
    const worker = this.#platform.spawn(
      (reply) => {
        this.#receive(reply);
      },
      (reason) => {
        if (this.#worker === worker) this.#stop(new EngineCrash(`The engine stopped: ${reason}`));
      },
    );
    worker.post({ kind: "start", setup: this.setup });
    return worker;
  }

  #receive(reply: Reply): void {
    const call = this.#pending.get(reply.id);
    if (reply.kind === "progress") call?.onProgress?.(reply.progress);
    else if (reply.kind === "result") call?.resolve(reply.result);
    else if (reply.error.name === "EngineCrash") this.#stop(reviveError(reply.error));
    else call?.reject(reviveError(reply.error));
  }

  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#pending.values()) call.reject(reason);
  }
}
