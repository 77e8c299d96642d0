import { basename } from "node:path";
import { Command } from "commander";
import { corpusId, manifestName, standardCuts } from "../../web/corpus/format.ts";
import { cellsOf, findColumn, isFilled, sameName, type Table } from "../../web/files/index.ts";
import { embedderOf, withEngine } from "../data/embedder.ts";
import { writePack } from "../data/write-pack.ts";
import { SetupError } from "../setup/errors.ts";
import { checkOutputFolder } from "./folders.ts";
import { addInputFlags, type InputFlags, readInput } from "./input.ts";
import { addEngineFlags, type EngineFlags, engineOptions } from "./options.ts";

interface PackFlags extends InputFlags, EngineFlags {
  out?: string;
  /** False for --no-label. */
  label?: string | false;
  title?: string;
  credit?: string;
}

const fewestDocuments = 20;

function labelsOf(table: Table, given: PackFlags["label"]): string[] | undefined {
  const name = given ?? table.columns.find((column) => sameName(column, "label"));
  if (!name) return undefined;
  return cellsOf(table.rows, findColumn(table, name)).map((cell) => cell.trim() || "(no label)");
}

async function pack(path: string, flags: PackFlags): Promise<void> {
  const stem = basename(path).replace(/(\.\w+)?(\.gz)?$/i, "");
  const { out = `${stem}-pack`, title = stem, credit = "", label } = flags;
  checkOutputFolder(out, manifestName, "a course pack");
  const { table, texts } = await readInput(path, flags, label ? [label] : []);
  const labels = labelsOf(table, label);
  const documents = texts
    .map((text, row) => ({ text, label: labels?.[row] }))
    .filter(({ text }) => isFilled(text));
  if (documents.length < fewestDocuments) {
    throw new SetupError(
      `A pack needs at least ${fewestDocuments} texts, and the file has ${documents.length}.`,
    );
  }
  const id = corpusId.test(basename(out)) ? basename(out) : "pack";
  const content = { id, title, credit, language: "en", documents, cuts: standardCuts };
  await withEngine(engineOptions(flags), async (engine) =>
    writePack(out, content, await embedderOf(engine)),
  );

  const classes = new Set(documents.map((document) => document.label)).size;
  const blank = texts.length - documents.length;
  console.log(
    [
      `Wrote ${documents.length} documents ${labels ? `in ${classes} classes` : "with no labels"} to ${out}${blank > 0 ? `; ${blank} blank skipped` : ""}.`,
      "Put the folder on your site or another HTTPS host, and give its address as corpus=.",
      "Anyone who has that address can read the texts.",
    ].join("\n"),
  );
}

export function packCommand(): Command {
  const command = addInputFlags(
    new Command("pack").description("make a course pack from a file of texts"),
  )
    .option("--out <folder>", "where to write it (default: the file's name with -pack)")
    .option("--label <column>", 'the column that holds the classes (default: "label")')
    .option("--no-label", "leave the classes out")
    .option("--title <text>", "the name that students see")
    .option("--credit <text>", "who made the texts, and their licence");
  return addEngineFlags(command).action(pack);
}
