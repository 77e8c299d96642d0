import { InputError } from "topiclab";
import type { Values } from "../../cells/shell/cell.ts";
import { compute, valuesOf, type Observer } from "../../cells/shell/compute.ts";
import { corpusDefaults } from "../../cells/shell/corpora.ts";
import type { Settings } from "../../cells/shell/params.ts";
import { loadCell } from "../../cells/shell/registry.ts";
import { readSettings, toSettings } from "../../cells/shell/settings.ts";
import type { Question } from "./question.ts";

export interface Evidence {
  /** Every parameter that the values were computed with. */
  settings: Settings;
  values: Values;
}

/**
 * Computes what marks a question, off screen. `reader` holds the reader's settings: a live
 * question takes them all, and any other takes only their corpus.
 */
export async function evaluate(
  { figure }: Question,
  reader: Settings,
  observer: Observer = { signal: new AbortController().signal },
): Promise<Evidence> {
  if (!figure) return { settings: {}, values: {} };
  const cell = await loadCell(figure.cell);
  const { corpus, ...others } = reader;
  const ownCorpus = corpus === undefined || !("corpus" in cell.params);
  const { params, problems } = readSettings(cell.params, {
    ...corpusDefaults(cell.params),
    ...figure.settings,
    ...(figure.live ? others : {}),
    ...(ownCorpus ? {} : { corpus }),
  });
  if (problems.length > 0) throw new InputError(problems.join(" "));
  const outcome = await compute(cell, params, observer);
  return { settings: toSettings(params), values: valuesOf(cell, outcome) };
}
