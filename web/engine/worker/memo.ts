import type { Progress } from "../types.ts";

/** Someone who waits for a stage. */
export interface Listener {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

interface Running {
  result: Promise<unknown>;
  listeners: Set<Listener>;
  controller: AbortController;
}

function byteSize(value: unknown): number {
  if (typeof value === "string") return 16 + 2 * value.length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((total: number, item) => total + byteSize(item), 16);
}

/** Stage results by key. The least recently used go first when the budget is spent. */
export class Memo {
  readonly #budget: number;
  readonly #kept = new Map<string, { value: unknown; bytes: number }>();
  readonly #running = new Map<string, Running>();
  #bytes = 0;

  constructor(budget: number) {
    this.#budget = budget;
  }

  /** Callers of one key share one run, which stops only when all of them have cancelled. */
  async get<T>(
    key: string,
    listener: Listener,
    compute: (all: Listener) => Promise<T>,
  ): Promise<T> {
    listener.signal.throwIfAborted();
    const kept = this.#kept.get(key);
    if (kept) {
      this.#kept.delete(key);
      this.#kept.set(key, kept);
      return kept.value as T;
    }
    const running = this.#running.get(key) ?? this.#start(key, compute);
    const leave = (): void => {
      running.listeners.delete(listener);
      if (running.listeners.size > 0) return;
      this.#running.delete(key);
      running.controller.abort();
    };
    running.listeners.add(listener);
    listener.signal.addEventListener("abort", leave);
    try {
      const value = await running.result;
      listener.signal.throwIfAborted();
      return value as T;
    } finally {
      listener.signal.removeEventListener("abort", leave);
    }
  }

  #start(key: string, compute: (all: Listener) => Promise<unknown>): Running {
    const listeners = new Set<Listener>();
    const controller = new AbortController();
    const report = (progress: Progress): void => {
      for (const listener of listeners) listener.report(progress);
    };
    const result = Promise.resolve({ signal: controller.signal, report })
      .then(compute)
      .then((value) => this.#keep(key, value))
      .finally(() => {
        if (this.#running.get(key) === running) this.#running.delete(key);
      });
    const running = { result, listeners, controller };
    this.#running.set(key, running);
    return running;
  }

  #keep(key: string, value: unknown): unknown {
    const bytes = byteSize(value);
    if (bytes > this.#budget || this.#kept.has(key)) return value;
    this.#kept.set(key, { value, bytes });
    this.#bytes += bytes;
    for (const [oldestKey, oldest] of this.#kept) {
      if (this.#bytes <= this.#budget) break;
      this.#kept.delete(oldestKey);
      this.#bytes -= oldest.bytes;
    }
    return value;
  }
}
