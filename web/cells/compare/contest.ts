/** Fits BERTopic, LDA and NMF at each seed, and scores them alike. */
import type { Stability } from "topiclab";
import { seedsFrom } from "../counting/methods.ts";
import { fitCounts } from "../counting/models.ts";
import {
  fitModel,
  sizesOf,
  vocabularyOptions,
  wordOptions,
  type ModelSettings,
} from "../pipeline/steps.ts";
import type { RunContext } from "../shell/index.ts";

export const models = ["lda", "nmf", "bertopic"] as const;
export const scoreNames = [
  "coherence",
  "diversity",
  "homogeneity",
  "homogeneityKept",
  "outliers",
  "seconds",
] as const;

export type Model = (typeof models)[number];
export type Scores = Record<(typeof scoreNames)[number], number>;

interface Fit {
  labels: Int32Array;
  /** Each topic's words, by its id. */
  words: { word: string }[][];
  seconds: number;
}

export type Run = Fit & Scores & { seed: number; topics: number };

export interface Entry {
  runs: Run[];
  medians: Scores;
  stability: Stability;
}

export type Contest = Partial<Record<Model, Entry>>;

interface Settings extends ModelSettings {
  seeds: number;
  matchTopics: boolean;
  nComponents: number;
}

type Context = RunContext<Contest>;

// The engine answers a repeated request from memory, so the longest time seen is the true one.
const longestSeconds = new Map<string, number>();

async function timed(key: unknown[], fit: () => Promise<Omit<Fit, "seconds">>): Promise<Fit> {
  const start = performance.now();
  const found = await fit();
  const seconds = Math.max((performance.now() - start) / 1000, longestSeconds.get(key.join()) ?? 0);
  longestSeconds.set(key.join(), seconds);
  return { ...found, seconds };
}

async function enter({ engine, call }: Context, runs: Run[]): Promise<Entry> {
  const medians = scoreNames.map(async (name) => {
    const values = runs.map((run) => run[name]).filter(Number.isFinite);
    return [name, values.length > 0 ? (await engine.summarize(values, call)).median : NaN];
  });
  return {
    runs,
    medians: Object.fromEntries(await Promise.all(medians)) as Scores,
    stability: await engine.stability(
      runs.map(({ labels }) => labels),
      call,
    ),
  };
}

export async function runContest(settings: Settings, context: Context): Promise<Contest> {
  const { engine, corpus, call } = context;
  const [texts, embeddings] = await Promise.all([corpus.texts(), corpus.embeddings(engine)]);
  const reference = await engine.count(texts, { ...wordOptions(corpus), ...call });
  const homogeneityOf = async (labels: Int32Array): Promise<number> =>
    corpus.labels && labels.some((label) => label >= 0)
      ? (await engine.agreement(corpus.labels, labels, { ignoreOutliers: true, ...call }))
          .homogeneity
      : NaN;

  let contest: Contest = {};
  const record = async (model: Model, seed: number, fit: Fit, bertopic: Fit): Promise<void> => {
    const { labels, words } = fit;
    const run = {
      ...fit,
      seed,
      topics: words.length,
      outliers: sizesOf(labels).outlierShare,
      coherence: words.length > 0 ? (await engine.coherence(words, reference, call)).mean : NaN,
      diversity: words.length > 0 ? (await engine.diversity(words, call)).share : NaN,
      homogeneity: await homogeneityOf(labels),
      homogeneityKept: await homogeneityOf(
        labels.map((label, row) => (bertopic.labels[row] === -1 ? -1 : label)),
      ),
    };
    contest = { ...contest, [model]: await enter(context, [...(contest[model]?.runs ?? []), run]) };
    context.publish(contest);
  };

  let nComponents = settings.matchTopics ? undefined : settings.nComponents;
  for (const seed of seedsFrom(settings.seed, settings.seeds)) {
    const bertopic = await timed([corpus.id, corpus.size, seed], async () => {
      const { topics, info } = await fitModel(context, { ...settings, seed }, embeddings);
      return { labels: topics, words: info.filter(({ id }) => id >= 0).map(({ words }) => words) };
    });
    await record("bertopic", seed, bertopic, bertopic);
    nComponents ??= Math.max(2, bertopic.words.length);
    for (const method of ["nmf", "lda"] as const) {
      const choice = { method, nComponents, seed };
      const fit = await timed([corpus.id, corpus.size, ...Object.values(choice)], async () => {
        const { labels, components, terms } = await fitCounts(
          context,
          texts,
          vocabularyOptions(corpus),
          choice,
        );
        return { labels, words: await engine.topWords(components, terms.vocabulary, call) };
      });
      await record(method, seed, fit, bertopic);
    }
  }
  return contest;
}
