import * as Plot from "@observablehq/plot";
import { html, nothing, type TemplateResult } from "lit";
import { chart } from "./chart.ts";
import { classColor } from "./colors.ts";
import { vars } from "./tags.ts";

export interface LinePoint {
  x: number;
  y: number;
  /** A band around the line, such as the range over seeds. */
  low?: number;
  high?: number;
}

export interface Series {
  name: string;
  points: readonly LinePoint[];
  color?: string;
}

export interface LineChart {
  label: string;
  series: readonly Series[];
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  curve?: "linear" | "monotone-x" | "step" | "step-after" | "step-before";
  /** False leaves out the symbols, for a smooth curve. */
  dots?: boolean;
  /** Marks the current setting. */
  at?: number;
  height?: number;
  marks?: Plot.Markish[];
}

// Each series has a symbol and a dash of its own, so that colour is not the only cue.
const symbols = ["circle", "square", "triangle", "diamond", "star", "cross"] as const;
const glyphs = ["●", "■", "▲", "◆", "★", "✚"];
const dashes = ["none", "7,3", "2,3", "9,3,2,3", "4,4", "12,4"];

export function lineChart(figure: LineChart): TemplateResult {
  const { series, curve, dots = true, at, height } = figure;
  const colorOf = (index: number): string => series[index]?.color ?? classColor(index);
  const marks = series.flatMap(({ points }, index) => {
    const color = colorOf(index);
    const data = [...points];
    const band = data.filter(({ low }) => low !== undefined);
    const style = index % symbols.length;
    const strokeDasharray = dots ? undefined : dashes[style];
    return [
      Plot.areaY(band, { x: "x", y1: "low", y2: "high", fill: color, fillOpacity: 0.16, curve }),
      Plot.line(data, { x: "x", y: "y", stroke: color, strokeWidth: 2, strokeDasharray, curve }),
      dots ? Plot.dot(data, { x: "x", y: "y", fill: color, r: 3.5, symbol: symbols[style] }) : null,
    ];
  });
  const key = series.map(
    ({ name }, index) =>
      html`<li ${vars({ color: colorOf(index) })}>
        <svg width="26" height="12" aria-hidden="true">
          <path d="M0 6H26" stroke-dasharray=${dots ? "none" : (dashes[index] ?? "none")} />
          <text x="13" y="10">${dots ? glyphs[index] : ""}</text></svg
        >${name}
      </li>`,
  );
  return html`${
    series.length > 1
      ? html`<ul class="legend">
          ${key}
        </ul>`
      : nothing
  }
  ${chart(figure.label, () => ({
    ...(height === undefined ? {} : { height }),
    x: figure.x,
    y: { grid: true, ...figure.y },
    marks: [
      at === undefined ? null : Plot.ruleX([at], { strokeOpacity: 0.45, strokeDasharray: "3,3" }),
      ...marks,
      ...(figure.marks ?? []),
    ],
  }))}`;
}
