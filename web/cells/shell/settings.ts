/** Parameters to and from the text that URLs, lessons and hand-ins hold. */
import { formatList } from "../../site/text/format.ts";
import type { Params, ParamTable, Settings } from "./params.ts";
import { t } from "./strings.ts";

export function toSettings(params: Partial<Params>): Settings {
  const entries = Object.entries(params).map(([name, value]): [string, string] => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return Object.fromEntries(entries);
}

/** Every parameter's value. A setting that cannot be used keeps its default and adds a problem. */
export function readSettings(
  table: ParamTable,
  settings: Settings,
): { params: Params; problems: string[] } {
  const params = Object.fromEntries(
    Object.entries(table).map(([name, param]) => [name, param.fallback]),
  );
  const problems: string[] = [];
  for (const [name, text] of Object.entries(settings)) {
    const param = Object.hasOwn(table, name) ? table[name] : undefined;
    const value = param?.parse(text);
    if (value !== undefined) params[name] = value;
    else if (param) {
      problems.push(t("error.value", { name, expected: param.expected(), given: shorten(text) }));
    } else problems.push(unknownSetting(table, name));
  }
  return { params, problems };
}

export function unknownSetting(table: ParamTable, name: string): string {
  const known = formatList(Object.keys(table), "conjunction");
  return t("error.name", { name: shorten(name), known });
}

export function shorten(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function parseQuery(query: string): Settings {
  return Object.fromEntries(new URLSearchParams(query));
}
