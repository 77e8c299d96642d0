import { fillPlaceholder, setLocale, type Value } from "./format.ts";

type Strings = Record<string, string>;

/** One language's strings, by the name of the file that they come from. */
export type Catalog = Record<string, Strings | undefined>;

export interface Translator<Key extends string = string> {
  (key: Key, values?: Record<string, Value>): string;
  /** For keys that are put together at run time and may not exist. */
  find: (key: string, values?: Record<string, Value>) => string | undefined;
}

let catalog: Catalog = {};

export function setLanguage(language: string, strings: Catalog): void {
  setLocale(language);
  catalog = strings;
}

/** The strings of web/site/strings/<language>/<file>.json. English gives the keys their type. */
export function translator<English extends Strings>(
  file: string,
  english: English,
): Translator<keyof English & string> {
  const find: Translator["find"] = (key, values = {}) =>
    (catalog[file]?.[key] ?? english[key])?.replace(
      /\{([^{}]+)\}/g,
      (whole, placeholder: string) => fillPlaceholder(placeholder, (name) => values[name]) ?? whole,
    );
  return Object.assign((key: string, values?: Record<string, Value>) => find(key, values) ?? key, {
    find,
  });
}
