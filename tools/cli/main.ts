#!/usr/bin/env node
import { program } from "commander";
import { FileError, type Remedy } from "../../web/files/index.ts";
import { exportCommand } from "./export.ts";
import { fitCommand } from "./fit.ts";
import { version } from "./installation.ts";
import { packCommand } from "./pack.ts";
import { serveCommand } from "./serve.ts";

const remedies: Record<Remedy, string> = {
  encoding: "The option is --encoding.",
  format: "To name its format, use --format csv, json, jsonl or lines.",
  delimiter: "If the table was misread, see --delimiter, --header-row and --format lines.",
  column: "Choose with --text, and for a pack's classes with --label.",
};

function explain(error: Error): string {
  if (error instanceof FileError && error.remedy)
    return `${error.message} ${remedies[error.remedy]}`;
  // The language's own errors are faults of this program, and their stacks help to report them.
  const isFault = error instanceof TypeError || error instanceof ReferenceError;
  return (isFault && error.stack) || error.message;
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program
  .name("topiclab")
  .description("A course on topic modelling that runs in the browser")
  .version(version)
  .addCommand(serveCommand())
  .addCommand(fitCommand())
  .addCommand(packCommand())
  .addCommand(exportCommand());

await program.parseAsync().catch((error: unknown) => {
  console.error(`topiclab: ${explain(error as Error)}`);
  process.exitCode = 1;
});
