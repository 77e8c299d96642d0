import groups from "../../../assets/ctfidf-sentences.json" with { type: "json" };
import { param, type Params, type ViewContext } from "../shell/index.ts";

export const maxLength = 1200;

const sentences = (lines: string[]) =>
  param.text(lines.join("\n"), { maxLength, lines: 3, control: false });
const chosenInView = { viewOnly: true, control: false, maxLength };

export const params = {
  /** One sentence on each line. */
  group0: sentences(groups.bees),
  group1: sentences(groups.trains),
  group2: sentences(groups.music),
  stopWords: param.flag(true),
  bm25: param.flag(false),
  reduceFrequentWords: param.flag(false),
  /** The score whose sum is shown, as `group:word`. */
  pick: param.text("0:hive", chosenInView),
  /** The score that stays hidden until the reader has worked it out; empty for none. */
  quiz: param.text("0:hive", chosenInView),
  /** What the reader last had checked, by box. */
  attempt: param.state<Record<string, string>>(
    {},
    (value) =>
      typeof value === "object" &&
      value !== null &&
      Object.values(value).every((text) => typeof text === "string"),
    { viewOnly: true },
  ),
};

export type Settings = Params<typeof params>;
export type Context = ViewContext<typeof params>;

export const groupNames = ["group0", "group1", "group2"] as const;

/** Each group's sentences. An empty group has one blank sentence. */
export function sentencesOf(settings: Settings): string[][] {
  return groupNames.map((name) => settings[name].split("\n"));
}
