import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { HdbscanSweep } from "topiclab";
import type { HdbscanSimulator } from "../../../build/wasm/sim.mjs";
import type { ViewContext } from "../shell/cell.ts";
import { SimElement } from "../sim/sim-element.ts";
import { countsOf, type Result } from "./model.ts";
import { highestLevel, type params } from "./params.ts";
import { levelReadout, nodeReadout, pointReadout, stairsReadout } from "./readouts.ts";
import { t } from "./strings.ts";
import { extendStroke, longestEdits, readStrokes, writeStrokes, type Stroke } from "./strokes.ts";

type Figure = Result & { context: ViewContext<typeof params> };
type Pointing = ReturnType<HdbscanSimulator["pointing"]>;
type PanelName = "cloud" | "tree" | "topics" | "outliers";

class HdbscanPanels extends SimElement<Figure, HdbscanSimulator> {
  #pointing = { point: -1, node: -1, level: -1 };
  #drawing: { earlier: Stroke[]; stroke: Stroke } | undefined;
  /** The last staircase stays until the next is ready, so that nothing flickers. */
  #sweep: HdbscanSweep | undefined;
  #scene: Result["scene"] | undefined;

  protected override willUpdate(): void {
    this.#sweep = this.figure.sweep ?? this.#sweep;
    if (this.#scene !== this.figure.scene) this.#pointing = { point: -1, node: -1, level: -1 };
    this.#scene = this.figure.scene;
  }

  protected override create(): HdbscanSimulator {
    return new this.figure.simulators.module.HdbscanSimulator();
  }

  get #brushRadius(): number {
    return Math.round(this.figure.context.latest.brushRadius * 1000);
  }

  protected override show(simulator: HdbscanSimulator, previous: Figure | undefined): void {
    const { simulators, scene, context } = this.figure;
    const { layer, tool, level, minClusterSize } = context.params;
    if (scene !== previous?.scene) simulator.setScene(scene);
    if (this.#sweep) simulator.setSweep(this.#sweep);
    simulator.setOptions({
      layer: simulators.module.Layer[layer],
      tool: simulators.module.Tool[tool],
      brushRadius: this.#brushRadius,
      level,
      minClusterSize,
    });
  }

  protected override afterFrame(simulator: HdbscanSimulator): void {
    const pointing = simulator.pointing();
    const { point, node, level, step, held } = pointing;
    if (JSON.stringify({ point, node, level }) !== JSON.stringify(this.#pointing)) {
      this.#pointing = { point, node, level };
      this.requestUpdate();
    }
    if (!held) {
      this.#drawing = undefined;
      return;
    }
    const { latest, set } = this.figure.context;
    const size = this.#sweep?.sizes[step];
    if (size !== undefined && size !== latest.minClusterSize) set({ minClusterSize: size });
    const pinned = Math.min(level, highestLevel);
    if (level >= 0 && pinned !== latest.level) set({ level: pinned });
    this.#brush(pointing);
  }

  #brush({ brushX, brushY }: Pointing): void {
    const { latest, set } = this.figure.context;
    if (brushX < 0 || latest.tool === "inspect") return;
    this.#drawing ??= {
      earlier: readStrokes(latest.edits, latest.cloud),
      stroke: { brush: latest.tool, radius: this.#brushRadius, places: [] },
    };
    const stroke = extendStroke(this.#drawing.stroke, brushX, brushY);
    const edits = writeStrokes([...this.#drawing.earlier, stroke], latest.cloud);
    if (stroke === this.#drawing.stroke || edits.length > longestEdits) return;
    this.#drawing.stroke = stroke;
    set({ edits });
  }

  #cloudReadout(): string {
    const { scene, context, simulators } = this.figure;
    const { tool, layer, edits, level } = context.params;
    if (this.#pointing.point >= 0) return pointReadout(scene, this.#pointing.point);
    if (this.#pointing.level > 0 || (tool === "inspect" && level > 0)) return t("key.level");
    if (tool === "inspect") return t(scene.points.rows === 0 ? "empty" : `key.${layer}`);
    if (edits.length > longestEdits - 8) return t("tooManyEdits");
    const { mostPoints } = simulators.module;
    const full = tool === "add" && scene.points.rows >= mostPoints;
    return full ? t("tooManyPoints", { mostPoints }) : t(`key.${tool}`);
  }

  #treeReadout(): string {
    const { scene, context } = this.figure;
    const { node, level } = this.#pointing;
    if (node >= 0) return nodeReadout(scene, node);
    const shown = level >= 0 ? level : context.params.level;
    return shown > 0 ? levelReadout(scene, shown) : t("key.landscape");
  }

  #surface(name: PanelName): unknown {
    const { params } = this.figure.context;
    if (this.still) {
      const result = { ...this.figure, sweep: this.#sweep };
      return until(
        import("./still-charts.ts").then(
          ({ stillCharts }) => stillCharts(result, params.minClusterSize)[name],
        ),
      );
    }
    return html`<div
      data-panel=${name}
      ?data-grabs=${name === "cloud" && params.tool !== "inspect"}
      ?data-keeps=${name === "cloud" && params.tool === "inspect"}
      tabindex="0"
      role="application"
      aria-label="${t(`label.${name}`)}. ${t("keys")}"
    ></div>`;
  }

  #panel(name: PanelName, caption: unknown, action: unknown = nothing): TemplateResult {
    return html`<div class="panel density-${name}">
      <div class="density-heading">
        <p class="panel-title" aria-live="polite">
          ${t(`panel.${name}`, countsOf(this.figure.scene))}
        </p>
        ${action}
      </div>
      ${this.#surface(name)}
      <p class="caption" aria-live="polite">${caption}</p>
    </div>`;
  }

  override render(): TemplateResult {
    const { latest, set, locked } = this.figure.context;
    const strokes = readStrokes(latest.edits, latest.cloud);
    const button = (label: string, changes: Parameters<typeof set>[0]): TemplateResult =>
      html`<button
        @click=${() => {
          set(changes);
        }}
      >
        ${label}
      </button>`;
    const undo =
      strokes.length > 0 && !locked("edits")
        ? button(t("undo"), { edits: writeStrokes(strokes.slice(0, -1), latest.cloud) })
        : nothing;
    const drain = latest.level > 0 && !locked("level") ? button(t("drain"), { level: 0 }) : nothing;
    const axis = t("param.minClusterSize");
    return html`${this.canvas}
      ${this.#panel("cloud", this.still ? t("noWebgl") : this.#cloudReadout(), undo)}
      ${this.still ? nothing : this.#panel("tree", this.#treeReadout(), drain)}
      ${this.#panel("topics", axis)} ${this.#panel("outliers", axis)}
      <p class="density-finding">${this.#sweep && stairsReadout(this.#sweep)}</p>`;
  }
}

customElements.define("hdbscan-panels", HdbscanPanels);

export function panels(figure: Figure): TemplateResult {
  return html`<hdbscan-panels class="sim" .figure=${figure}></hdbscan-panels>`;
}
