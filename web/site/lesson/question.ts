/** What a question asks and how it is marked. Lessons and the instructor's page share it. */
import type { Values } from "../../cells/shell/cell.ts";
import type { Settings } from "../../cells/shell/params.ts";
import { formatNumber } from "../text/format.ts";
import { holds, splitPath, type Lookup } from "./condition.ts";

export interface Choice {
  /** Without markup. */
  text: string;
  /** A condition on the result, or whether it is right whatever the result. */
  when: string | boolean;
}

export type Check =
  | { type: "choice"; choices: Choice[] }
  | { type: "value"; path: string; tolerance: number; format?: string }
  | { type: "goal"; condition: string; solution: Settings }
  | { type: "open" };

export interface Question {
  id: string;
  kind: "predict" | "exercise";
  /** Without markup. */
  prompt: string;
  check: Check;
  /** The figure that marks it. `live` takes the reader's settings instead of these. */
  figure?: { name: string; cell: string; settings: Settings; live: boolean };
}

export interface Verdict {
  /** Null for an open question. */
  correct: boolean | null;
  /** The right answer, where there is a single one. */
  expected: string;
}

/** Reads "0.25", "0,25", "25%" and "−3". Digits in groups of three are read both ways. */
export function readNumbers(text: string): number[] {
  const bare = text.replace(/[\s%]/g, "").replace("−", "-");
  if (bare === "") return [];
  const readings = [Number(bare.replace(",", "."))];
  if (/^-?[1-9]\d{0,2}([.,]\d{3})+$/.test(bare)) readings.push(Number(bare.replace(/[.,]/g, "")));
  return readings
    .filter(Number.isFinite)
    .map((value) => (text.includes("%") ? value / 100 : value));
}

function markValue(check: Check & { type: "value" }, response: string, lookup: Lookup): Verdict {
  const value = lookup(check.path);
  if (value === undefined) throw new Error(`There is no live value "${check.path}".`);
  if (typeof value !== "number") {
    const expected = String(value);
    return { correct: response.trim().toLowerCase() === expected.toLowerCase(), expected };
  }
  const inPercent = check.format?.startsWith("percent") ? readNumbers(`${response}%`) : [];
  const close = (given: number): boolean => Math.abs(given - value) <= check.tolerance + 1e-9;
  const correct = [...readNumbers(response), ...inPercent].some(close);
  return { correct, expected: formatNumber(value, check.format) };
}

/** A choice's response is its position, from 0. */
export function mark({ check }: Question, response: string, values: Values): Verdict {
  const lookup: Lookup = (path) => values[splitPath(path)[1]];
  switch (check.type) {
    case "choice": {
      const right = check.choices.filter(({ when }) =>
        typeof when === "string" ? holds(when, lookup) : when,
      );
      const correct = right.some((choice) => String(check.choices.indexOf(choice)) === response);
      return { correct, expected: right.map(({ text }) => text).join(" / ") };
    }
    case "value":
      return markValue(check, response, lookup);
    case "goal":
      return { correct: holds(check.condition, lookup), expected: "" };
    case "open":
      return { correct: null, expected: "" };
  }
}

/** An entry of the site's lessons.json. */
export interface LessonQuestions {
  id: string;
  number: number;
  title: string;
  path: string;
  questions: Question[];
}
