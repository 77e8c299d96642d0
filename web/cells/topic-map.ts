import { html } from "lit";
import type { Matrix, TopicInfo } from "topiclab";
import strings from "../site/strings/en/topic-map.json" with { type: "json" };
import { documentMap } from "./figures/document-map.ts";
import { excerpt } from "./figures/excerpt.ts";
import { panel } from "./figures/layout.ts";
import { topicName } from "./figures/tags.ts";
import { topicList, topWords } from "./figures/topic-list.ts";
import { modelPython } from "./pipeline/python.ts";
import { fitModel, mapOf, modelParams, sizesOf } from "./pipeline/steps.ts";
import { defineCell, param, python, translator } from "./shell/index.ts";

const t = translator("topic-map", strings);

interface Result {
  topics: Int32Array;
  info: TopicInfo[];
  map: Matrix;
  texts: string[];
}

export default defineCell({
  strings: t,
  params: {
    ...modelParams,
    /** -2 is none. */
    topic: param.integer(-2, -2, 1e6, { viewOnly: true, control: false }),
  },

  async run({ minClusterSize, seed }, context): Promise<Result> {
    const { topics, info } = await fitModel(context, { minClusterSize, seed });
    return {
      topics,
      info,
      map: await mapOf(context, { seed }),
      texts: await context.corpus.texts(),
    };
  },

  view({ topics, info, map, texts }, { params, set }) {
    const picked = info.find(({ id }) => id === params.topic);
    const pick = (topic = -2): void => set({ topic: topic === picked?.id ? -2 : topic });
    const counts = { ...sizesOf(topics), documents: texts.length };
    const picture = documentMap({
      label: t("found", counts),
      points: map,
      groups: topics,
      texts,
      selected: picked?.id,
      name: (topic) => `${topic} ${info.find(({ id }) => id === topic)?.words[0]?.word ?? ""}`,
      onPick: (row) => pick(topics[row]),
      aspect: 0.8,
      turn: true,
    });
    const outliersLast = info.toSorted((a, b) => Number(a.id < 0) - Number(b.id < 0));
    const typical =
      picked &&
      excerpt(texts[picked.representatives[0] ?? 0] ?? "", {
        heading: t("typical", { name: topicName(picked.id) }),
        highlight: picked.words.map(({ word }) => word),
      });
    return html`<div class="panels topic-map-panels">
        ${picture}
        ${panel(t("found", counts), topicList(outliersLast, { selected: picked?.id, onPick: pick }))}
      </div>
      ${typical ?? html`<p class="caption">${t("hint")}</p>`}`;
  },

  values: ({ topics }) => ({ ...sizesOf(topics), documents: topics.length }),

  table: ({ topics, info, map }) =>
    Array.from(topics, (topic, row) => ({
      document: row,
      topic,
      words: topWords(info.find(({ id }) => id === topic) ?? { words: [] }),
      x: map.data[2 * row],
      y: map.data[2 * row + 1],
    })),

  python: (_, { params, corpus }) => python`
    ${modelPython(corpus, params)}
    print(model.get_topic_info()[["Topic", "Count", "Name"]].to_string(index=False))

    flat = UMAP(min_dist=0.3, metric="cosine", random_state=${params.seed}).fit_transform(embeddings)
    model.visualize_documents(docs, reduced_embeddings=flat).write_html("topic-map.html")
  `,
});
