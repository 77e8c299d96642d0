import { FileError } from "./errors.ts";
import { isFilled, type Table } from "./table.ts";

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function asCell(value: unknown): string {
  if (Array.isArray(value)) return value.map(asCell).join(", ");
  if (value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Nested fields get dotted names, such as "review.body". */
function fieldsOf(value: unknown, path: string[] = []): [string, string][] {
  if (!isRecord(value)) return [[path.join(".") || "text", asCell(value)]];
  return Object.entries(value).flatMap(([name, field]) => fieldsOf(field, [...path, name]));
}

function tableOf(records: unknown[]): Table {
  const nested = records.findIndex(Array.isArray);
  if (nested >= 0)
    throw new FileError(`Record ${nested + 1} is a list. Each must be a text or an object.`);
  const fields = records.map((record) => new Map(fieldsOf(record)));
  const columns = [...new Set(fields.flatMap((record) => [...record.keys()]))];
  if (columns.length > 1000)
    throw new FileError("The records have more than 1000 different fields.");
  const rows = fields.map((record) => columns.map((name) => record.get(name) ?? ""));
  return { columns, rows, notes: [] };
}

function parse(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FileError(`${what} is not valid JSON (${(error as Error).message}).`, "format");
  }
}

export function readJsonLines(text: string): Table {
  const lines = text.split("\n");
  return tableOf(
    lines.flatMap((line, index) => (isFilled(line) ? [parse(line, `Line ${index + 1}`)] : [])),
  );
}

/** A list of texts or of records, alone or as the only list in an object. */
export function readJson(text: string): Table {
  // JSON Lines is often saved as .json.
  if (/^\s*\{.*\}\s*\n\s*\{/.test(text)) return readJsonLines(text);
  const json = parse(text, "The file");
  const lists = (isRecord(json) ? Object.values(json) : [json]).filter(Array.isArray);
  if (lists.length === 1) return tableOf(lists[0] as unknown[]);
  throw new FileError(
    "The JSON must be one list, of texts or of objects with a field for the text.",
  );
}
