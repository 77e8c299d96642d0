import { html, type TemplateResult } from "lit";
import { formatNumber } from "../../site/text/format.ts";
import { t } from "./strings.ts";
import { vars } from "./tags.ts";

export interface Bar {
  word: string;
  score: number;
  color?: string;
  /** Drawn faintly, such as a stop word. */
  muted?: boolean;
}

export interface BarOptions {
  color?: string;
  /** The score of a full bar; by default the largest. */
  max?: number;
  format?: string;
}

/** Labelled bars with their numbers, in the given order. A negative one is hollow. */
export function wordBars(bars: readonly Bar[], options: BarOptions = {}): TemplateResult {
  if (bars.length === 0) return html`<p class="caption">${t("noWords")}</p>`;
  const { color = "var(--accent)", format = "3" } = options;
  const max = options.max ?? Math.max(...bars.map(({ score }) => Math.abs(score)));
  return html`<ol class="word-bars">
    ${bars.map((bar) => {
      const share = Math.abs(bar.score / max) || 0;
      return html`<li class=${bar.muted ? "muted" : ""}>
        <span class="bar-word">${bar.word}</span>
        <i
          class="bar ${bar.score < 0 ? "negative" : ""}"
          ${vars({ share, color: bar.color ?? color })}
        ></i>
        <span class="bar-score">${formatNumber(bar.score, format)}</span>
      </li>`;
    })}
  </ol>`;
}
