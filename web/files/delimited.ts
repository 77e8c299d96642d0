import Papa from "papaparse";
import { FileError } from "./errors.ts";
import { findHeader } from "./header.ts";
import { isFilled, type Table } from "./table.ts";

export interface DelimitedOptions {
  delimiter?: string;
  /** The row that names the columns, from 1; 0 if none does. */
  headerRow?: number;
  /** Columns that the caller will ask for. They help to find the header. */
  expectedColumns?: string[];
}

/** The unit separator is in no text, so with it every row is one cell. */
const noDelimiter = "\x1f";

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  if (delimiter !== "\t" || parsed.errors.length === 0) return parsed;
  // Most programs write tabs with no quoting, so a quote mark is then part of the text.
  return Papa.parse<string[]>(text, { delimiter, newline: "\n", preview, fastMode: true });
}

function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [value, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
  return { value, count };
}

/** Of the delimiters that split nearly every row, the one that splits most evenly. */
export function guessDelimiter(text: string, choices = ["\t", ";", ",", "|"]): string | undefined {
  const fits = choices.flatMap((delimiter) => {
    const { data, errors } = parse(text, delimiter, 1000);
    const widths = data.filter((row) => row.some(isFilled)).map((row) => row.length);
    const split = widths.filter((width) => width > 1);
    // A title and a footer are not split.
    const mayStayWhole = Math.max(widths.length / 20, Math.min(4, widths.length / 3));
    if (split.length === 0 || widths.length - split.length > mayStayWhole) return [];
    return [
      { delimiter, score: commonest(split).count / widths.length - Number(errors.length > 0) },
    ];
  });
  return fits.sort((a, b) => b.score - a.score)[0]?.delimiter;
}

export function readDelimited(text: string, options: DelimitedOptions): Table {
  const delimiter = options.delimiter ?? guessDelimiter(text) ?? noDelimiter;
  const { data, errors } = parse(text, delimiter);
  if (errors[0]) {
    const row = (errors[0].row ?? 0) + 1;
    throw new FileError(
      `Row ${row} has a quote mark that is not closed, or not doubled inside a quoted cell.`,
    );
  }
  const top = data.slice(0, 1000).filter((row) => row.some(isFilled));
  const usualWidth = commonest(top.map((row) => row.length)).value;
  const names = ["text", ...(options.expectedColumns ?? [])];
  const header = (options.headerRow ?? findHeader(data, usualWidth, names) + 1) - 1;
  const columns =
    data[header]?.map((name) => name.trim()) ??
    Array.from({ length: usualWidth }, (_, index) => String(index + 1));

  const long = data.findIndex(
    (row, index) => index > header && row.slice(columns.length).some(isFilled),
  );
  if (long >= 0) {
    throw new FileError(
      `Row ${long + 1} has ${data[long]?.length} cells, and the table has ${columns.length}. A text that holds ${JSON.stringify(delimiter)} must be in quotes.`,
      "delimiter",
    );
  }
  const rows = data
    .slice(header + 1, data.findLastIndex((row) => row.some(isFilled)) + 1)
    // An empty line is no row, unless a row has only the one cell.
    .filter((row) => columns.length === 1 || row.length > 1 || row.some(isFilled))
    .map((row) => columns.map((_, column) => row[column] ?? ""));
  const notes = [];
  if (header < 0) notes.push("No row names the columns, so the first is read as data.");
  if (header > 0) notes.push(`Row ${header + 1} names the columns. What is above it is left out.`);
  return { columns, rows, notes };
}
