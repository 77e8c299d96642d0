import * as Plot from "@observablehq/plot";
import { html, type TemplateResult } from "lit";
import { formatNumber } from "../../site/text/format.ts";
import { SizedElement } from "./sized-element.ts";

interface Chart {
  label: string;
  options: (width: number) => Plot.PlotOptions;
}

/** Plot would write numbers in English whatever the page's language. */
function localized(scale: Plot.ScaleOptions | undefined): Plot.ScaleOptions {
  const tickFormat = (tick: unknown): string =>
    typeof tick === "number" ? formatNumber(tick) : String(tick);
  return { tickFormat, labelArrow: "none", ...scale };
}

class PlotChart extends SizedElement<Chart> {
  protected override draw({ label, options }: Chart, width: number): void {
    const { x, y, ...others } = options(width);
    const figure = Plot.plot({
      width,
      height: Math.round(Math.min(340, Math.max(220, width * 0.55))),
      marginTop: 28,
      marginBottom: 42,
      marginLeft: 46,
      x: { labelAnchor: "center", ...localized(x) },
      y: localized(y),
      ...others,
    });
    // The site's stylesheet has Plot's few rules, since its policy forbids inline ones.
    for (const style of figure.querySelectorAll("style")) style.remove();
    for (const group of figure.querySelectorAll("[aria-label]")) {
      group.setAttribute("data-mark", group.getAttribute("aria-label") ?? "");
      group.removeAttribute("aria-label");
    }
    figure.setAttribute("role", "img");
    figure.setAttribute("aria-label", label);
    this.replaceChildren(figure);
  }
}

customElements.define("plot-chart", PlotChart);

/** An Observable Plot chart that fits its place. `label` says what it shows, for screen readers. */
export function chart(label: string, options: Chart["options"]): TemplateResult {
  return html`<plot-chart .figure=${{ label, options }}></plot-chart>`;
}
