import { Command } from "commander";
import type { FitOptions, TopicModel } from "topiclab";
import { withEngine } from "../data/embedder.ts";
import { addInputFlags, type InputFlags, readInput } from "./input.ts";
import { addEngineFlags, type EngineFlags, engineOptions, wholeNumber } from "./options.ts";
import { stageProgress } from "./progress.ts";

interface FitFlags
  extends
    InputFlags,
    EngineFlags,
    Pick<FitOptions, "minClusterSize" | "minSamples" | "nNeighbors" | "seed"> {
  json?: boolean;
}

function asJson({ topics, skipped, info }: TopicModel): string {
  const blank = new Set(skipped);
  return JSON.stringify({
    documents: topics.length - blank.size,
    skipped: blank.size,
    topics: info,
    assignments: Array.from(topics, (topic, row) => (blank.has(row) ? null : topic)),
  });
}

function asTable({ topics, skipped, info }: TopicModel): string {
  const row = (id: unknown, count: unknown, words: string): string =>
    `${String(id).padStart(5)}  ${String(count).padStart(9)}  ${words}`;
  const lines = info.map(({ id, count, words }) => {
    const best = words.slice(0, 8).map(({ word }) => word);
    return row(id, count, id < 0 ? "(outliers)" : best.join(", ") || "(no words)");
  });
  const found = info.filter(({ id }) => id >= 0).length;
  const blank = skipped.length > 0 ? `; ${skipped.length} blank skipped` : "";
  const summary = `${found} ${found === 1 ? "topic" : "topics"} in ${topics.length - skipped.length} documents${blank}`;
  return [summary, "", row("topic", "documents", "words"), ...lines].join("\n");
}

async function fit(path: string, flags: FitFlags): Promise<void> {
  const { texts } = await readInput(path, flags);
  const { minClusterSize, minSamples, nNeighbors, seed } = flags;
  const onProgress = stageProgress({
    embed: "Embedding",
    neighbors: "Finding neighbours",
    umap: "Laying out",
  });
  const model = await withEngine(engineOptions(flags), (engine) =>
    engine.fit(texts, { minClusterSize, minSamples, nNeighbors, seed, onProgress }),
  );
  if (model.truncated > 0) {
    console.error(
      `Texts longer than the model reads, and placed by their opening: ${model.truncated}.`,
    );
  }
  if (model.notice) console.error(model.notice);
  console.log(flags.json ? asJson(model) : asTable(model));
}

export function fitCommand(): Command {
  const command = addInputFlags(
    new Command("fit").description("find the topics in a file of texts"),
  )
    .option("--json", "print the topics and each row's assignment as JSON")
    .option(
      "--min-cluster-size <count>",
      "the fewest documents in a topic (default: 10)",
      wholeNumber,
    )
    .option(
      "--min-samples <count>",
      "HDBSCAN's min_samples; more leaves more outliers",
      wholeNumber,
    )
    .option("--n-neighbors <count>", "UMAP's n_neighbors (default: 15)", wholeNumber)
    .option("--seed <number>", "the random seed (default: 0)", wholeNumber);
  return addEngineFlags(command).action(fit);
}
