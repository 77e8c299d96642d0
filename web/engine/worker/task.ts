import type { WorkerSetup } from "../protocol.ts";
import type { Progress } from "../types.ts";
import type { Core, Job } from "./core.ts";
import type { Fingerprint } from "./fingerprint.ts";
import type { Host } from "./host.ts";
import type { Listener, Memo } from "./memo.ts";

/** What all the tasks of one worker share. */
export interface Workspace {
  core: Core;
  host: Host;
  setup: WorkerSetup;
  memo: Memo;
  fingerprint: Fingerprint;
}

const sliceMilliseconds = 25;

/** One call's access to the core, its progress and its cancelling. */
export class Task implements Listener {
  readonly workspace: Workspace;
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
  #sliceEnd = performance.now() + sliceMilliseconds;

  constructor(workspace: Workspace, listener: Listener) {
    this.workspace = workspace;
    this.signal = listener.signal;
    this.report = listener.report;
  }

  get core(): Core {
    return this.workspace.core;
  }

  /** Computes a stage once for these inputs. The result is shared, so nobody may change it. */
  remember<T>(
    stage: string,
    inputs: unknown[],
    compute: (task: Task) => T | Promise<T>,
  ): Promise<T> {
    const key = `${stage}:${this.workspace.fingerprint(inputs)}`;
    return this.workspace.memo.get(key, this, async (all) =>
      compute(new Task(this.workspace, all)),
    );
  }

  /** Call often in long work: now and then it reports, lets other calls run, and stops if cancelled. */
  async checkpoint(progress: Progress): Promise<void> {
    if (performance.now() < this.#sliceEnd) return;
    this.report(progress);
    await this.workspace.host.nextTurn();
    this.signal.throwIfAborted();
    this.#sliceEnd = performance.now() + sliceMilliseconds;
  }

  /** Runs a C++ job to its end, frees it, and returns its result. */
  async drive<Result>(stage: string, job: Job & { result: () => Result }): Promise<Result> {
    try {
      while (!job.done()) {
        await this.checkpoint({ stage, done: job.completed(), total: job.steps() });
        job.run(job.completed() + 1);
      }
      this.report({ stage, done: job.steps(), total: job.steps() });
      return job.result();
    } finally {
      job.delete();
    }
  }
}
