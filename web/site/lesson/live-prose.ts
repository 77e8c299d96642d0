/** Numbers in the prose, and sentences that show only while they are true. */
import type { Values } from "../../cells/shell/cell.ts";
import type { LiveCell } from "../../cells/shell/live-cell.ts";
import { whenNear } from "../../cells/shell/when-near.ts";
import { fillPlaceholder } from "../text/format.ts";
import { holds, splitPath, type Lookup } from "./condition.ts";

export function figureNamed(name: string): LiveCell {
  return document.getElementById(name) as LiveCell;
}

function refresh(element: HTMLElement, lookup: Lookup): void {
  const { live, if: shown, unless: hidden } = element.dataset;
  if (shown) element.hidden = !holds(shown, lookup);
  if (hidden) element.hidden = holds(hidden, lookup);
  if (!live) return;
  const text = fillPlaceholder(live, lookup);
  if (text === undefined) throw new Error(`There is no live value "${live}".`);
  element.textContent = text;
}

/** Fills in `root`'s live parts whose figures all have values. */
export function showValues(root: Element, valuesOf: (figure: string) => Values | undefined): void {
  const lookup: Lookup = (path) => {
    const [figure, name] = splitPath(path);
    return valuesOf(figure)?.[name];
  };
  for (const element of root.querySelectorAll<HTMLElement>("[data-figures]")) {
    // A question's explanation keeps the values that its answer was checked against.
    if (element.closest(".explanation") && !root.matches(".explanation")) continue;
    if (element.dataset.figures?.split(" ").every(valuesOf)) refresh(element, lookup);
  }
}

export function startLiveProse(): void {
  const latest = new Map<string, Values>();
  addEventListener("result", (event) => {
    const figure = event.target as LiveCell;
    latest.set(figure.id, figure.values() ?? {});
    showValues(document.body, (name) => latest.get(name));
  });
  for (const element of document.querySelectorAll<HTMLElement>("[data-figures]")) {
    // A sentence can be on screen while its figure is not. Hidden ones have no place of their own.
    const place = element.closest("p, li, td") ?? element.previousElementSibling ?? element;
    whenNear(place, () => {
      for (const name of element.dataset.figures?.split(" ") ?? []) void figureNamed(name).start();
    });
  }
}
