import { build } from "./build/steps.ts";
import { serveFolder } from "./cli/server.ts";

await build();
console.log((await serveFolder("dist/site", { port: Number(process.env.PORT ?? 8080) })).url);
