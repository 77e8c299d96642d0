import { modelRules } from "../encoder/models.ts";
import { InputError } from "../errors.ts";
import { choice, type Given, part, type Settings, settle, withDefault } from "../options.ts";
import type { Labels, Matrix } from "../types.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";
import { embed } from "./embed.ts";
import { hdbscan, type HdbscanOptions, hdbscanRules } from "./hdbscan.ts";
import {
  describe,
  type Documents,
  labelsOf,
  nonBlank,
  type TopicInfo,
  topicWordRules,
} from "./topic-words.ts";
import { umap, umapRules } from "./umap.ts";
import { countRules, countTerms } from "./words.ts";

const mostDocuments = 200_000;

/** The defaults are BERTopic's, but for the stop words. */
const fitRules = {
  language: choice("english"),
  ...modelRules,
  ...umapRules,
  nComponents: withDefault(umapRules.nComponents, 5),
  minDist: withDefault(umapRules.minDist, 0),
  ...hdbscanRules,
  minClusterSize: withDefault(hdbscanRules.minClusterSize, 10),
  // Both steps call theirs "metric".
  metric: withDefault(umapRules.metric, "cosine"),
  clusterMetric: hdbscanRules.metric,
  ...topicWordRules,
};

export type FitSettings = Settings<typeof fitRules>;
export type FitOptions = Given<typeof fitRules> & {
  /** One row for each text. Without it the texts are embedded. */
  embeddings?: Matrix;
  /** Groups that are already known, one for each text. They replace UMAP and HDBSCAN. */
  labels?: Labels;
};

/** A fitted model as plain data, held by the page so that it outlives the worker. */
export interface ModelState {
  settings: FitSettings;
  documents: Documents;
  /** How many texts were given, blank ones included. Every array below leaves those out. */
  rowCount: number;
  embeddings: Matrix;
  truncated: number;
  /** What was clustered. Absent when the labels were given. */
  layout: Matrix | undefined;
  topics: Int32Array;
  probabilities: Float32Array;
  /** The topic that each of HDBSCAN's clusters is now part of. */
  topicOfCluster: Int32Array;
  info: TopicInfo[];
  notice: string | undefined;
}

export function clusterOptions(settings: FitSettings): HdbscanOptions {
  return part(hdbscanRules, { ...settings, metric: settings.clusterMetric });
}

function checkCount(given: number, documents: Documents, settings: FitSettings): void {
  const needed = settings.nComponents + 2;
  const usable = documents.rows.length;
  if (usable < needed) {
    const blank = given > usable ? `, not counting ${given - usable} blank` : "";
    throw new InputError(
      `Finding topics needs at least ${needed} documents, and works best with hundreds. There ${usable === 1 ? "is" : "are"} ${usable}${blank}.`,
    );
  }
  if (usable > mostDocuments) {
    throw new InputError(
      `At most ${mostDocuments} documents can be fitted, and there are ${usable}. Take a sample.`,
    );
  }
}

function usableEmbeddings(task: Task, given: Matrix, texts: number, documents: Documents): Matrix {
  if (checkMatrix(given).rows !== texts) {
    throw new InputError(`There are ${given.rows} embeddings for ${texts} texts.`);
  }
  return task.core.selectNonzeroRows(given, documents.rows);
}

/** For each old label, the new one of its rows. */
export function relabelling(before: Int32Array, after: Int32Array, count: number): Int32Array {
  const table = new Int32Array(count);
  before.forEach((label, row) => {
    if (label >= 0) table[label] = after[row] ?? -1;
  });
  return table;
}

type Groups = Pick<ModelState, "layout" | "topics" | "probabilities" | "topicOfCluster" | "notice">;

async function findGroups(task: Task, embeddings: Matrix, settings: FitSettings): Promise<Groups> {
  const layout = await umap(task, embeddings, part(umapRules, settings));
  const { labels, probabilities, clusterCount, notice } = await hdbscan(
    task,
    layout,
    clusterOptions(settings),
  );
  const topics = task.core.numberBySize(labels);
  const topicOfCluster = relabelling(labels, topics, clusterCount);
  return { layout, topics, probabilities, topicOfCluster, notice };
}

function givenGroups(task: Task, labels: Int32Array): Groups {
  const topics = task.core.numberBySize(labels);
  const probabilities = Float32Array.from(topics, (topic) => Number(topic >= 0));
  return {
    layout: undefined,
    topics,
    probabilities,
    topicOfCluster: new Int32Array(),
    notice: undefined,
  };
}

export async function fit(
  task: Task,
  texts: readonly string[],
  { embeddings: given, labels, ...options }: FitOptions,
): Promise<ModelState> {
  const settings = settle(fitRules, options);
  const documents = nonBlank(texts);
  checkCount(texts.length, documents, settings);
  const known = labels && labelsOf(documents, labels, texts.length);
  // Counted first, so that a bad word option fails before the long wait for the encoder.
  await countTerms(task, documents.texts, part(countRules, settings));

  const { truncated, rows, cols, data } = given
    ? { ...usableEmbeddings(task, given, texts.length, documents), truncated: 0 }
    : await embed(task, documents.texts, part(modelRules, settings));
  const embeddings = { rows, cols, data };
  const groups = known ? givenGroups(task, known) : await findGroups(task, embeddings, settings);
  const info = await describe(task, documents, groups.topics, settings);
  return { settings, documents, rowCount: texts.length, embeddings, truncated, ...groups, info };
}
