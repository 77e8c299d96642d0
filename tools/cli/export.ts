import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { writeFileAt } from "../setup/files.ts";
import { checkOutputFolder } from "./folders.ts";
import { builtSite } from "./installation.ts";
import { type EngineFlags, engineOptions } from "./options.ts";
import { addWeights, configName, readSiteConfig, writeSiteConfig } from "./site-config.ts";

interface ExportFlags extends EngineFlags {
  offline?: boolean;
  publicUrl?: string;
}

function folderUrl(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must start with https:// or http://.");
  return new URL(text).href.replace(/\/?$/, "/");
}

/** Over an earlier export, the owner's settings and added files stay. */
async function exportSite(folder: string, flags: ExportFlags): Promise<void> {
  checkOutputFolder(folder, configName, "an exported site");
  const built = await readSiteConfig(builtSite);
  const earlier = existsSync(join(folder, configName)) ? await readSiteConfig(folder) : built;
  const { publicUrl = earlier.publicUrl } = flags;
  const config = { ...built, publicUrl, weightsMirror: earlier.weightsMirror };
  // The download comes first, so that its failure leaves no site that looks complete.
  if (flags.offline) Object.assign(config, await addWeights(folder, engineOptions(flags)));
  await writeSiteConfig(folder, config);
  await cp(builtSite, folder, {
    recursive: true,
    filter: (file) => file !== join(builtSite, configName),
  });
  // GitHub Pages would otherwise run Jekyll over the files.
  await writeFileAt(join(folder, ".nojekyll"), "");
  const reach = flags.offline ? "It needs no network." : "";
  console.log(
    `Wrote the site to ${folder}. Any static server can host it, at any path. ${reach}`.trim(),
  );
}

export function exportCommand(): Command {
  return new Command("export")
    .description("write the course as static files")
    .argument("<folder>", "a new folder, or an earlier export")
    .option("--offline", "add the model's weights, so that nothing needs a network")
    .option("--public-url <url>", "where the site will be published, for its snippets", folderUrl)
    .option("--model-source <place>", "a folder or mirror to copy the weights from")
    .action(exportSite);
}
