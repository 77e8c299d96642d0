/** The panels without WebGL. */
import * as Plot from "@observablehq/plot";
import type { TemplateResult } from "lit";
import { chart } from "../figures/chart.ts";
import { topicColor } from "../figures/colors.ts";
import { lineChart } from "../figures/line-chart.ts";
import { formatNumber } from "../../site/text/format.ts";
import { tableOf, type PointRow, type Result } from "./model.ts";
import { t } from "./strings.ts";

export function stillCharts({ scene, sweep }: Result, at: number): Record<string, TemplateResult> {
  const rows = tableOf(scene);

  const color = ({ topic }: PointRow): string => topicColor(topic);
  const stairs = (name: "topics" | "outliers", heights: ArrayLike<number> = []): TemplateResult => {
    const points = Array.from(heights, (y, step) => ({ x: sweep?.sizes[step] ?? 0, y }));
    const tickFormat = (tick: number): string =>
      formatNumber(tick, name === "outliers" ? "percent" : "");
    return lineChart({
      label: t(`label.${name}`),
      series: [{ name, points, color: "var(--accent)" }],
      x: { label: null },
      y: { label: null, zero: true, tickFormat, type: name === "topics" ? "sqrt" : "linear" },
      curve: "step",
      dots: false,
      height: 190,
      at,
    });
  };
  return {
    cloud: chart(t("label.cloud"), (width) => ({
      height: width / 1.2,
      ...{ marginTop: 0, marginRight: 0, marginBottom: 0, marginLeft: 0 },
      x: { domain: [0, 1.2], axis: null },
      y: { domain: [0, 1], axis: null },
      symbol: { domain: [false, true], range: ["circle", "times"] },
      marks: [
        Plot.dot(rows, {
          x: "x",
          y: "y",
          r: 2,
          stroke: color,
          symbol: ({ topic }: PointRow) => topic < 0,
        }),
      ],
    })),
    topics: stairs("topics", sweep?.clusterCounts),
    outliers: stairs("outliers", sweep?.outlierShares),
  };
}
