/** What a frame's address says: the cell, its starting values, and how it is shown. */
import type { ParamTable, Settings } from "../cells/shell/params.ts";
import { shorten, unknownSetting } from "../cells/shell/settings.ts";
import { asTheme } from "./protocol.ts";
import { t } from "./strings.ts";

export interface FrameOptions {
  cell: string;
  settings: Settings;
  lock: string[];
  hide: string[];
  /** Empty for English. */
  lang: string;
  /** Empty to follow the page or the system. */
  theme: string;
}

const namesIn = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

export function readOptions(query: Settings): FrameOptions {
  const { cell = "", lock = "", hide = "", lang = "", theme = "", at, ...rest } = query;
  // The shell keeps the reader's own changes in the address too, under the cell's name.
  const starting = Object.entries(rest).filter(([key]) => !key.startsWith(`${cell}.`));
  return {
    cell,
    settings: Object.fromEntries(starting),
    lock: namesIn(lock),
    hide: namesIn(hide),
    lang: lang.toLowerCase().replace(/[-_].*/, ""),
    theme: theme === "auto" ? "" : theme,
  };
}

export function toQuery({ cell, settings, lock, hide, lang, theme }: FrameOptions): Settings {
  const optional = Object.entries({ lock: lock.join(), hide: hide.join(), lang, theme });
  return { cell, ...settings, ...Object.fromEntries(optional.filter(([, value]) => value)) };
}

/** HTML lowers the case of attributes, and controls show Python's spelling of a name. */
const looseName = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** Spells each name as the cell does. The shell checks the starting values, and this the rest. */
export function fitOptions(
  given: FrameOptions,
  table: ParamTable,
): { options: FrameOptions; problems: string[] } {
  const known = new Map([...Object.keys(table), "all"].map((name) => [looseName(name), name]));
  const spell = (name: string): string => known.get(looseName(name)) ?? name;
  const problems = [...given.lock, ...given.hide]
    .filter((name) => !known.has(looseName(name)))
    .map((name) => unknownSetting(table, name));
  if (given.theme && !asTheme(given.theme)) {
    problems.push(t("error.theme", { given: shorten(given.theme) }));
  }
  const settings = Object.fromEntries(
    Object.entries(given.settings).map(([name, value]) => [spell(name), value]),
  );
  const options = { ...given, settings, lock: given.lock.map(spell), hide: given.hide.map(spell) };
  return { options, problems };
}
