import * as Plot from "@observablehq/plot";
import { html, nothing, type TemplateResult } from "lit";
import type { ExcessOfMass } from "topiclab";
import { chart } from "../figures/chart.ts";
import { topicColor } from "../figures/colors.ts";
import { vars } from "../figures/tags.ts";
import { formatNumber, type ViewContext } from "../shell/index.ts";
import { highestLevel, hillsOf, type Cluster, type params } from "./model.ts";
import { t } from "./strings.ts";

const frame = { height: 300, marginTop: 26, marginBottom: 24, marginLeft: 26, marginRight: 6 };
const pixelsPerLevel = (frame.height - frame.marginTop - frame.marginBottom) / highestLevel;

interface Sample {
  x: number;
  y: number;
}

function area(
  curve: Sample[],
  part: Omit<Cluster, "name" | "mass" | "topic" | "parent">,
  style: Plot.AreaYOptions,
): Plot.Markish {
  const samples = curve.filter(({ x }) => x >= part.left && x <= part.right);
  const y2 = ({ y }: Sample): number => Math.min(y, part.death);
  return Plot.areaY(samples, { x: "x", y1: part.birth, y2, ...style });
}

function label(text: string, x: number, y: number, options: Plot.TextOptions = {}): Plot.Markish {
  const halo = { fill: "var(--ink)", stroke: "var(--card)", strokeWidth: 3.5, fontWeight: 600 };
  return Plot.text([[x, y]], { text: () => text, ...halo, ...options });
}

function islandMarks(curve: Sample[], { islands }: ExcessOfMass, level: number): Plot.Markish[] {
  return Array.from(islands.masses, (mass, index) => {
    const [left = 0, right = 0] = [islands.lefts[index], islands.rights[index]];
    const part = { left, right, birth: level, death: Infinity };
    return [
      area(curve, part, { fill: "var(--good)", fillOpacity: 0.45 }),
      Plot.ruleY([0], { x1: left, x2: right, stroke: "var(--good)", strokeWidth: 5 }),
      label(formatNumber(mass, "2"), (left + right) / 2, level, { dy: level < 0.4 ? -12 : 13 }),
    ];
  });
}

function clusterMarks(curve: Sample[], clusters: readonly Cluster[]): Plot.Markish[] {
  const areas = clusters.map((cluster) => {
    const owner = cluster.topic >= 0 ? cluster.topic : (clusters[cluster.parent]?.topic ?? -1);
    const fillOpacity = cluster.topic >= 0 ? 0.8 : 0.25;
    return area(curve, cluster, { fill: topicColor(owner), fillOpacity, stroke: "var(--card)" });
  });
  const masses = clusters
    .filter(({ parent }) => parent >= 0)
    .map(({ mass, left, right, birth, death }) =>
      label(formatNumber(mass, "2"), (left + right) / 2, birth + 0.35 * (death - birth)),
    );
  return [areas, masses];
}

export function densityChart(
  result: ExcessOfMass,
  clusters: readonly Cluster[],
  { params: { level, gap, areas }, set, locked }: ViewContext<typeof params>,
): TemplateResult {
  const curve = Array.from(result.xs, (x, index) => ({ x, y: result.densities[index] ?? 0 }));
  const names = hillsOf(gap).map(([mean], hill) =>
    label("ABC".charAt(hill), mean, curve.find(({ x }) => x >= mean)?.y ?? 0, {
      dy: -14,
      fontSize: 14,
    }),
  );
  const figure = chart(t("chart", { level, islands: result.islands.masses.length }), () => ({
    ...frame,
    x: { domain: [0, 1], label: null, ticks: 5 },
    y: { domain: [0, highestLevel], label: t("density"), ticks: 4, grid: true },
    marks: [
      ...(areas === "clusters"
        ? clusterMarks(curve, clusters)
        : [
            Plot.areaY(curve, { x: "x", y: "y", fillOpacity: 0.07 }),
            Plot.rect([0], {
              x1: 0,
              x2: 1,
              y1: 0,
              y2: level,
              fill: "var(--accent)",
              fillOpacity: 0.13,
            }),
          ]),
      Plot.line(curve, { x: "x", y: "y", strokeWidth: 1.75 }),
      Plot.ruleY(level > 0 ? [level] : [], { stroke: "var(--accent)", strokeWidth: 2 }),
      areas === "level" ? islandMarks(curve, result, level) : null,
      names,
    ],
  }));

  // A finger drags only the grip, so that the rest of the chart scrolls the page.
  const drag = (event: PointerEvent): void => {
    const holder = event.currentTarget as HTMLElement;
    const mayGrab =
      event.pointerType !== "touch" || (event.target as Element).matches(".level-grip");
    if (event.type === "pointerdown" && mayGrab) holder.setPointerCapture(event.pointerId);
    if (!holder.hasPointerCapture(event.pointerId)) return;
    const depth = event.clientY - holder.getBoundingClientRect().top - frame.marginTop;
    const wanted = Math.max(0, Math.min(highestLevel, highestLevel - depth / pixelsPerLevel));
    set({ level: Number(wanted.toFixed(2)) });
  };
  const top = frame.marginTop + (highestLevel - level) * pixelsPerLevel;
  return html`<div class="level-chart" @pointerdown=${drag} @pointermove=${drag}>
    ${figure}
    ${
      locked("level")
        ? nothing
        : html`<span class="level-grip" aria-hidden="true" ${vars({ top })}>↕ λ</span>`
    }
  </div>`;
}
