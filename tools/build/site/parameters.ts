/** The parameter reference, written from the cells' own tables. */
import { pathToFileURL } from "node:url";
import type { Cell } from "../../../web/cells/shell/cell.ts";
import { cellString, paramLabel } from "../../../web/cells/shell/labels.ts";
import type { Param } from "../../../web/cells/shell/params.ts";
import { shorten, toSettings } from "../../../web/cells/shell/settings.ts";
import { t } from "../../../web/embed/strings.ts";
import { languageRoot } from "../../../web/site/config.ts";
import { markup, type Markup } from "./markup.ts";

export async function importCells(ids: readonly string[]): Promise<Map<string, Cell>> {
  const cells = ids.map(async (id): Promise<[string, Cell]> => {
    const module = (await import(pathToFileURL(`web/cells/${id}.ts`).href)) as { default: Cell };
    return [id, module.default];
  });
  return new Map(await Promise.all(cells));
}

function row(cell: Cell, name: string, param: Param): Markup {
  const help = cellString(cell, `param.${name}.help`);
  const meaning = markup`${paramLabel(cell, name)}${help && markup`<br><small>${help}</small>`}`;
  const { fallback = "" } = toSettings({ fallback: param.fallback });
  const shown = param.kind !== "state" && fallback && markup`<code>${shorten(fallback, 16)}</code>`;
  return markup`<tr><td><code>${name}</code></td><td>${meaning}</td><td>${shown}</td><td>${param.expected()}</td></tr>\n`;
}

/** `root` is the way from the page to the site's root. */
export function parameterReference(
  cells: ReadonlyMap<string, Cell>,
  root: string,
  language: string,
): Markup {
  const columns = (["setting", "meaning", "default", "allowed"] as const).map(
    (key) => markup`<th scope="col">${t(key)}</th>`,
  );
  const index = [...cells.keys()].map((id) => markup`<a href="#${id}"><code>${id}</code></a> `);
  const sections = [...cells].map(([id, cell]) => {
    const rows = Object.entries(cell.params).map(([name, param]) => row(cell, name, param));
    return markup`<h2 id="${id}">${cell.strings.find("title")} <code>${id}</code></h2>
<p>${cell.strings.find("summary")} ${cell.needsLabels === true && t("needsLabels")}
<a href="${root}${languageRoot(language)}snippets/#cell=${id}">${t("embedThis")}</a></p>
<div class="prose-table scroller" tabindex="0"><table><thead><tr>${columns}</tr></thead><tbody>${rows}</tbody></table></div>\n`;
  });
  return markup`<p>${index}</p>\n${sections}`;
}
