/** What becomes of each of one run's topics in the other runs. */
import { html, type TemplateResult } from "lit";
import type { FollowedTopic, TopicMatch } from "topiclab";
import { scroller } from "../figures/layout.ts";
import { topicList, topWords } from "../figures/topic-list.ts";
import { formatNumber } from "../shell/index.ts";
import { runName, type Followed, type Runs, type Settings } from "./runs.ts";
import { t } from "./strings.ts";

const glyphs = { survives: "●", merged: "○", scattered: "×" };
export type Fate = keyof typeof glyphs;

/** A topic that is lost has merged if most of its documents are still together in a larger one. */
export function fateOf({ count }: FollowedTopic, { survives, shared, jaccard }: TopicMatch): Fate {
  if (survives) return "survives";
  const union = shared / jaccard;
  return 2 * shared > count && union - count > count - shared ? "merged" : "scattered";
}

export function fatesOf(topic: FollowedTopic, { reference }: Followed): Fate[] {
  return topic.matches.filter((_, run) => run !== reference).map((match) => fateOf(topic, match));
}

export function selectedTopic(
  { topics }: Followed,
  { topic }: Settings,
): FollowedTopic | undefined {
  return topics[topic] ?? topics.find(({ survival }) => survival < 1) ?? topics[0];
}

const glyph = (fate: Fate): TemplateResult =>
  html`<i class="fate ${fate}" aria-hidden="true">${glyphs[fate]}</i>`;

export function survivalList(
  runs: Runs,
  view: Followed,
  selected: number,
  onPick: (topic: number) => void,
): TemplateResult {
  const detail = ({ id }: { id: number }): TemplateResult => {
    const topic = view.topics[id];
    const fates = topic ? fatesOf(topic, view) : [];
    const survived = fates.filter((fate) => fate === "survives").length;
    return html`<span class="fates">${fates.map(glyph)}</span>
      ${t("survived", { survived, others: fates.length })}`;
  };
  return html`<div class="survival-list">
      ${topicList(runs.topics[view.reference] ?? [], { words: 3, selected, onPick, detail })}
    </div>
    <ul class="legend">
      ${(Object.keys(glyphs) as Fate[]).map((fate) => html`<li>${glyph(fate)}&nbsp;${t(`fate.${fate}`)}</li>`)}
    </ul>`;
}

export function fateTable(topic: FollowedTopic, runs: Runs, settings: Settings): TemplateResult {
  const rows = topic.matches.map((match, run) => {
    const heir = runs.topics[run]?.[match.topic];
    const fate = fateOf(topic, match);
    return html`<tr>
      <th scope="row">${runName(run, settings)}</th>
      <td>
        ${glyph(fate)}<span class="visually-hidden">${t(`fate.${fate}`)}:</span>
        ${heir ? topWords(heir) : t("allOutliers")}
      </td>
      <td class="number">${formatNumber(heir?.count ?? NaN)}</td>
      <td class="number">${formatNumber(match.jaccard, "2")}</td>
    </tr>`;
  });
  const table = html`<table class="data fate-table">
    <thead>
      <tr>
        <th scope="col">${t("run")}</th>
        <th scope="col">${t("closest")}</th>
        <th scope="col" class="number">${t("size")}</th>
        <th scope="col" class="number">${t("overlap")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
  return scroller(t("fate", { topic: topic.id }), table, { tall: true });
}
