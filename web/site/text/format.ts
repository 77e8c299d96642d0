/** What a sentence can quote. */
export type Value = string | number | boolean;

let locale = "en";
const formatters = new Map<string, Intl.NumberFormat>();

export function setLocale(language: string): void {
  locale = language;
  formatters.clear();
}

function optionsOf(format: string): Intl.NumberFormatOptions {
  const [, name = "", digits = ""] = /^([a-z]*)(\d?)$/.exec(format) ?? [];
  const fixed = { minimumFractionDigits: Number(digits), maximumFractionDigits: Number(digits) };
  if (name === "percent") return { style: "percent", ...fixed };
  if (name === "plain") return { useGrouping: false, maximumFractionDigits: 10 };
  return digits ? fixed : { maximumFractionDigits: 3, maximumSignificantDigits: 2 };
}

/**
 * A number in the reader's language. `format` is a count of decimals ("2"), "percent",
 * "percent1", or "plain" (no grouping). Without one: up to three decimals, more for tiny numbers.
 */
export function formatNumber(value: number, format = ""): string {
  if (Number.isNaN(value)) return "–";
  const formatter =
    formatters.get(format) ??
    new Intl.NumberFormat(locale, {
      signDisplay: "negative",
      roundingPriority: "morePrecision",
      ...optionsOf(format),
      ...(format === "" ? {} : { roundingPriority: "auto" }),
    });
  formatters.set(format, formatter);
  return formatter.format(value).replace("-", "−");
}

export function formatList(items: readonly string[], type: "conjunction" | "disjunction"): string {
  return new Intl.ListFormat(locale, { type }).format(items);
}

export function formatDate(date: Date): string {
  return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** `name`, `name:format`, or `name|singular|plural`, which gives the word alone. */
export function fillPlaceholder(
  placeholder: string,
  valueOf: (name: string) => Value | undefined,
): string | undefined {
  const [head = "", singular, plural = singular] = placeholder.split("|");
  const [name = "", format] = head.split(":");
  const value = valueOf(name.trim());
  if (typeof value !== "number") return value?.toString();
  if (singular === undefined) return formatNumber(value, format?.trim());
  return value !== 0 && new Intl.PluralRules(locale).select(value) === "one" ? singular : plural;
}
