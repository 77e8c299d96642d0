import { FileError } from "./errors.ts";

export interface Table {
  /** Numbers from "1", if the file names none. */
  columns: string[];
  /** Each has a cell for each column. */
  rows: string[][];
  /** What the reader assumed, for showing to the user. */
  notes: string[];
}

/** Column names match whatever their case, accents' form and outer spaces. */
export function sameName(a: string, b: string): boolean {
  const plain = (name: string): string => name.trim().normalize().toLowerCase();
  return plain(a) === plain(b);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

export function cellsOf(rows: string[][], column: number): string[] {
  return rows.map((row) => row[column] ?? "");
}

function listNames(names: string[]): string {
  const shown = names.slice(0, 30).map((name) => JSON.stringify(name.slice(0, 60)));
  return shown.join(", ") + (names.length > shown.length ? ", …" : "");
}

/** A column by its name, or by its position from 1. */
export function findColumn({ columns }: Table, name: string): number {
  const exact = columns.filter((column) => column === name);
  const matches = exact.length > 0 ? exact : columns.filter((column) => sameName(column, name));
  const [match] = matches;
  if (matches.length > 1) {
    throw new FileError(
      `${matches.length} columns are named ${listNames([name])}. Give the position of one, from 1.`,
      "column",
    );
  }
  if (match !== undefined) return columns.indexOf(match);
  if (columns[Number(name) - 1] !== undefined) return Number(name) - 1;
  throw new FileError(
    `There is no column ${listNames([name])}. The columns are ${listNames(columns)}.`,
    "column",
  );
}

/** Letters in a column's distinct values: much for free text, little for labels, ids and dates. */
function amountOfText(cells: string[]): number {
  const prose = [...new Set(cells)].filter((cell) => !/^[!-~]*[\d/@][!-~]*$/.test(cell));
  return prose.join("").replace(/\P{L}/gu, "").length;
}

/** The column named "text", or else the one that holds clearly the most of it. */
export function guessTextColumn(table: Table): number {
  const { columns, rows } = table;
  if (columns.some((name) => sameName(name, "text"))) return findColumn(table, "text");
  if (columns.length === 1) return 0;
  const sample = rows.filter((_, row) => row % Math.ceil(rows.length / 1000) === 0);
  const amounts = columns.map((_, column) => amountOfText(cellsOf(sample, column)));
  const most = Math.max(...amounts);
  const rivals = columns.filter((_, column) => (amounts[column] ?? 0) >= most / 2);
  if (rivals.length === 1) return amounts.indexOf(most);
  throw new FileError(
    `It is not clear which column holds the texts: ${listNames(rivals)}.`,
    "column",
  );
}
