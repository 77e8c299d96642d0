import { html, render, type TemplateResult } from "lit";
import type { Matrix } from "topiclab";
import { formatNumber } from "../../site/text/format.ts";
import { topicColor } from "./colors.ts";
import { displayText } from "./excerpt.ts";
import { centerOf, nearest, overlaps, project, type Box, type Point } from "./map-geometry.ts";
import { SizedElement } from "./sized-element.ts";
import { vars } from "./tags.ts";

export interface DocumentMap {
  /** What the map shows, for screen readers. */
  label: string;
  /** Its first two columns are drawn. */
  points: Matrix;
  /** A topic or class for each point. Points of -1 are drawn as grey crosses. */
  groups: ArrayLike<number>;
  color?: (group: number) => string;
  /** The text on each group; by default its id. Where two would overlap, the larger group's stays. */
  name?: (group: number) => string;
  /** The other groups fade. */
  selected?: number;
  /** Rows to draw a ring around. */
  ringed?: readonly number[];
  /** Shown when the pointer rests on a point. */
  texts?: readonly string[];
  onPick?: (row: number) => void;
  /** Turns the points to fill the frame, for a layout whose axes mean nothing, such as UMAP's. */
  turn?: boolean;
  /** Height over width. */
  aspect?: number;
}

class DocumentMapElement extends SizedElement<DocumentMap> {
  readonly #canvas = document.createElement("canvas");
  readonly #overlay = document.createElement("div");
  readonly #tip = Object.assign(document.createElement("p"), {
    className: "map-tip",
    hidden: true,
  });
  #points: Point[] = [];

  protected override firstUpdated(): void {
    this.role = "img";
    this.append(this.#canvas, this.#overlay, this.#tip);
    this.#canvas.onpointermove = (event) => {
      this.#hover(event);
    };
    this.#canvas.onpointerleave = () => (this.#tip.hidden = true);
    this.#canvas.onclick = (event) => {
      const row = this.#rowAt(event);
      if (row !== undefined) this.figure?.onPick?.(row);
    };
  }

  #rowAt({ offsetX, offsetY }: MouseEvent): number | undefined {
    return nearest(this.#points, [offsetX, offsetY], 14);
  }

  #hover(event: PointerEvent): void {
    const row = this.#rowAt(event);
    const text = row === undefined ? undefined : this.figure?.texts?.[row];
    this.#canvas.style.cursor = row !== undefined && this.figure?.onPick ? "pointer" : "";
    this.#tip.hidden = text === undefined;
    this.#tip.textContent = displayText(text ?? "", 150);
    this.#tip.classList.toggle("above", event.offsetY > this.clientHeight / 2);
  }

  protected override draw(map: DocumentMap, width: number): void {
    const height = Math.round(Math.min(480, width * (map.aspect ?? 0.85)));
    this.ariaLabel = map.label;
    this.#points = project(map.points, width, height, map.turn);
    const members = new Map<number, Point[]>();
    this.#points.forEach((point, row) => {
      const group = map.groups[row] ?? -1;
      if (!members.get(group)?.push(point)) members.set(group, [point]);
    });
    const groups = [...members].sort(
      ([a, first], [b, second]) => second.length - first.length || a - b,
    );
    this.#paint(map, groups, width, height);
    // Everything is placed in shares of the size, since printing resizes the map without redrawing it.
    this.style.setProperty("--width", String(width));
    this.style.setProperty("--height", String(height));
    render([this.#rings(map), this.#names(map, groups, width)], this.#overlay);
  }

  #paint(map: DocumentMap, groups: [number, Point[]][], width: number, height: number): void {
    // At least the density of an exported image.
    const density = Math.max(2, devicePixelRatio);
    Object.assign(this.#canvas, {
      width: width * density,
      height: height * density,
    });

    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    pen.scale(density, density);
    const radius = Math.min(5, Math.max(1.2, (0.2 * width) / Math.sqrt(this.#points.length)));
    const outliersFirst = groups.toSorted(([a], [b]) => Number(b < 0) - Number(a < 0));
    for (const [group, points] of outliersFirst) {
      pen.fillStyle = pen.strokeStyle = (map.color ?? topicColor)(group);
      pen.globalAlpha = (map.selected ?? group) === group ? 0.8 : 0.16;
      for (const [x, y] of points) {
        pen.beginPath();
        if (group >= 0) {
          pen.arc(x, y, radius, 0, 2 * Math.PI);
          pen.fill();
          continue;
        }
        for (const slope of [radius, -radius]) {
          pen.moveTo(x - radius, y - slope);
          pen.lineTo(x + radius, y + slope);
        }
        pen.stroke();
      }
    }
  }

  #rings({ ringed = [] }: DocumentMap): TemplateResult[] {
    return ringed.map((row) => {
      const [x = 0, y = 0] = this.#points[row] ?? [];
      return html`<i class="map-ring" ${vars({ x, y })}></i>`;
    });
  }

  #names(map: DocumentMap, groups: [number, Point[]][], mapWidth: number): TemplateResult[] {
    const { name = (group: number) => formatNumber(group), color = topicColor, selected } = map;
    const taken: Box[] = [];
    const selectedFirst = groups.toSorted(
      ([a], [b]) => Number(b === selected) - Number(a === selected),
    );
    return selectedFirst.flatMap(([group, points]) => {
      const text = group < 0 ? "" : name(group);
      const width = Math.min(mapWidth, 12 + 6.2 * text.length);
      const [center, y] = centerOf(points);
      const x = Math.min(mapWidth - width / 2, Math.max(width / 2, center));
      const box = { left: x - width / 2, top: y, width, height: 19 };
      if (!text || taken.some((other) => overlaps(box, other))) return [];
      taken.push(box);
      return html`<span class="map-name" ${vars({ x, y, color: color(group) })}>${text}</span>`;
    });
  }
}

customElements.define("document-map", DocumentMapElement);

/** Documents as points. It is a picture to a screen reader, so state its findings in text too. */
export function documentMap(map: DocumentMap): TemplateResult {
  return html`<document-map .figure=${map}></document-map>`;
}
