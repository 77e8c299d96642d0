/** The parameter table of a cell: what each value may be, and how it is written in a URL. */
import { formatList, formatNumber } from "../../site/text/format.ts";
import { t } from "./strings.ts";

export interface ParamOptions {
  /** Folded under "More settings". */
  advanced?: boolean;
  /** Only the view reads it, so a change does not run the cell again. */
  viewOnly?: boolean;
  /** False when the view has its own way to set it. */
  control?: boolean;
  /** Its control shows only while another parameter has one of these values. */
  when?: Record<string, readonly (string | number | boolean)[]>;
}

export type Domain =
  | { kind: "integer" | "real"; min: number; max: number; step: number }
  | { kind: "steps"; values: readonly number[] }
  | { kind: "choice"; values: readonly string[] }
  | { kind: "text"; maxLength: number; lines: number }
  | { kind: "flag" | "seed" | "corpus" | "state" };

export type Param<T = unknown> = ParamOptions &
  Domain & {
    fallback: T;
    /** Undefined when the text is not an allowed value. */
    parse: (text: string) => T | undefined;
    /** What is allowed, in the reader's language. */
    expected: () => string;
  };

export type ParamTable = Record<string, Param>;
export type Params<Table extends ParamTable = ParamTable> = {
  [Name in keyof Table]: Table[Name]["fallback"];
};
/** Parameters as a URL holds them. */
export type Settings = Record<string, string>;

const toNumber = (text: string): number => (text.trim() === "" ? NaN : Number(text));

function range(
  kind: "integer" | "real",
  fallback: number,
  { min, max, step, ...options }: ParamOptions & { min: number; max: number; step: number },
): Param<number> {
  const parse = (text: string): number | undefined => {
    const value = toNumber(text);
    const fits = value >= min && value <= max && (kind === "real" || Number.isInteger(value));
    return fits ? value : undefined;
  };
  const expected = (): string => t(`expected.${kind}`, { min, max });
  return { kind, fallback, min, max, step, parse, expected, ...options };
}

function oneOf<T>(
  values: readonly T[],
  read: (text: string) => unknown,
  show: (value: T) => string,
) {
  return {
    values,
    parse: (text: string) => values.find((value) => value === read(text)),
    expected: () => formatList(values.map(show), "disjunction"),
  };
}

/** A slider over whole numbers. */
export function integer(
  fallback: number,
  min: number,
  max: number,
  options: ParamOptions & { step?: number } = {},
): Param<number> {
  return range("integer", fallback, { min, max, step: 1, ...options });
}

/** A slider over real numbers. */
export function real(
  fallback: number,
  min: number,
  max: number,
  options: ParamOptions & { step?: number } = {},
): Param<number> {
  return range("real", fallback, { min, max, step: 0.01, ...options });
}

/** A slider over the given numbers alone, such as powers of ten. */
export function steps(
  fallback: number,
  values: readonly number[],
  options: ParamOptions = {},
): Param<number> {
  const show = (value: number): string => formatNumber(value, "plain");
  return { kind: "steps", fallback, ...oneOf(values, toNumber, show), ...options };
}

export function choice<const T extends string>(
  fallback: NoInfer<T>,
  values: readonly T[],
  options: ParamOptions = {},
): Param<T> {
  return { kind: "choice", fallback, ...oneOf(values, String, (value) => value), ...options };
}

export function flag(fallback: boolean, options: ParamOptions = {}): Param<boolean> {
  const parse = (text: string): boolean | undefined =>
    [false, true].find((value) => String(value) === text);
  return { kind: "flag", fallback, parse, expected: () => t("expected.flag"), ...options };
}

/**
 * The seed that every cell starts from, so that all lessons describe one model. It was chosen
 * because on the newsgroups it gives many topics at size 10 and few at 15, and keeps hockey and
 * religion whole. tests/reference/course_outliers.py depends on it.
 */
export const courseSeed = 527;

export function seed(fallback = courseSeed, options: ParamOptions = {}): Param<number> {
  // Leaves room for cells that count up from the seed.
  const { parse, expected } = integer(fallback, 0, 1e9);
  return { kind: "seed", fallback, parse, expected, ...options };
}

export function text(
  fallback: string,
  { maxLength = 2000, lines = 1, ...options }: ParamOptions & TextOptions = {},
): Param<string> {
  const parse = (given: string): string | undefined =>
    given.length <= maxLength ? given : undefined;
  const expected = (): string => t("expected.text", { maxLength });
  return { kind: "text", fallback, maxLength, lines, parse, expected, ...options };
}

interface TextOptions {
  maxLength?: number;
  lines?: number;
}

/** JSON that only the view edits. It can come from a link, so `accepts` must check all of it. */
export function state<T extends object>(
  fallback: T,
  accepts: (value: unknown) => boolean,
  options: ParamOptions = {},
): Param<T> {
  const parse = (json: string): T | undefined => {
    try {
      const value: unknown = JSON.parse(json);
      return accepts(value) ? (value as T) : undefined;
    } catch {
      return undefined;
    }
  };
  const expected = (): string => t("expected.state");
  return { kind: "state", fallback, parse, expected, control: false, ...options };
}

/** A built-in corpus or the address of a course pack. Name the parameter `corpus`. */
export function corpus(fallback = "newsgroups"): Param<string> {
  const parse = (given: string): string | undefined =>
    given !== "" && given.length <= 2000 ? given : undefined;
  return { kind: "corpus", fallback, parse, expected: () => t("expected.corpus"), advanced: true };
}
