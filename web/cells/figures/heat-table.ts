import { html, type TemplateResult } from "lit";
import { formatNumber } from "../../site/text/format.ts";
import { scroller } from "./layout.ts";
import { vars } from "./tags.ts";

export interface HeatTable {
  /** For screen readers. */
  label: string;
  /** The heading of the column of row names. */
  corner: string;
  rows: readonly unknown[];
  columns: readonly unknown[];
  /** `undefined` leaves a cell empty. */
  value: (row: number, column: number) => number | undefined;
  /** From 0 to 1; by default the value's share of the largest. */
  shade?: (value: number, row: number, column: number) => number;
  color?: (row: number, column: number) => string;
  format?: string;
  /** Makes each number a button. */
  onPick?: (row: number, column: number) => void;
  selected?: (row: number, column: number) => boolean;
}

/** A table of numbers, each shaded by its size: counts, scores or a similarity matrix. */
export function heatTable(table: HeatTable): TemplateResult {
  const { rows, columns, onPick, color = () => "var(--accent)" } = table;
  const values = rows.map((_, row) => columns.map((_, column) => table.value(row, column)));
  const largest = values.flat().reduce((most: number, value) => Math.max(most, value ?? 0), 0);
  const shadeOf = table.shade ?? ((value: number) => value / largest);

  const cell = (value: number | undefined, row: number, column: number): TemplateResult => {
    if (value === undefined) return html`<td></td>`;
    const shade = Math.min(1, Math.max(0, shadeOf(value, row, column) || 0));
    const text = formatNumber(value, table.format);
    const pressed = table.selected?.(row, column) ?? false;
    const pick = (): void => onPick?.(row, column);
    return html`<td
      class=${value === 0 ? "zero" : ""}
      ${vars({ shade, color: color(row, column) })}
    >
      ${
        onPick
          ? html`<button type="button" aria-pressed=${pressed} @click=${pick}>${text}</button>`
          : text
      }
    </td>`;
  };
  const content = html`<table class="heat">
    <thead>
      <tr>
        <th scope="col">${table.corner}</th>
        ${columns.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${values.map(
        (line, row) =>
          html`<tr>
            <th scope="row">${rows[row]}</th>
            ${line.map((value, column) => cell(value, row, column))}
          </tr>`,
      )}
    </tbody>
  </table>`;
  return scroller(table.label, content, { tall: true });
}
