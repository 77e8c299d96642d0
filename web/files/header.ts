import { cellsOf, isFilled, sameName } from "./table.ts";

/** How far down a header may lie, below a title. */
const searchDepth = 12;

function isTitle(row: string[], width: number): boolean {
  const filled = row.filter(isFilled).length;
  // A table's index column may have no name, so a title is known by its empty end.
  return filled === 0 || (filled <= width / 2 && !isFilled(row[width - 1] ?? ""));
}

/** +1 if a cell stands apart from its column, -1 if it looks like one more value, else 0. */
function vote(cell: string, below: string[]): number {
  const values = below.filter(isFilled);
  if (values.length === 0 || !isFilled(cell)) return 0;
  if (values.includes(cell)) return -1;
  const shape = (value: string): string => value.replace(/\d+/g, "0");
  if (values.every((value) => /\d/.test(value))) {
    return values.map(shape).includes(shape(cell)) ? -1 : Number(!/\d/.test(cell));
  }
  return Number(new Set(values).size <= values.length / 2);
}

function isHeader(row: string[], below: string[][]): boolean {
  if (below.length === 0) return true;
  const votes = row.reduce((total, cell, column) => total + vote(cell, cellsOf(below, column)), 0);
  if (votes !== 0) return votes > 0;
  // Free text alone: names are far shorter than what they head.
  const meanLength = below.flat().join("").length / below.length;
  return row.join("").length < meanLength / 3;
}

/** The index of the row that names the columns, or -1. `names` are some that it may hold. */
export function findHeader(rows: string[][], width: number, names: string[]): number {
  const top = rows.slice(0, searchDepth);
  // Nothing above a header fills a table's whole width, if that is more than one cell.
  const firstFull = top.findIndex((row) => width > 1 && row.filter(isFilled).length >= width);
  const named = top
    .slice(0, firstFull < 0 ? undefined : firstFull + 1)
    .findIndex((row) => row.some((cell) => names.some((name) => sameName(cell, name))));
  if (named >= 0) return named;
  const first = top.findIndex((row) => !isTitle(row, width));
  const below = rows.slice(first + 1, first + 500).filter((row) => row.some(isFilled));
  return isHeader(top[first] ?? [], below) ? first : -1;
}
