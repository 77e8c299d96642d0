import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { formatNumber } from "../../site/text/format.ts";
import { classColor, topicColor } from "./colors.ts";
import { t } from "./strings.ts";

/** Sets CSS variables on an element, `<i ${vars({ color })}>`, which the styles read as `--color`. */
export function vars(values: Record<string, string | number>): unknown {
  return ref((element) => {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement | undefined)?.style.setProperty(`--${name}`, String(value));
    }
  });
}

export function swatch(color: string): TemplateResult {
  return html`<i class="swatch" ${vars({ color })}></i>`;
}

/** "Topic 3", or "Outliers" for -1. */
export function topicName(topic: number): string {
  return topic < 0 ? t("outliers") : t("topic", { topic });
}

/** A topic's id on its colour. */
export function topicTag(topic: number): TemplateResult {
  return html`<span
    class="topic-tag"
    title=${topicName(topic)}
    ${vars({ color: topicColor(topic) })}
    >${formatNumber(topic)}</span
  >`;
}

export function classTag(classes: readonly string[], index: number): TemplateResult {
  return html`<span class="class-tag">${swatch(classColor(index))}${classes[index]}</span>`;
}

export function legend(entries: readonly { label: string; color: string }[]): TemplateResult {
  return html`<ul class="legend">
    ${entries.map(({ label, color }) => html`<li>${swatch(color)}${label}</li>`)}
  </ul>`;
}
