/** What a cell imports. */
export * from "./cell.ts";
export type { Corpus } from "./corpora.ts";
export * as param from "./params.ts";
export type { Params } from "./params.ts";
export { python, type Code } from "./python.ts";
export { corpusPython, embeddingsPython } from "./corpus-python.ts";
export { formatList, formatNumber } from "../../site/text/format.ts";
export { translator } from "../../site/text/translator.ts";
