/** Fits the model again and again, and compares the runs as they end. */
import type { Stability } from "topiclab";
import type { TopicSummary } from "../figures/topic-list.ts";
import { fitModel, modelParams } from "../pipeline/steps.ts";
import { param, type Params, type RunContext } from "../shell/index.ts";
import { t } from "./strings.ts";

const mostRuns = 20;
const chosenInView = { viewOnly: true, control: false };

export const params = {
  vary: param.choice("seed", ["seed", "noise"]),
  noise: param.steps(1e-6, [1e-6, 1e-5, 1e-4, 1e-3, 1e-2], { when: { vary: ["noise"] } }),
  minClusterSize: modelParams.minClusterSize,
  runs: param.integer(10, 2, mostRuns),
  overlap: param.real(0.5, 0.1, 1, { step: 0.05, advanced: true }),
  seed: param.seed(param.courseSeed, { advanced: true }),
  corpus: modelParams.corpus,
  /** The run whose topics are followed, counted from 1. */
  follow: param.integer(1, 1, mostRuns, chosenInView),
  /** Without one, the largest topic that does not always survive. */
  topic: param.integer(-1, -1, 100_000, chosenInView),
};

export type Settings = Params<typeof params>;

export interface Runs {
  /** The topics of each finished run, without the outliers. */
  topics: TopicSummary[][];
  /** The comparison from each run's point of view. Until the last run ends, only the first's. */
  views: Stability[];
  documents: number;
}

/** One run's topics, followed through the others. */
export interface Followed extends Stability {
  reference: number;
}

export function followed({ views }: Runs, { follow }: Settings): Followed {
  const reference = follow <= views.length ? follow - 1 : 0;
  const view = views[reference];
  if (!view) throw new Error("No run has ended.");
  return { ...view, reference };
}

export function runName(run: number, { vary, seed }: Settings): string {
  if (vary === "seed") return t("run.seed", { seed: seed + run });
  return run === 0 ? t("run.original") : t("run.noise", { draw: run });
}

export async function rerun(settings: Settings, context: RunContext<Runs>): Promise<Runs> {
  const { engine, corpus, signal, progress, publish } = context;
  const { vary, noise, minClusterSize, seed, runs: total, overlap: threshold } = settings;
  const quietly = { engine, corpus, call: { signal } };
  const [embeddings] = await Promise.all([corpus.embeddings(engine), corpus.texts()]);
  const labels: Int32Array[] = [];
  const topics: TopicSummary[][] = [];
  const compare = async (references: number): Promise<Runs> => ({
    views: await Promise.all(
      Array.from({ length: references }, (_, reference) =>
        engine.stability(labels, { reference, threshold, signal }),
      ),
    ),
    topics: [...topics],
    documents: corpus.size,
  });

  for (let run = 0; run < total; run++) {
    progress({ stage: "runs", done: run, total });
    const noisy = vary === "noise" && run > 0;
    const model = await fitModel(
      quietly,
      { minClusterSize, seed: vary === "seed" ? seed + run : seed },
      noisy ? await engine.addNoise(embeddings, { scale: noise, seed: run, signal }) : embeddings,
    );
    labels.push(model.topics);
    topics.push(model.info.filter(({ id }) => id >= 0));
    if (run < total - 1) publish(await compare(1));
  }
  return compare(total);
}
