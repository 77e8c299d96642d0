/** Marks answers by computing each figure again. What a hand-in says of itself is never trusted. */
import type { Observer } from "../../cells/shell/compute.ts";
import type { Settings } from "../../cells/shell/params.ts";
import { messageOf } from "../../cells/shell/runner.ts";
import { shorten } from "../../cells/shell/settings.ts";
import { site } from "../config.ts";
import { evaluate } from "../lesson/evaluate.ts";
import type { Answer } from "../lesson/hand-in.ts";
import { mark, type Question } from "../lesson/question.ts";
import { t } from "./strings.ts";

export interface Marked {
  question: Question;
  answer: Answer | undefined;
  /** The response in words. */
  response: string;
  expected: string;
  mark: "right" | "wrong" | "unanswered" | "read" | "unchecked";
  /** The file claims another mark than the computed one. */
  disagrees?: boolean;
}

export interface Marker extends Observer {
  /** The class's corpus. No other course pack is fetched, whatever a file names. */
  corpus: string;
}

export function listSettings(settings: Settings): string {
  const pairs = Object.entries(settings).map(([name, text]) => `${name} = ${shorten(text)}`);
  return pairs.join(", ") || t("defaults");
}

/** The site's default stands for each figure's own corpus, which a lesson may have chosen. */
async function verdictOn(question: Question, response: string, reader: Settings, marker: Marker) {
  const chosen: Settings = marker.corpus === site.defaultCorpus ? {} : { corpus: marker.corpus };
  const { values } = await evaluate(question, { ...chosen, ...reader }, marker);
  return mark(question, response, values);
}

export async function markAnswer(
  question: Question,
  answer: Answer | undefined,
  marker: Marker,
): Promise<Marked> {
  const { check } = question;
  const given = answer && (check.type === "goal" ? answer.attempts > 0 : answer.response !== "");
  if (!given) return { question, answer, response: "", expected: "", mark: "unanswered" };
  const chosen = check.type === "choice" ? check.choices[Number(answer.response)]?.text : undefined;
  const marked = { question, answer, response: chosen ?? answer.response };
  const { corpus = marker.corpus } = answer.settings;
  const builtIn = site.corpora.some(({ id }) => id === corpus);
  if (corpus !== marker.corpus && !(builtIn && marker.corpus === site.defaultCorpus)) {
    return {
      ...marked,
      expected: t("otherCorpus", { corpus: shorten(corpus, 200) }),
      mark: "unchecked",
    };
  }
  try {
    const { correct, expected } = await verdictOn(
      question,
      answer.response,
      answer.settings,
      marker,
    );
    if (correct === null) return { ...marked, expected, mark: "read" };
    const disagrees = answer.correct === !correct;
    return { ...marked, expected, disagrees, mark: correct ? "right" : "wrong" };
  } catch (error) {
    marker.signal.throwIfAborted();
    return { ...marked, expected: messageOf(error), mark: "unchecked" };
  }
}

/** A question's line in the answer key. */
export async function keyFor(question: Question, marker: Marker): Promise<string> {
  const { check, figure } = question;
  if (check.type === "open") return t("openQuestion");
  const solution = check.type === "goal" ? check.solution : {};
  const { correct, expected } = await verdictOn(question, "", solution, marker);
  if (check.type !== "goal")
    return figure?.live ? t("followsSettings", { answer: expected }) : expected;
  return t(correct ? "oneSolution" : "solutionFails", { settings: listSettings(solution) });
}
