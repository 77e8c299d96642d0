import { html, nothing, type TemplateResult } from "lit";
import type { TopicInfo } from "topiclab";
import { documentMap } from "./figures/document-map.ts";
import { excerpt } from "./figures/excerpt.ts";
import { panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { classTag } from "./figures/tags.ts";
import { topicList, topWords } from "./figures/topic-list.ts";
import { cutOf, experiment, params, type Result } from "./junk-topics/experiment.ts";
import { junkPython } from "./junk-topics/python.ts";
import { t } from "./junk-topics/strings.ts";
import { sizesOf } from "./pipeline/steps.ts";
import { defineCell, type Corpus } from "./shell/index.ts";

const topicsShown = 8;
const examplesShown = 3;

interface Tallied extends TopicInfo {
  /** Its marked documents. */
  rows: number[];
  /** Most of its documents are marked. */
  isJunk: boolean;
}

/** The junk topics first, and then by how many marked documents they hold. */
function tally({ info, marked, topics }: Result): Tallied[] {
  return info
    .map((topic) => {
      const rows = marked.filter((row) => topics[row] === topic.id);
      return { ...topic, rows, isJunk: topic.id >= 0 && 2 * rows.length > topic.count };
    })
    .sort((a, b) => Number(b.isJunk) - Number(a.isJunk) || b.rows.length - a.rows.length);
}

function summaryOf(result: Result) {
  const junkTopics = tally(result).filter(({ isJunk }) => isJunk);
  const [largest] = junkTopics;
  const captured = junkTopics.flatMap(({ rows }) => rows);
  const classes = largest?.rows.map((row) => result.classes[row] ?? -1) ?? [];
  const words = largest?.words.slice(0, 4) ?? [];
  return {
    topics: sizesOf(result.topics).topics,
    documents: result.texts.length,
    marked: result.marked.length,
    embedded: result.embedded,
    junkTopics: junkTopics.length,
    captured: captured.length,
    capturedShare: captured.length / Math.max(1, result.marked.length),
    junkWords: largest ? topWords(largest) : "",
    /** How many of the four words that name the largest junk topic give it away. */
    telltaleWords: words.filter(({ word }) => result.junkWords.includes(word)).length,
    junkClasses: new Set(classes.filter((index) => index >= 0)).size,
  };
}

/** Marked documents of the topic, from as many classes as it has. */
function examples({ id, rows }: Tallied, result: Result, corpus: Corpus): TemplateResult {
  const classOf = (row: number): number => result.classes[row] ?? -1;
  const firsts = rows.filter(
    (row) => rows.find((other) => classOf(other) === classOf(row)) === row,
  );
  const shown = [...new Set([...firsts, ...rows])].slice(0, examplesShown).map((row) =>
    excerpt(result.texts[row] ?? "", {
      heading: classOf(row) < 0 ? undefined : classTag(corpus.classes, classOf(row)),
      highlight: result.junkWords,
      length: 340,
    }),
  );
  return panel(t("examples", { topic: id }), html`<div class="panels narrow">${shown}</div>`);
}

export default defineCell({
  strings: t,
  params,
  run: (settings, context): Promise<Result> => experiment(settings, context),

  view(result, { params: { junk }, corpus }) {
    const summary = summaryOf(result);
    const tallied = tally(result);
    const [first] = tallied;
    const detail = ({ id, count }: { id: number; count: number }): TemplateResult => {
      const topic = tallied.find((other) => other.id === id);
      return html`${topic?.isJunk ? html`<b class="bad-text">${t("junk")}</b>` : nothing}
      ${t("share", { marked: topic?.rows.length ?? 0, count })}`;
    };
    const map = documentMap({
      label: t("map.label", summary),
      points: result.map,
      groups: result.topics,
      texts: result.texts,
      ringed: result.marked,
      aspect: 0.8,
    });
    return html`${statTiles([
        { label: t(`marked.${junk}`), value: summary.marked, note: t("marked.note", summary) },
        { label: t("junkTopics"), value: summary.junkTopics, note: t("junkTopics.note", summary) },
        {
          label: t("captured"),
          value: summary.capturedShare,
          format: "percent",
          note: t("captured.note", summary),
        },
      ])}
      <div class="panels">
        ${panel(t("map"), html`<div class="junk-map">${map}</div>`, t("map.caption"))}
        ${panel(t("list"), topicList(tallied.slice(0, topicsShown), { detail }), t("list.caption"))}
      </div>
      ${first?.isJunk ? examples(first, result, corpus) : nothing}`;
  },

  values: (result, { corpus }) => ({ ...summaryOf(result), words: cutOf(corpus).words ?? 0 }),

  table: (result) =>
    tally(result).map((topic) => ({
      topic: topic.id,
      words: topWords(topic, topic.words.length),
      documents: topic.count,
      marked: topic.rows.length,
      junk: topic.isJunk,
    })),

  python: ({ junkWords }, { params: settings, corpus }) => junkPython(settings, corpus, junkWords),
});
