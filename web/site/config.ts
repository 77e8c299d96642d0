import { isolateLaterPages } from "../embed/isolation.ts";
import { setLanguage, type Catalog } from "./text/translator.ts";

/** The site's own site.json. Whoever hosts the site may edit it; no URL parameter can. */
export interface SiteConfig {
  version: string;
  /** Where the site is published, for links that must work elsewhere. */
  publicUrl: string | null;
  /** Where model weights come from instead of their publisher; may be relative to the site. */
  weightsMirror: string | null;
  corpora: { id: string; title: string }[];
  defaultCorpus: string;
  languages: string[];
}

/** An address within the site. Every script is served from assets/. */
export function siteUrl(path: string): URL {
  const fromAssets = `../${path}`;
  return new URL(fromAssets, import.meta.url);
}

/** Where a language's pages start. English is at the site's root. */
export function languageRoot(language: string): string {
  return language === "en" ? "" : `${language}/`;
}

export async function fetchFromSite<T>(path: string): Promise<T> {
  const response = await fetch(siteUrl(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return (await response.json()) as T;
}

/** Set by `openSite`, which every page awaits before it shows a cell. */
export let site: SiteConfig;

/** Reads the configuration and the strings. An unknown language gives English. */
export async function openSite(language = document.documentElement.lang): Promise<void> {
  site = await fetchFromSite<SiteConfig>("site.json");
  isolateLaterPages(siteUrl("isolation-worker.js"));
  if (language === "en" || !site.languages.includes(language)) return;
  setLanguage(language, await fetchFromSite<Catalog>(`${language}/strings.json`));
  document.documentElement.lang = language;
}
