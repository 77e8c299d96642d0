import { createEngine, type Engine } from "topiclab";
import { site, siteUrl } from "../../site/config.ts";

/** The mirror that the site's own configuration names, if any. */
export function modelSource(): string | undefined {
  return site.weightsMirror ? new URL(site.weightsMirror, siteUrl("")).href : undefined;
}

let engine: Promise<Engine> | undefined;

/** The page's one engine, so that cells share the stages that it remembers. */
export function sharedEngine(): Promise<Engine> {
  engine ??= createEngine({ modelSource: modelSource() }).catch((error: unknown) => {
    engine = undefined;
    throw error;
  });
  return engine;
}
