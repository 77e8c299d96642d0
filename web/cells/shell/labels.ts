import type { Cell } from "./cell.ts";
import { t } from "./strings.ts";

/** A cell's own string, or else the one that the shell has for all cells. */
export function cellString(cell: Cell, key: string): string | undefined {
  return cell.strings.find(key) ?? t.find(key);
}

export function paramLabel(cell: Cell, name: string): string {
  return cellString(cell, `param.${name}`) ?? name;
}

export function choiceLabel(cell: Cell, name: string, value: string): string {
  return cellString(cell, `param.${name}.${value}`) ?? value;
}
