import { html, type TemplateResult } from "lit";

export function fraction(above: unknown, below: unknown): TemplateResult {
  return html`<span class="worked-fraction"
    ><span>${above}</span><i> ÷ </i><span>${below}</span></span
  >`;
}

/** A formula with its numbers filled in: name = sum = result. */
export function worked(name: string, sum: unknown, result: string): TemplateResult {
  return html`<p class="worked-sum"><span>${name} =</span> ${sum} <b>= ${result}</b></p>`;
}

/** Named numbers that a worked sum is made of. */
export function ingredients(
  rows: readonly (readonly [name: string, value: string])[],
): TemplateResult {
  return html`<dl class="ingredients">
    ${rows.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
