import { html, nothing, type TemplateResult } from "lit";
import { maskContacts } from "../../corpus/index.ts";

export interface ExcerptOptions {
  /** A line above the text, such as its class. */
  heading?: unknown;
  /** The most characters to show. */
  length?: number;
  /** Words to mark, in lower case. */
  highlight?: readonly string[];
}

/** The start of a document as it may be shown: on one line, and without anyone's addresses. */
export function displayText(text: string, length = 280): string {
  // Masking comes before the cut, which could otherwise split an address and leave half of it.
  const masked = maskContacts(text.replace(/\s+/g, " ").slice(0, length * 2 + 400)).trim();
  if (masked.length <= length) return masked;
  return `${masked.slice(0, length).replace(/ \S{0,30}$/, "")} …`;
}

export function excerpt(text: string, options: ExcerptOptions = {}): TemplateResult {
  const { heading, length, highlight = [] } = options;
  const parts = displayText(text, length)
    .split(/([\p{L}\p{N}]+)/u)
    .map((part) => (highlight.includes(part.toLowerCase()) ? html`<mark>${part}</mark>` : part));
  return html`<div class="excerpt">
    ${heading === undefined ? nothing : html`<p class="excerpt-heading">${heading}</p>`}
    <blockquote>${highlight.length > 0 ? parts : displayText(text, length)}</blockquote>
  </div>`;
}
