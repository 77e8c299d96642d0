/** The script of snippets/. */
import type { Cell } from "../cells/shell/cell.ts";
import { cellIds, loadCell } from "../cells/shell/registry.ts";
import { openSite, siteUrl } from "../site/config.ts";
import { SnippetBuilder } from "./builder.ts";
import { defineCellElement } from "./element.ts";

await openSite();
defineCellElement(siteUrl(""));
const cells = cellIds.map(async (id): Promise<[string, Cell]> => [id, await loadCell(id)]);
document.getElementById("builder")?.append(new SnippetBuilder(new Map(await Promise.all(cells))));
