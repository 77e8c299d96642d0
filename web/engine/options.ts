import { InputError } from "./errors.ts";

/** What one option accepts, and its value when it is not given. */
export interface Rule<T> {
  fallback: T;
  expected: string;
  accepts: (value: unknown) => boolean;
}

export type Rules = Record<string, Rule<unknown>>;
export type Settings<R extends Rules> = { [Name in keyof R]: R[Name]["fallback"] };
export type Given<R extends Rules> = Partial<Settings<R>>;

const largestInt = 2 ** 31 - 1;

function inRange(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && Number.isFinite(value) && value >= min && value <= max;
}

function describeRange(min: number, max: number): string {
  return max === largestInt ? `of at least ${min}` : `from ${min} to ${max}`;
}

export function integer(fallback: number, min: number, max = largestInt): Rule<number> {
  return {
    fallback,
    expected: `a whole number ${describeRange(min, max)}`,
    accepts: (value) => Number.isInteger(value) && inRange(value, min, max),
  };
}

export function real(fallback: number, min: number, max = largestInt): Rule<number> {
  return {
    fallback,
    expected: `a number ${describeRange(min, max)}`,
    accepts: (value) => inRange(value, min, max),
  };
}

export function flag(fallback: boolean): Rule<boolean> {
  return { fallback, expected: "true or false", accepts: (value) => typeof value === "boolean" };
}

/** The first choice is the default. */
export function choice<const T extends string>(first: T, ...others: T[]): Rule<T> {
  const choices: unknown[] = [first, ...others];
  return {
    fallback: first,
    expected: `one of ${choices.map((name) => JSON.stringify(name)).join(", ")}`,
    accepts: (value) => choices.includes(value),
  };
}

/** The same rule with another default; `undefined` leaves the choice to the algorithm. */
export function withDefault<T, const D extends T | undefined>(
  rule: Rule<T>,
  fallback: D,
): Rule<T | D> {
  return { ...rule, fallback };
}

/** A list of numbers, plain or typed. Empty means none was given. */
export const numbers: Rule<ArrayLike<number>> = {
  fallback: [],
  expected: "an array of numbers",
  accepts: (value) =>
    ArrayBuffer.isView(value) ||
    (Array.isArray(value) && value.every((item) => typeof item === "number")),
};

export const seed = integer(0, 0, 2 ** 32 - 1);

/** Checks the given options against their rules and fills in the defaults. */
export function settle<R extends Rules>(rules: R, given: Given<R> = {}): Settings<R> {
  const names = Object.keys(rules);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = names.length > 0 ? `The options are ${names.join(", ")}.` : "It takes none.";
    throw new InputError(`This call has no option "${unknown}". ${known}`);
  }
  const entries = Object.entries(rules).map(([name, rule]) => {
    const value: unknown = given[name];
    if (value === undefined) return [name, rule.fallback];
    if (rule.accepts(value)) return [name, value];
    const shown = typeof value === "number" ? String(value) : JSON.stringify(value).slice(0, 60);
    throw new InputError(`${name} must be ${rule.expected}, not ${shown}.`);
  });
  return Object.fromEntries(entries) as Settings<R>;
}

/** The part of `settings` that `rules` covers, for handing to one stage of a larger call. */
export function part<R extends Rules>(rules: R, settings: Settings<R>): Settings<R> {
  const entries = Object.keys(rules).map((name) => [name, settings[name]]);
  return Object.fromEntries(entries) as Settings<R>;
}
