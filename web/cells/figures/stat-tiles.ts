import { html, nothing, type TemplateResult } from "lit";
import { formatNumber } from "../../site/text/format.ts";

export interface Stat {
  label: string;
  value: number | string;
  /** As in `formatNumber`. */
  format?: string;
  note?: string;
}

/** The few numbers that a view is about. A screen reader hears them when they change. */
export function statTiles(stats: readonly Stat[]): TemplateResult {
  return html`<dl class="stats" aria-live="polite">
    ${stats.map(
      ({ label, value, format, note }) =>
        html`<div aria-atomic="true">
          <dt>${label}</dt>
          <dd class="stat-value">
            ${typeof value === "number" ? formatNumber(value, format) : value}
          </dd>
          ${note ? html`<dd class="stat-note">${note}</dd>` : nothing}
        </div>`,
    )}
  </dl>`;
}
