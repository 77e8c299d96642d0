import type { Progress } from "topiclab";
import type { Cell } from "./cell.ts";
import { compute, type Outcome } from "./compute.ts";
import type { Gate } from "./models.ts";
import type { Params } from "./params.ts";
import { toSettings } from "./settings.ts";

export type Status =
  | { state: "idle" | "done" | "cancelled" }
  | { state: "running"; progress?: Progress }
  | { state: "gated"; gate: Gate }
  | { state: "error"; message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a cell for the newest parameters only. The last outcome stays through errors and cancels. */
export class Runner {
  status: Status = { state: "idle" };
  outcome: Outcome | undefined;
  readonly #cell: Cell;
  readonly #onChange: () => void;
  #controller = new AbortController();
  #viewParams: Params = {};
  #request: string | undefined;

  constructor(cell: Cell, onChange: () => void) {
    this.#cell = cell;
    this.#onChange = onChange;
  }

  /** Runs unless only the view's parameters differ from those of the run under way or done. */
  request(params: Params): void {
    const entries = Object.entries(params);
    const forView = ([name]: [string, unknown]): boolean =>
      Boolean(this.#cell.params[name]?.viewOnly);
    this.#viewParams = Object.fromEntries(entries.filter(forView));
    const request = JSON.stringify(
      toSettings(Object.fromEntries(entries.filter((e) => !forView(e)))),
    );
    if (request === this.#request) this.#update(this.status, this.outcome);
    else void this.#run(params);
    this.#request = request;
  }

  stop(status: Status): void {
    this.#controller.abort();
    this.#request = undefined;
    this.#update(status);
  }

  async #run(params: Params): Promise<void> {
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    const update = (status: Status, outcome?: Outcome): void => {
      if (!signal.aborted) this.#update(status, outcome);
    };
    update({ state: "running" });
    try {
      const outcome = await compute(this.#cell, params, {
        signal,
        onProgress: (progress) => {
          update({ state: "running", progress });
        },
        onPartial: (partial) => {
          update(this.status, partial);
        },
        onGate: (gate) => {
          update({ state: "gated", gate });
        },
      });
      update({ state: "done" }, outcome);
    } catch (error) {
      // Stopping also ends whatever else the failed run had started.
      if (!signal.aborted) this.stop({ state: "error", message: messageOf(error) });
    }
  }

  #update(status: Status, outcome?: Outcome): void {
    this.status = status;
    if (outcome) this.outcome = { ...outcome, params: { ...outcome.params, ...this.#viewParams } };
    this.#onChange();
  }
}
