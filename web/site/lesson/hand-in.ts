/** A reader's work in one lesson. The browser keeps it in the same form as the downloaded file. */
import * as z from "zod/mini";

export const handInFormat = "topiclab-hand-in";
export const handInVersion = 1;

const answerSchema = z.object({
  response: z.string(),
  /** The figure's parameters, seed and corpus included, when the answer was checked. */
  settings: z.record(z.string(), z.string()),
  /** What the reader was told. The instructor's page never relies on it. */
  correct: z.nullable(z.boolean()),
  attempts: z.int(),
  hints: z.int(),
});

export const handInSchema = z.object({
  format: z.literal(handInFormat),
  version: z.literal(handInVersion),
  /** Results are equal within a release. */
  release: z.string(),
  lesson: z.string(),
  name: z.string(),
  savedAt: z.iso.datetime(),
  answers: z.record(z.string(), answerSchema),
});

export type Answer = z.infer<typeof answerSchema>;
export type HandIn = z.infer<typeof handInSchema>;

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
