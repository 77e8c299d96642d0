/** Checks a score that the reader worked out, box by box, and names the usual slips. */
import { readNumbers } from "../../site/lesson/question.ts";
import type { Settings } from "./params.ts";
import { entriesOf, type Entry, type Scores } from "./scores.ts";

export const boxes = ["count", "total", "meanTotal", "frequency", "score"] as const;
export type Box = (typeof boxes)[number];

/** `right` and `blank` aside, each has a string `slip.<name>`. */
export type Mark =
  Box | "right" | "blank" | "unrounded" | "groups" | "ownGroup" | "base10" | "base2";

/** Enough for a score with three decimals whose factors were rounded on the way. */
const tolerance = 0.0015;

function answersOf(entry: Entry, { groups, meanTotal }: Scores): Record<Box, [number, Mark][]> {
  const allWords = groups.reduce((sum, { total }) => sum + total, 0);
  return {
    count: [[entry.count, "right"]],
    total: [[entry.total, "right"]],
    meanTotal: [
      [meanTotal, "right"],
      [allWords / groups.length, "unrounded"],
    ],
    frequency: [
      [entry.frequency, "right"],
      [entry.plain.groupsWithWord, "groups"],
      [entry.count, "ownGroup"],
    ],
    score: [
      [entry.score, "right"],
      [entry.score * Math.LOG10E, "base10"],
      [entry.score * Math.LOG2E, "base2"],
    ],
  };
}

/** Every box is blank unless this is the score that was asked for. */
export function markAttempt(
  entry: Entry,
  scores: Scores,
  { quiz, attempt }: Settings,
): Record<Box, Mark> {
  const answers = answersOf(entry, scores);
  const markOf = (box: Box): Mark => {
    const text = attempt[box]?.trim() ?? "";
    if (text === "" || entry.key !== quiz) return "blank";
    const matches = ([value, mark]: [number, Mark]): boolean =>
      readNumbers(text).some(
        (given) => Math.abs(given - value) <= (mark === "unrounded" ? 0.05 : tolerance),
      );
    return answers[box].find(matches)?.[1] ?? box;
  };
  return Object.fromEntries(boxes.map((box) => [box, markOf(box)])) as Record<Box, Mark>;
}

/** The score is right, and so is each other box that was filled in. */
export function isSolved(marks: Record<Box, Mark>): boolean {
  return marks.score === "right" && boxes.every((box) => ["right", "blank"].includes(marks[box]));
}

/** Whether the score is kept from the reader: the one still to work out, or its equal in that group. */
export function isHidden(entry: Entry, scores: Scores, settings: Settings): boolean {
  const asked = entriesOf(scores).find(({ key }) => key === settings.quiz);
  if (asked?.group !== entry.group || asked.score !== entry.score) return false;
  return !isSolved(markAttempt(asked, scores, settings));
}
