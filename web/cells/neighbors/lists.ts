import { html, type TemplateResult } from "lit";
import { displayText } from "../figures/excerpt.ts";
import { panel, scroller } from "../figures/layout.ts";
import { classTag } from "../figures/tags.ts";
import type { Corpus } from "../shell/index.ts";
import { sharedWords, type Result } from "./result.ts";
import { t } from "./strings.ts";

/** One document's neighbours in each space, side by side. */
export function neighborLists(
  { texts, weights, spaces }: Result,
  row: number,
  { labels, classes }: Corpus,
  onPick: (row: number) => void,
): TemplateResult {
  const item = (other: number): TemplateResult => {
    const same = labels?.[other] === labels?.[row];
    const words = sharedWords(weights, row, other).slice(0, 3).join(", ");
    return html`<li>
      <button type="button" @click=${() => onPick(other)}>
        <span class="neighbor-note">
          ${classTag(classes, labels?.[other] ?? 0)}
          <b class=${same ? "good-text" : "bad-text"}>${t(same ? "same" : "other")}</b>
        </span>
        ${displayText(texts[other] ?? "", 80)}
        <span class="neighbor-note">${words ? t("shared", { words }) : t("noneShared")}</span>
      </button>
    </li>`;
  };
  const lists = spaces.map(({ name, perRow, neighbors: { k, indices } }) => {
    const title = t("listTitle", { space: t(name), same: Math.round((perRow[row] ?? 0) * k), k });
    const items = Array.from(indices.subarray(row * k, (row + 1) * k), item);
    return panel(
      title,
      scroller(
        title,
        html`<ol class="neighbor-list">
          ${items}
        </ol>`,
        { tall: true },
      ),
    );
  });
  return html`<div class="panels neighbor-panels">${lists}</div>`;
}
