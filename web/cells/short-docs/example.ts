/** One document at the chosen length, and the clusters that each method made around it. */
import { html, nothing, type TemplateResult } from "lit";
import { firstWords } from "../../corpus/index.ts";
import { best } from "../counting/methods.ts";
import { classColor } from "../figures/colors.ts";
import { displayText, excerpt } from "../figures/excerpt.ts";
import { panel } from "../figures/layout.ts";
import { classTag, vars } from "../figures/tags.ts";
import type { Corpus } from "../shell/index.ts";
import { wordLimit, type Clustering, type Cut, type Method } from "./experiment.ts";
import { t } from "./strings.ts";

export function cutDocument(text: string, row: number, cut: Cut, corpus: Corpus): TemplateResult {
  const shown = displayText(text, 700);
  const kept = firstWords(shown, wordLimit(cut.length) ?? Infinity);
  const dropped = shown.slice(kept.length);
  const heading = html`${t("document", { row })}
  ${classTag(corpus.classes, corpus.labels?.[row] ?? 0)}`;
  return html`<div class="cut-document">
    ${excerpt(kept, { heading, length: 720, highlight: cut.vocabulary })}
    ${dropped === "" ? nothing : html`<p class="cut-off"><span>${t("cutOff")}</span> ${displayText(dropped, 130)}</p>`}
  </div>`;
}

/** One bar for each cluster, divided by class. */
export function clusterBars(
  method: Method,
  { agreement: { table }, labels, words }: Clustering,
  row: number,
  corpus: Corpus,
): TemplateResult {
  const clusters = Array.from(table.clusters, (id, column) => {
    const parts = Array.from(table.classes, (label, line) => ({
      label,
      count: table.counts[line * table.clusters.length + column] ?? 0,
    }));
    const size = parts.reduce((sum, { count }) => sum + count, 0);
    return { id, parts, size, main: best(parts, ({ count }) => count) ?? { label: 0, count: 0 } };
  });
  const ungrouped = clusters.find(({ id }) => id < 0)?.size;
  // Rows follow the classes, so that the three methods can be read side by side.
  const items = clusters
    .filter(({ id }) => id >= 0)
    .sort((a, b) => a.main.label - b.main.label)
    .map(({ id, parts, size, main }) => {
      const note = t("cluster", {
        size,
        share: main.count / size,
        name: corpus.classes[main.label] ?? "",
      });
      return html`<li class=${labels[row] === id ? "holds-example" : ""}>
        <span class="cluster-words"
          >${words.get(id)?.join(", ")}
          ${labels[row] === id ? html`<b>${t("here")}</b>` : nothing}</span
        >
        <span class="cluster-bar"
          >${parts.map(({ label, count }) => html`<i ${vars({ count, color: classColor(label) })}></i>`)}</span
        >
        <span class="caption">${note}</span>
      </li>`;
    });
  return panel(
    t(method),
    html`<ul class="cluster-bars">
      ${items}
    </ul>`,
    ungrouped && t("ungrouped", { ungrouped }),
  );
}
