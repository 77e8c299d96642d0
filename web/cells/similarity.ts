import { html, nothing, type TemplateResult } from "lit";
import { InputError, type Matrix } from "topiclab";
import sentences from "../../assets/sentence-pairs.json" with { type: "json" };
import presets from "../../build/presets/sentence-pairs.json" with { type: "json" };
import strings from "../site/strings/en/similarity.json" with { type: "json" };
import { methodColors } from "./counting/methods.ts";
import { excerpt } from "./figures/excerpt.ts";
import { panel, scroller } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { vars } from "./figures/tags.ts";
import {
  defineCell,
  embeddingsPython,
  formatList,
  formatNumber,
  param,
  python,
  translator,
} from "./shell/index.ts";
import type { RunContext, ViewContext } from "./shell/index.ts";

const t = translator("similarity", strings);

type PairName = keyof typeof sentences.pairs;
const pairNames = Object.keys(sentences.pairs) as PairName[];
const [firstDefault = "", secondDefault = ""] = sentences.pairs.paraphrase;

const params = {
  first: param.text(firstDefault, { maxLength: 300 }),
  second: param.text(secondDefault, { maxLength: 300 }),
  stopWords: param.flag(false),
};

interface Comparison {
  texts: string[];
  /** The counted words that both sentences have. */
  shared: string[];
  tfidf: number;
  /** NaN until the model is there. */
  embedding: number;
}

interface Result {
  chosen: Comparison;
  examples: (Comparison & { name: PairName })[];
}

async function byWords(
  { engine, call }: RunContext<Result>,
  texts: string[],
  stopWords: boolean,
): Promise<Comparison> {
  const options = { stopWords: stopWords ? "english" : null, ...call } as const;
  const [first = [], second = []] = (await engine.tokenize(texts, options)).map((tokens) =>
    tokens.filter(({ isStopWord }) => !isStopWord).map(({ word }) => word),
  );
  const shared = [...new Set(first)].filter((word) => second.includes(word));
  if (shared.length === 0) return { texts, shared, tfidf: 0, embedding: NaN };
  const { matrix } = await engine.tfidf(texts, options);
  const { data } = await engine.cosineSimilarity(matrix, matrix, call);
  return { texts, shared, tfidf: data[1] ?? NaN, embedding: NaN };
}

async function byMeaning(
  { engine, call, embed }: RunContext<Result>,
  texts: string[],
): Promise<number> {
  const rows = texts.map((text) => presets.texts.indexOf(text));
  const stored = (): Promise<Matrix> =>
    engine.unpackMatrix(Uint8Array.from(presets.bytes), { cols: presets.dimensions });
  const vectors = rows.includes(-1)
    ? await embed(texts)
    : await engine.selectRows(await stored(), rows);
  return (await engine.cosineSimilarity(vectors, vectors, call)).data[1] ?? NaN;
}

/** The two vectors, drawn in the plane that holds them both. */
function angle(cosine: number, color: string): TemplateResult {
  const degrees = Number.isNaN(cosine) ? 0 : (Math.acos(cosine) * 180) / Math.PI;
  return html`<div class="cosine-angle" aria-hidden="true" ${vars({ color, degrees })}>
    <i></i><i></i>
  </div>`;
}

function exampleTable(
  { examples, chosen }: Result,
  { set, locked }: ViewContext<typeof params>,
): TemplateResult {
  const score = (value: number, color: string): TemplateResult =>
    html`<td class="number cosine-score" ${vars({ color, share: Math.max(0, value) })}>
      ${formatNumber(value, "2")}
    </td>`;
  const rows = examples.map(({ name, texts: [first = "", second = ""], tfidf, embedding }) => {
    const picked = first === chosen.texts[0] && second === chosen.texts[1];
    return html`<tr>
      <th scope="row">
        <button
          type="button"
          aria-pressed=${picked}
          ?disabled=${locked("first") || locked("second")}
          @click=${() => {
            set({ first, second });
          }}
        >
          ${t(`pair.${name}`)}
        </button>
      </th>
      ${score(tfidf, methodColors.nmf)} ${score(embedding, methodColors.kmeans)}
    </tr>`;
  });
  return html`<table class="data sentence-pairs">
    <thead>
      <tr>
        <th scope="col">${t("pair")}</th>
        <th scope="col" class="number">${t("tfidf.short")}</th>
        <th scope="col" class="number">${t("embedding.short")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

export default defineCell({
  strings: t,
  params,

  async run({ first, second, stopWords }, context): Promise<Result> {
    const texts = [first, second];
    if (texts.some((text) => text.trim() === "")) throw new InputError(t("blank"));
    const examples = await Promise.all(
      pairNames.map(async (name) => ({
        ...(await byWords(context, sentences.pairs[name], stopWords)),
        name,
        embedding: await byMeaning(context, sentences.pairs[name]),
      })),
    );
    const chosen = await byWords(context, texts, stopWords);
    context.publish({ chosen, examples });
    return { chosen: { ...chosen, embedding: await byMeaning(context, texts) }, examples };
  },

  view(result, context) {
    const { texts, shared, tfidf, embedding } = result.chosen;
    const words = formatList(shared, "conjunction");
    const tiles = statTiles([
      {
        label: t("tfidf"),
        value: tfidf,
        format: "2",
        note: shared.length > 0 ? t("shared", { words }) : t("noneShared"),
      },
      {
        label: t("embedding"),
        value: embedding,
        format: "2",
        note: t("dimensions", { dimensions: presets.dimensions }),
      },
    ]);
    const pair = html`${texts.map((text) => excerpt(text, { highlight: shared, length: 300 }))}
      <div class="cosine-angles">
        ${angle(tfidf, methodColors.nmf)}
        ${Number.isNaN(embedding) ? nothing : angle(embedding, methodColors.kmeans)}
      </div>
      ${tiles}`;
    return html`<div class="panels">
      ${panel(t("chosen"), pair)}
      ${panel(t("examples"), scroller(t("examples"), exampleTable(result, context)), t("examples.caption"))}
    </div>`;
  },

  values: ({ chosen, examples }) => ({
    tfidf: chosen.tfidf,
    embedding: chosen.embedding,
    sharedWords: chosen.shared.length,
    dimensions: presets.dimensions,
    ...Object.fromEntries(
      examples.flatMap(({ name, tfidf, embedding }) => [
        [`${name}Tfidf`, tfidf] as const,
        [`${name}Embedding`, embedding] as const,
      ]),
    ),
  }),

  table: ({ chosen, examples }) =>
    [chosen, ...examples].map(({ texts: [first, second], shared, tfidf, embedding }) => ({
      first,
      second,
      shared: shared.join(" "),
      tfidf,
      embedding,
    })),

  python: ({ chosen }, { params: { stopWords } }) => python`
    pair = ${chosen.texts}

    ${embeddingsPython(presets, python`pair`)}

    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_similarity

    tfidf = TfidfVectorizer(stop_words=${stopWords ? "english" : null}).fit_transform(pair)
    print(f"TF-IDF: {cosine_similarity(tfidf)[0, 1]:.2f}")
    print(f"embedding: {cosine_similarity(embeddings)[0, 1]:.2f}")
  `,
});
