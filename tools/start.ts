import { Command } from "commander";
import { whenChanged } from "./build/stamps.ts";
import { build } from "./build/steps.ts";
import { addServerFlags, serveSite } from "./cli/serve.ts";
import type { ServerOptions } from "./cli/server.ts";
import { addWeights, configName, readSiteConfig, writeSiteConfig } from "./cli/site-config.ts";
import { hashFiles } from "./setup/files.ts";

const flags = addServerFlags(new Command("npm start --")).parse().opts<ServerOptions>();
await build();

// The build has the weights already, so the browser need not download them again.
const site = "dist/site";
const overlay = "build/local-weights";
await whenChanged(overlay, hashFiles("assets/models.json", `${site}/${configName}`), async () => {
  await writeSiteConfig(overlay, {
    ...(await readSiteConfig(site)),
    ...(await addWeights(overlay)),
  });
});
await serveSite(site, { ...flags, overlay });
