import { html, nothing, type TemplateResult } from "lit";
import type { FollowedTopic } from "topiclab";
import { heatTable } from "./figures/heat-table.ts";
import { notice, panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topWords } from "./figures/topic-list.ts";
import { defineCell, formatNumber } from "./shell/index.ts";
import { fatesOf, fateTable, selectedTopic, survivalList } from "./stability/fates.ts";
import { stabilityPython } from "./stability/python.ts";
import {
  followed,
  params,
  rerun,
  runName,
  type Followed,
  type Runs,
  type Settings,
} from "./stability/runs.ts";
import { t } from "./stability/strings.ts";
import { strips } from "./stability/strips.ts";

/** The followed topics that survive in most of the other runs. */
function regularsOf({ topics }: Followed): FollowedTopic[] {
  return topics.filter(({ survival }) => survival > 0.5);
}

function summaryOf(view: Followed) {
  const counts = view.runs.map(({ topicCount }) => topicCount);
  const shares = view.runs.map(({ outlierShare }) => outlierShare);
  const pairs = view.ari.flatMap((row, run) => row.slice(run + 1));
  const topics = view.topics.length;
  return {
    topics,
    fewest: Math.min(...counts),
    most: Math.max(...counts),
    fewestOutliers: Math.min(...shares),
    mostOutliers: Math.max(...shares),
    medianAri: pairs.length > 0 ? view.medianAri : NaN,
    lowestAri: pairs.length > 0 ? Math.min(...pairs) : NaN,
    regulars: regularsOf(view).length,
    survivors: view.topics.filter(({ survival }) => survival === 1).length,
    /** Runs with half as many topics as the followed one, or fewer. */
    collapses: counts.filter((count) => topics > 0 && 2 * count <= topics).length,
  };
}

function headline(view: Followed): TemplateResult {
  const summary = summaryOf(view);
  const runs = view.runs.length;
  const range = (low: number, high: number, format?: string): string =>
    [...new Set([low, high].map((value) => formatNumber(value, format)))].join("–");
  return statTiles([
    {
      label: t("topics"),
      value: range(summary.fewest, summary.most),
      note: t("overRuns", { runs }),
    },
    {
      label: t("outliers"),
      value: range(summary.fewestOutliers, summary.mostOutliers, "percent"),
      note: t("overRuns", { runs }),
    },
    { label: t("ari"), value: summary.medianAri, format: "2", note: t("ari.note", summary) },
    {
      label: t("regulars"),
      value: runs > 1 ? t("regulars.value", summary) : NaN,
      note: runs > 1 ? t("regulars.note", summary) : undefined,
    },
  ]);
}

function ariMatrix({ ari }: Followed, settings: Settings): TemplateResult {
  const first = settings.vary === "seed" ? settings.seed : 0;
  return heatTable({
    label: t("matrix"),
    corner: t("run"),
    rows: ari.map((_, run) => runName(run, settings).replaceAll(" ", "\u00a0")),
    columns: ari.map((_, run) => formatNumber(first + run, "plain")),
    value: (row, column) => (row === column ? undefined : ari[row]?.[column]),
    // Squared, since the differences that matter are among high values.
    shade: (value) => value * Math.abs(value),
    format: "2",
  });
}

export default defineCell({
  strings: t,
  params,
  run: (settings, context): Promise<Runs> => rerun(settings, context),

  view(runs, context) {
    const { params: settings, set } = context;
    const view = followed(runs, settings);
    const topic = selectedTopic(view, settings);
    const run = runName(view.reference, settings);
    const survival = topic
      ? html`<div class="panels">
          ${panel(
            t("survival", { run }),
            survivalList(runs, view, topic.id, (id) => set({ topic: id })),
            t("survival.caption", { overlap: settings.overlap }),
          )}
          ${panel(t("fate", { topic: topic.id }), fateTable(topic, runs, settings), t("fate.caption"))}
        </div>`
      : notice(t("none"));
    return html`${headline(view)}
    ${panel(t("strips"), strips(runs, view, topic?.id ?? -1, context), t("strips.caption"))}
    ${survival}
    ${view.runs.length > 1 ? panel(t("matrix"), ariMatrix(view, settings), t("matrix.caption")) : nothing}`;
  },

  values(runs, { params: settings }) {
    const view = followed(runs, settings);
    const summary = summaryOf(view);
    const regulars = regularsOf(view);
    const fates = view.topics.flatMap((topic) => fatesOf(topic, view));
    const largest = runs.topics[view.reference]?.[regulars[0]?.id ?? -1];
    return {
      ...summary,
      spread: summary.most - summary.fewest,
      regularShare: summary.regulars / summary.topics,
      regularDocuments: regulars.reduce((sum, { count }) => sum + count, 0) / runs.documents,
      regularWords: largest ? topWords(largest) : "",
      merged: fates.filter((fate) => fate === "merged").length,
      scattered: fates.filter((fate) => fate === "scattered").length,
    };
  },

  /** One row for each followed topic in each run, with that run's row of the ARI matrix. */
  table(runs, { params: settings }) {
    const view = followed(runs, settings);
    return view.runs.flatMap(({ topicCount, outlierShare }, run) => {
      const ofRun = {
        run: runName(run, settings),
        topics: topicCount,
        outlierShare,
        ...Object.fromEntries(view.ari[run]?.map((ari, other) => [`ari${other + 1}`, ari]) ?? []),
      };
      const rows = view.topics.map(({ id, matches }) => {
        const heir = runs.topics[run]?.[matches[run]?.topic ?? -1];
        return {
          ...ofRun,
          followedTopic: id,
          closestTopic: heir?.id,
          words: heir && topWords(heir),
          size: heir?.count,
          overlap: matches[run]?.jaccard,
          survives: matches[run]?.survives,
        };
      });
      return rows.length > 0 ? rows : [ofRun];
    });
  },

  python: (runs, { params: settings, corpus }) =>
    stabilityPython(settings, corpus, followed(runs, settings).reference),
});
