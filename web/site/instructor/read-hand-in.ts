import { shorten } from "../../cells/shell/settings.ts";
import {
  handInFormat,
  handInSchema,
  handInVersion,
  parseJson,
  type HandIn,
} from "../lesson/hand-in.ts";
import type { LessonQuestions } from "../lesson/question.ts";
import { t } from "./strings.ts";

const mostBytes = 5e6;

/** Throws with a message that names the file and the cause. */
export async function readHandIn(
  source: File,
  lessons: readonly LessonQuestions[],
): Promise<{ handIn: HandIn; lesson: LessonQuestions }> {
  const file = source.name;
  if (source.size > mostBytes) throw new Error(t("error.size", { file }));
  const json = parseJson(await source.text());
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format === handInFormat && typeof version === "number" && version > handInVersion) {
    throw new Error(t("error.newer", { file, version, ours: handInVersion }));
  }
  const handIn = handInSchema.safeParse(json).data;
  if (!handIn) throw new Error(t("error.format", { file }));
  const lesson = lessons.find(({ id }) => id === handIn.lesson);
  if (!lesson) throw new Error(t("error.lesson", { file, lesson: shorten(handIn.lesson) }));
  return { handIn, lesson };
}
