import { InputError } from "../errors.ts";
import { choice, type Given, integer, part, real, type Settings, settle } from "../options.ts";
import type { Matrix } from "../types.ts";
import type { Task } from "../worker/task.ts";
import { clusterOptions, type ModelState, relabelling } from "./fit.ts";
import { membership } from "./hdbscan.ts";
import { describe, type TopicWordOptions, topicWordRules, weigh } from "./topic-words.ts";

const outlierRules = {
  strategy: choice("distributions", "c-tf-idf", "embeddings", "probabilities"),
  threshold: real(0, 0, 1),
};
const distributionRules = {
  window: integer(4, 1),
  stride: integer(1, 1),
  minSimilarity: real(0.1, 0, 1),
};

export type OutlierOptions = Given<typeof outlierRules>;
export type OutlierStrategy = Settings<typeof outlierRules>["strategy"];
export type DistributionOptions = Given<typeof distributionRules>;

/** An edit sends back only what differs, since the texts and embeddings are megabytes. */
export type ModelChange = Partial<ModelState>;

function topicCount(state: ModelState): number {
  return state.info.filter(({ id }) => id >= 0).length;
}

function allDocuments(state: ModelState): Int32Array {
  return state.topics.map((_, document) => document);
}

/** A change, with the words and representatives worked out again. */
async function edited(task: Task, state: ModelState, change: ModelChange): Promise<ModelChange> {
  const next = { ...state, ...change };
  return { ...change, info: await describe(task, next.documents, next.topics, next.settings) };
}

async function distribution(
  task: Task,
  state: ModelState,
  documents: Int32Array,
  options: DistributionOptions,
): Promise<Matrix> {
  const [minN, maxN] = state.settings.ngramRange;
  const settings = { ...settle(distributionRules, options), minN, maxN };
  const { counted, weights } = await weigh(task, state.documents, state.topics, state.settings);
  const job = new task.core.TopicDistribution(
    counted.tokens,
    counted.terms,
    weights,
    documents,
    settings,
  );
  return task.drive("distribution", job);
}

async function softTopics(task: Task, state: ModelState, documents: Int32Array): Promise<Matrix> {
  if (!state.layout)
    throw new InputError("Membership comes from HDBSCAN, and this model was given its labels.");
  const memberships = await membership(task, state.layout, clusterOptions(state.settings));
  return task.core.clusterAffinity(
    memberships,
    { topics: state.topicOfCluster, count: topicCount(state) },
    documents,
  );
}

async function chooseTopics(
  task: Task,
  state: ModelState,
  outliers: Int32Array,
  { strategy, threshold }: Settings<typeof outlierRules>,
): Promise<Int32Array> {
  const { core } = task;
  switch (strategy) {
    case "distributions":
      // As in BERTopic, the threshold applies to each window, not to the document's shares.
      return core.bestTopics(
        await distribution(task, state, outliers, { minSimilarity: threshold }),
        0,
      );
    case "c-tf-idf": {
      const { counted, weights } = await weigh(task, state.documents, state.topics, state.settings);
      return core.bestTopics(core.ctfidfAffinity(counted.matrix, weights, outliers), threshold);
    }
    case "embeddings": {
      const assignment = { topics: state.topics, count: topicCount(state) };
      return core.bestTopics(
        core.embeddingAffinity(state.embeddings, assignment, outliers),
        threshold,
      );
    }
    case "probabilities":
      return core.bestTopics(await softTopics(task, state, outliers), threshold);
  }
}

export function updateTopics(
  task: Task,
  state: ModelState,
  options: TopicWordOptions,
): Promise<ModelChange> {
  const changes = Object.entries(options as Record<string, unknown>).filter(
    ([, value]) => value !== undefined,
  );
  const words = settle(topicWordRules, {
    ...part(topicWordRules, state.settings),
    ...Object.fromEntries(changes),
  });
  return edited(task, state, { settings: { ...state.settings, ...words } });
}

export async function reduceOutliers(
  task: Task,
  state: ModelState,
  options: OutlierOptions,
): Promise<ModelChange> {
  const settings = settle(outlierRules, options);
  const outliers = allDocuments(state).filter((document) => state.topics[document] === -1);
  if (outliers.length === 0 || topicCount(state) === 0) return {};
  const chosen = await chooseTopics(task, state, outliers, settings);
  const topics = state.topics.slice();
  outliers.forEach((document, place) => (topics[document] = chosen[place] ?? -1));
  return edited(task, state, { topics });
}

export async function reduceTopics(
  task: Task,
  state: ModelState,
  count: number,
  options: object,
): Promise<ModelChange> {
  settle({}, options);
  const before = topicCount(state);
  const outlierRows = state.info.length - before;
  if (!Number.isInteger(count) || count <= outlierRows) {
    const reason = outlierRows > 0 ? ", because the outliers count as one" : "";
    throw new InputError(
      `The number of topics must be a whole number of at least ${outlierRows + 1}${reason}.`,
    );
  }
  if (count >= state.info.length) return {};
  const groups = task.core.groupSimilarTopics(
    state.embeddings,
    { topics: state.topics, count: before },
    count - outlierRows,
  );
  const topics = task.core.numberBySize(state.topics.map((topic) => groups[topic] ?? -1));
  const merged = relabelling(state.topics, topics, before);
  return edited(task, state, {
    topics,
    topicOfCluster: state.topicOfCluster.map((topic) => merged[topic] ?? -1),
  });
}

export function topicMembership(task: Task, state: ModelState, options: object): Promise<Matrix> {
  settle({}, options);
  return softTopics(task, state, allDocuments(state));
}

export function approximateDistribution(
  task: Task,
  state: ModelState,
  options: DistributionOptions,
): Promise<Matrix> {
  return distribution(task, state, allDocuments(state), options);
}
