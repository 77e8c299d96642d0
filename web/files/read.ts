// Node's own decoder misreads parts of Windows-1252 and EUC-KR.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { type DelimitedOptions, guessDelimiter, readDelimited } from "./delimited.ts";
import { FileError } from "./errors.ts";
import { readJson, readJsonLines } from "./json.ts";
import { readUpTo } from "./streams.ts";
import { isFilled, type Table } from "./table.ts";

export const formats = ["csv", "json", "jsonl", "lines"] as const;
export type Format = (typeof formats)[number];

export interface ReadOptions extends DelimitedOptions {
  /** By default it follows from the file's name. */
  format?: Format;
  /** Any label that `TextDecoder` knows. UTF-8 by default. */
  encoding?: string;
}

export const fileLimits = { bytes: 200_000_000, rows: 200_000 };

function tooLarge(): FileError {
  return new FileError(`The file holds more than ${fileLimits.bytes / 1e6} MB. Take a sample.`);
}

export function checkFileSize(bytes: number): void {
  if (bytes > fileLimits.bytes) throw tooLarge();
}

async function contentOf(file: Blob, gzipped: boolean): Promise<ArrayBuffer> {
  checkFileSize(file.size);
  if (!gzipped) return file.arrayBuffer();
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await readUpTo(stream, fileLimits.bytes).catch(() => {
    throw new FileError("The file is named .gz, but it is not gzipped, or it is damaged.");
  });
  if (!content) throw tooLarge();
  return content.arrayBuffer();
}

function decode(bytes: ArrayBuffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    const cause =
      error instanceof RangeError
        ? `There is no encoding "${encoding}"`
        : `The file is not ${encoding} text`;
    throw new FileError(
      `${cause}. Save it as UTF-8, or name its encoding, such as utf-16, windows-1252, gb18030 or euc-kr.`,
      "encoding",
    );
  }
}

function formatOf(extension: string, text: string): Format {
  if (["csv", "tsv", "tab"].includes(extension)) return "csv";
  if (extension === "json") return "json";
  if (extension === "jsonl" || extension === "ndjson") return "jsonl";
  if (extension === "txt" || extension === "")
    return guessDelimiter(text, ["\t"]) ? "csv" : "lines";
  throw new FileError(`The format of a .${extension} file is not known.`, "format");
}

function readLines(text: string): Table {
  const lines = text.trimEnd().split("\n");
  return { columns: ["text"], rows: lines.map((line) => [line]), notes: [] };
}

const readers = { csv: readDelimited, json: readJson, jsonl: readJsonLines, lines: readLines };

/** Reads CSV, TSV, JSON, JSON Lines or one text a line, gzipped or not. */
export async function readTable(file: File, options: ReadOptions = {}): Promise<Table> {
  const [, extension = "", gzip] =
    /(?:\.(?!gz$)([^.]*))?(\.gz)?$/.exec(file.name.toLowerCase()) ?? [];
  if (/^(xls[xmb]?|ods|numbers)$/.test(extension)) {
    throw new FileError("A workbook cannot be read. Save its sheet as CSV in UTF-8.");
  }
  const bytes = await contentOf(file, Boolean(gzip));
  const text = decode(bytes, options.encoding ?? "UTF-8").replace(/\r\n?/g, "\n");
  if (!isFilled(text)) throw new FileError("The file is empty.");
  if (text.includes("\0")) {
    throw new FileError(
      "The file holds NUL characters: it is in UTF-16, or damaged, or not text.",
      "encoding",
    );
  }
  const table = readers[options.format ?? formatOf(extension, text)](text, options);
  if (table.rows.length === 0) throw new FileError("The file has no rows of data.");
  if (table.rows.length > fileLimits.rows) {
    throw new FileError(
      `The file has ${table.rows.length} rows, and the limit is ${fileLimits.rows}. Take a sample.`,
    );
  }
  return table;
}
