import { InputError } from "topiclab";
import { loaders } from "topiclab:cells";
import { formatList } from "../../site/text/format.ts";
import type { Cell } from "./cell.ts";
import { shorten } from "./settings.ts";
import { t } from "./strings.ts";

export const cellIds = [...loaders.keys()];

export async function loadCell(id: string): Promise<Cell> {
  const load = loaders.get(id);
  if (load) return (await load()).default;
  const known = formatList(cellIds, "conjunction");
  throw new InputError(t("error.cell", { id: shorten(id), known }));
}
