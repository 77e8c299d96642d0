import { Command } from "commander";
import { builtSite } from "./installation.ts";
import { wholeNumber } from "./options.ts";
import { serveFolder, type ServerOptions } from "./server.ts";
import { readSiteConfig } from "./site-config.ts";

export function addServerFlags(command: Command): Command {
  return command
    .option("--port <number>", "the port; 0 takes any that is free", wholeNumber, 8080)
    .option("--host <address>", "0.0.0.0 lets other machines in", "127.0.0.1");
}

export async function serveSite(site: string, options: ServerOptions): Promise<void> {
  // Any other folder might hold files that were never meant to be served.
  await readSiteConfig(site);
  const { url } = await serveFolder(site, options);
  console.log(`The course is at ${url} (Ctrl+C stops it)`);
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the course on this machine")
    .argument("[folder]", "an exported site, instead of the one that comes with the command");
  return addServerFlags(command).action((folder: string | undefined, flags: ServerOptions) =>
    serveSite(folder ?? builtSite, flags),
  );
}
