import { corpusAddress, loadCorpus, type Corpus } from "../../corpus/index.ts";
import { site, siteUrl } from "../../site/config.ts";
import type { ParamTable, Settings } from "./params.ts";

export type { Corpus };

const opened = new Map<string, Promise<Corpus>>();
const addresses = new WeakMap<Corpus, URL>();

/** The corpus that a `corpus` parameter names. The cells of a page share it and its files. */
export function openCorpus(name: string): Promise<Corpus> {
  const open = async (): Promise<Corpus> => {
    const address = corpusAddress(name, siteUrl(""));
    const corpus = await loadCorpus(address);
    addresses.set(corpus, address);
    return corpus;
  };
  const corpus = opened.get(name) ?? open();
  opened.set(name, corpus);
  corpus.catch(() => opened.delete(name));
  return corpus;
}

export function addressOf(corpus: Corpus): URL {
  return addresses.get(corpus) ?? siteUrl(`corpora/${corpus.id}/`);
}

/** Stands the site's default in for a cell's own corpus, where the site was built without that. */
export function corpusDefaults({ corpus }: ParamTable): Settings {
  const built = site.corpora.some(({ id }) => id === corpus?.fallback);
  return corpus && !built ? { corpus: site.defaultCorpus } : {};
}
