import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  cellsOf,
  checkFileSize,
  FileError,
  findColumn,
  formats,
  guessLanguage,
  guessTextColumn,
  type ReadOptions,
  readTable,
  type Table,
} from "../../web/files/index.ts";
import { SetupError } from "../setup/errors.ts";
import { wholeNumber } from "./options.ts";

export interface InputFlags extends Omit<ReadOptions, "expectedColumns"> {
  text?: string;
  language?: string;
}

function languageTag(text: string): string {
  if (/^english$/i.test(text)) return "en";
  if (/^[a-z]{2,3}(-[a-z]{2,4})?$/i.test(text)) return new Intl.Locale(text).language;
  throw new InvalidArgumentError("It must be a language code, such as en.");
}

export function addInputFlags(command: Command): Command {
  return command
    .argument("<file>", "CSV, TSV, JSON, JSON Lines or one text a line; it may be gzipped")
    .option("--text <column>", "the column that holds the texts, by name or position")
    .addOption(new Option("--format <name>", "if the file's name does not tell").choices(formats))
    .option("--encoding <name>", "if it is not UTF-8: utf-16, windows-1252, gb18030, euc-kr, …")
    .option("--delimiter <character>", "what parts the cells of a row", (text) =>
      text.replace(/^(\\t|tab)$/, "\t"),
    )
    .option("--header-row <row>", "the row that names the columns; 0 if none does", wholeNumber)
    .option("--language <code>", "the texts' language, instead of detecting it", languageTag);
}

async function openFile(path: string): Promise<File> {
  try {
    checkFileSize((await stat(path)).size);
    return new File([await readFile(path)], basename(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new FileError(`There is no file ${path}.`);
    throw new FileError(code === "EISDIR" ? `${path} is a folder, not a file.` : message);
  }
}

/** The only model reads English. It would still find topics in other text, but poor ones. */
function checkLanguage(texts: string[], given: string | undefined): void {
  const { language, englishShare } = given
    ? { language: given, englishShare: Number(given === "en") }
    : guessLanguage(texts);
  if (englishShare < 0.5) {
    const name = new Intl.DisplayNames("en", { type: "language" }).of(language);
    const finding = given
      ? `are in ${name}`
      : `are mostly not in English (the best match is ${name})`;
    throw new SetupError(
      `These texts ${finding}, and the model reads only English. To use it anyway, add --language en.`,
    );
  }
  if (englishShare < 0.9) {
    const percent = Math.round(100 * (1 - englishShare));
    console.error(
      `Warning: about ${percent}% of the text does not read as English. Other languages form topics of their own.`,
    );
  }
}

/** Reads a user's file, and says on stderr what was assumed about it. */
export async function readInput(
  path: string,
  flags: InputFlags,
  otherColumns: string[] = [],
): Promise<{ table: Table; texts: string[] }> {
  // A position is no name: a first row of data may hold that number.
  const expectedColumns = [flags.text ?? [], otherColumns]
    .flat()
    .filter((name) => !/^\d+$/.test(name));
  const table = await readTable(await openFile(path), { ...flags, expectedColumns });
  const column = flags.text === undefined ? guessTextColumn(table) : findColumn(table, flags.text);
  for (const note of table.notes) console.error(note);
  console.error(
    `Read ${table.rows.length} rows, with the texts in ${JSON.stringify(table.columns[column])}.`,
  );
  const texts = cellsOf(table.rows, column);
  checkLanguage(texts, flags.language);
  return { table, texts };
}
