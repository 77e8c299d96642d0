import { html, nothing, type TemplateResult } from "lit";

/** One titled part of a view. Put several in `<div class="panels">` to set them side by side. */
export function panel(title: string, content: unknown, caption?: unknown): TemplateResult {
  return html`<div class="panel">
    <p class="panel-title">${title}</p>
    ${content} ${caption === undefined ? nothing : html`<p class="caption">${caption}</p>`}
  </div>`;
}

/** Content that may be wider or, with `tall`, longer than its place. A keyboard can scroll it. */
export function scroller(label: string, content: unknown, { tall = false } = {}): TemplateResult {
  return html`<div
    class="scroller ${tall ? "tall" : ""}"
    tabindex="0"
    role="group"
    aria-label=${label}
  >
    ${content}
  </div>`;
}

export function notice(message: string): TemplateResult {
  return html`<div class="notice"><p>${message}</p></div>`;
}
