import Papa from "papaparse";
import type { Row } from "./cell.ts";

/** Text that a spreadsheet would run as a formula gets a leading quote; numbers stay numbers. */
export function toCsv(rows: Row[]): Blob {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const text = Papa.unparse(rows, { columns, escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ });
  // Without a byte-order mark, Excel does not read UTF-8.
  return new Blob(["\ufeff", text], { type: "text/csv" });
}
