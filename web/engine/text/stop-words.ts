import lists from "../../../build/generated/stop-words.json";
import type { Rule } from "../options.ts";

/** A built-in list by name, one's own list, or none. */
export type StopWords = "english" | readonly string[] | null;

export const stopWordsRule: Rule<StopWords> = {
  fallback: null,
  expected: `"english", an array of words, or null`,
  accepts: (value) =>
    value === null ||
    value === "english" ||
    (Array.isArray(value) && value.every((word) => typeof word === "string")),
};

export function listStopWords(stopWords: StopWords): readonly string[] {
  return typeof stopWords === "string" ? lists[stopWords] : (stopWords ?? []);
}
