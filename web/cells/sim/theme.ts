import type { Surface } from "../../../build/wasm/sim.mjs";
import { outlierColor, topicColor } from "../figures/colors.ts";

type Theme = Parameters<Surface["draw"]>[0]["theme"];

/** A CSS colour as Dear ImGui packs it. The canvas writes any opaque colour as #rrggbb. */
function pack(pen: OffscreenCanvasRenderingContext2D | null, color: string): number {
  if (!pen) return 0;
  pen.fillStyle = color;
  const [, red, green, blue] = /^#(..)(..)(..)$/.exec(pen.fillStyle) ?? [];
  return Number.parseInt(["ff", blue, green, red].join(""), 16);
}

/** The colours that the page's styles give an element now. */
export function readTheme(element: Element): Theme {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const style = getComputedStyle(element);
  const variable = (name: string): number => pack(pen, style.getPropertyValue(name));
  return {
    background: variable("--card"),
    ink: variable("--ink"),
    muted: variable("--soft"),
    grid: variable("--line"),
    accent: variable("--accent"),
    outlier: pack(pen, outlierColor),
    topics: Int32Array.from({ length: 60 }, (_, topic) => pack(pen, topicColor(topic))),
  };
}
