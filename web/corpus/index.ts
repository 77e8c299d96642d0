export { corpusAddress } from "./address.ts";
export type { Catalog } from "./catalog.ts";
export { Corpus, type Cut, loadCorpus } from "./corpus.ts";
export { CorpusError, type CorpusProblem } from "./errors.ts";
export { maskContacts } from "./mask.ts";
export { firstWords } from "./words.ts";
