/** One run of a cell, with or without a figure on the page. */
import { InputError, type ModelOptions, type Progress } from "topiclab";
import type { Cell, Inputs, Values } from "./cell.ts";
import { openCorpus, type Corpus } from "./corpora.ts";
import { modelConsent, type Gate } from "./models.ts";
import type { Params } from "./params.ts";
import { sharedEngine } from "./shared-engine.ts";
import { t } from "./strings.ts";

export interface Outcome {
  result: unknown;
  params: Params;
  corpus: Corpus | undefined;
  partial: boolean;
}

export interface Observer {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
  onPartial?: (outcome: Outcome) => void;
  /** The run waits until the reader agrees to download this model. */
  onGate?: (gate: Gate) => void;
}

export function inputsOf({ params, corpus }: Pick<Outcome, "params" | "corpus">): Inputs {
  return {
    params,
    get corpus(): Corpus {
      if (!corpus) throw new Error("This cell reads a corpus but has no `corpus` parameter.");
      return corpus;
    },
  };
}

/** The cell's values, over those of its parameters that a sentence could quote. */
export function valuesOf(cell: Cell, outcome: Outcome): Values {
  const quotable = Object.entries(outcome.params).filter(([, value]) => typeof value !== "object");
  const { corpus } = outcome;
  return {
    ...(Object.fromEntries(quotable) as Values),
    ...(corpus && { corpusTitle: corpus.title, classes: corpus.classes.length }),
    ...cell.values(outcome.result, inputsOf(outcome)),
  };
}

export async function compute(cell: Cell, params: Params, observer: Observer): Promise<Outcome> {
  const { signal, onProgress = () => undefined } = observer;
  const [engine, corpus] = await Promise.all([
    sharedEngine(),
    typeof params.corpus === "string" ? openCorpus(params.corpus) : undefined,
  ]);
  signal.throwIfAborted();
  if (cell.needsLabels && !corpus?.labels) throw new InputError(t("error.labels"));

  const call = { signal, onProgress };
  const needModel = async (model: ModelOptions = {}): Promise<void> => {
    await modelConsent(engine, model, observer.onGate);
    onProgress({ stage: "download", done: 0, total: 1 });
  };
  const result = await cell.run(params, {
    engine,
    get corpus() {
      return inputsOf({ params, corpus }).corpus;
    },
    signal,
    call,
    needModel,
    progress: onProgress,
    publish: (partial) => observer.onPartial?.({ result: partial, params, corpus, partial: true }),
    embed: async (texts, model = {}) => {
      await needModel(model);
      return engine.embed(texts, { ...model, ...call });
    },
  });
  signal.throwIfAborted();
  return { result, params, corpus, partial: false };
}
