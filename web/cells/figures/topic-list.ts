import { html, type TemplateResult } from "lit";
import { formatNumber } from "../../site/text/format.ts";
import { topicColor } from "./colors.ts";
import { scroller } from "./layout.ts";
import { t } from "./strings.ts";
import { topicTag, vars } from "./tags.ts";

/** A topic model's `info` has this shape. */
export interface TopicSummary {
  id: number;
  count: number;
  words: readonly { word: string }[];
}

export interface TopicListOptions {
  words?: number;
  selected?: number;
  /** Makes each topic a button. */
  onPick?: (topic: number) => void;
  /** Shown in place of the count. */
  detail?: (topic: TopicSummary) => unknown;
}

export function topWords({ words }: Pick<TopicSummary, "words">, count = 4): string {
  const shown = words.slice(0, count).map(({ word }) => word);
  return shown.length > 0 ? shown.join(", ") : t("noWords");
}

/** Topics with their first words and their sizes. */
export function topicList(
  topics: readonly TopicSummary[],
  {
    words = 4,
    selected,
    onPick,
    detail = ({ count }) => formatNumber(count),
  }: TopicListOptions = {},
): TemplateResult {
  const largest = Math.max(1, ...topics.map(({ count }) => count));
  const items = topics.map((topic) => {
    const bar = vars({ share: topic.count / largest, color: topicColor(topic.id) });
    const content = html`${topicTag(topic.id)}
      <span class="topic-words">${topWords(topic, words)}</span>
      <span class="topic-count">${detail(topic)}</span>`;
    const pick = (): void => onPick?.(topic.id);
    return html`<li ${bar}>
      ${
        onPick
          ? html`<button type="button" aria-pressed=${topic.id === selected} @click=${pick}>
              ${content}
            </button>`
          : html`<div>${content}</div>`
      }
    </li>`;
  });
  const list = html`<ul class="topic-list">
    ${items}
  </ul>`;
  return scroller(t("topics"), list, { tall: true });
}
