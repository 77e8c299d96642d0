/** Conditions on live values: comparisons joined by `and` and `or`, such as `clusters.topics > 4`. */
import type { Value } from "../text/format.ts";

export type Lookup = (path: string) => Value | undefined;

const path = String.raw`[a-z][\w-]*\.[A-Za-z]\w*`;
const operand = String.raw`${path}|-?\d+(?:\.\d+)?(?:e-?\d+)?|"[^"]*"|true|false`;
const comparison = new RegExp(String.raw`^(not )?(${operand})(?: *([<>]=?|[=!]=) *(${operand}))?$`);
const wholePath = new RegExp(`^${path}$`);

const operators: Record<string, (a: Value, b: Value) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

function compare(text: string, lookup: Lookup): boolean {
  const [, negated, left, operator, right] = comparison.exec(text.trim()) ?? [];
  if (left === undefined) throw new Error(`"${text}" is not a comparison.`);
  const read = (name: string): Value => {
    const value = wholePath.test(name) ? lookup(name) : (JSON.parse(name) as Value);
    if (value === undefined) throw new Error(`There is no live value "${name}".`);
    return value;
  };
  const holds = operator && right ? operators[operator]?.(read(left), read(right)) : read(left);
  return Boolean(holds) !== Boolean(negated);
}

/** `and` binds more tightly than `or`. Every part is read, so a misspelt name always fails. */
export function holds(condition: string, lookup: Lookup): boolean {
  const outsideQuotes = (word: string): RegExp =>
    new RegExp(` ${word} (?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return condition
    .replace(/\s+/g, " ")
    .split(outsideQuotes("or"))
    .map((all) => all.split(outsideQuotes("and")).map((text) => compare(text, lookup)))
    .some((results) => results.every(Boolean));
}

/** `figure.value` as its two names. */
export function splitPath(text: string): [figure: string, value: string] {
  const [figure = "", value = ""] = text.split(/[.:|]/);
  return [figure.trim(), value.trim()];
}

/** The figures that a condition reads. Throws if it is malformed. */
export function figuresIn(condition: string): string[] {
  const figures = new Set<string>();
  holds(condition, (name) => figures.add(splitPath(name)[0]).size);
  return [...figures];
}
