/** Each group's words by c-TF-IDF, with plain TF-IDF beside it. */
import { html, type TemplateResult } from "lit";
import { topicColor } from "../figures/colors.ts";
import { scroller } from "../figures/layout.ts";
import { topicTag, vars } from "../figures/tags.ts";
import { formatNumber } from "../shell/index.ts";
import { isHidden } from "./marking.ts";
import { groupNames, type Context } from "./params.ts";
import { entriesOf, type Entry, type Scores } from "./scores.ts";
import { t } from "./strings.ts";

function scoreBar(text: string, share: number, kind: string): TemplateResult {
  return html`<span class="score-bar ${kind}" ${vars({ share: Math.max(0, share || 0) })}
    >${text}</span
  >`;
}

export function rankings(scores: Scores, chosen: Entry, context: Context): TemplateResult {
  const entries = entriesOf(scores);
  const largest = Math.max(...entries.map(({ score }) => Math.abs(score)));
  const largestPlain = Math.max(...entries.map(({ plain }) => plain.score));

  const row = (entry: Entry): TemplateResult => {
    const hidden = isHidden(entry, scores, context.params);
    const score = hidden ? "?" : formatNumber(entry.score, "3");
    const plain = formatNumber(entry.plain.score, "3");
    const pick = (event: Event): void => {
      context.set({ pick: entry.key });
      // On a phone the sum is a screen away from the list.
      const view = (event.currentTarget as Element).closest(".cell-view");
      requestAnimationFrame(() => {
        view?.querySelector(".worksheet")?.scrollIntoView({ block: "nearest" });
      });
    };
    return html`<li>
      <button
        type="button"
        aria-pressed=${entry === chosen}
        aria-label=${t("row", { word: entry.word, score, plain })}
        @click=${pick}
      >
        <span class="ranked-word">${entry.word}</span>
        ${scoreBar(score, hidden ? 0 : entry.score / largest, hidden ? "asked" : "")}
        ${scoreBar(plain, entry.plain.score / largestPlain, "plain")}
      </button>
    </li>`;
  };

  const lists = groupNames.map((_, id) => {
    const rows = scores.groups.find((group) => group.id === id)?.entries.map(row) ?? [];
    const list = html`<ol>
      ${rows}
    </ol>`;
    return html`<div class="ranking" ${vars({ color: topicColor(id) })}>
      <p class="ranking-heading">
        <span>${topicTag(id)}</span><span>${t("ctfidf")}</span><span>${t("tfidf")}</span>
      </p>
      ${rows.length > 0 ? scroller(t("ranking", { group: id }), list, { tall: true }) : html`<p class="caption">${t("noWords")}</p>`}
    </div>`;
  });
  return html`<div class="sentence-groups">${lists}</div>`;
}
