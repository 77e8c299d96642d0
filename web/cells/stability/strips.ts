/** Each run as one bar, divided among its topics. */
import { html, nothing, type TemplateResult } from "lit";
import type { Stability } from "topiclab";
import { outlierColor, topicColor } from "../figures/colors.ts";
import { vars } from "../figures/tags.ts";
import { topWords, type TopicSummary } from "../figures/topic-list.ts";
import { formatNumber, type ViewContext } from "../shell/index.ts";
import { runName, type Followed, type params, type Runs } from "./runs.ts";
import { t } from "./strings.ts";

type Context = ViewContext<typeof params>;

/** Narrower pieces have no room for words. */
const labelledShare = 0.15;
/** On narrower pieces the dividing line would hide the colour. */
const edgedShare = 0.004;

/** The followed topic that lives on as this one, and failing that, the first that went into it. */
function sourceOf(
  topic: number,
  run: number,
  { topics }: Stability,
): { id: number; same: boolean } {
  const sources = topics.filter(({ matches }) => matches[run]?.topic === topic);
  const survivor = sources.find(({ matches }) => matches[run]?.survives);
  return { id: (survivor ?? sources[0])?.id ?? topics.length, same: survivor !== undefined };
}

function strip(run: number, runs: Runs, view: Followed, selected: number): TemplateResult {
  const piece = (topic: TopicSummary & { source: ReturnType<typeof sourceOf> }): TemplateResult => {
    const { id, same } = topic.source;
    const share = topic.count / runs.documents;
    const holdsSelected = view.topics[selected]?.matches[run]?.topic === topic.id;
    return html`<i
      class="${same ? "same" : "other"} ${holdsSelected ? "selected" : ""} ${share < edgedShare ? "sliver" : ""}"
      title=${t("piece", { words: topWords(topic), count: topic.count })}
      ${vars({ share, color: topicColor(id) })}
      >${share >= labelledShare ? topWords(topic, 2) : nothing}</i
    >`;
  };
  const pieces = (runs.topics[run] ?? [])
    .map((topic) => ({ ...topic, source: sourceOf(topic.id, run, view) }))
    .sort((a, b) => a.source.id - b.source.id);
  const outliers = vars({ share: view.runs[run]?.outlierShare ?? 0, color: outlierColor });
  return html`${pieces.map(piece)}<i class="outliers" ${outliers}></i>`;
}

export function strips(
  runs: Runs,
  view: Followed,
  selected: number,
  context: Context,
): TemplateResult {
  const row = (run: number): TemplateResult => {
    const name = runName(run, context.params);
    const sizes = view.runs[run];
    const kept = view.topics.filter(({ matches }) => matches[run]?.survives).length;
    return html`<tr>
      <th scope="row">
        <button
          type="button"
          aria-pressed=${run === view.reference}
          ?disabled=${context.partial}
          @click=${() => context.set({ follow: run + 1, topic: -1 })}
        >
          ${name}
        </button>
      </th>
      <td class="strip-cell">
        <div
          class="run-strip"
          role="img"
          aria-label=${sizes ? t("strip", { kept, followed: view.topics.length }) : t("waiting")}
        >
          ${sizes ? strip(run, runs, view, selected) : nothing}
        </div>
      </td>
      <td>${sizes && formatNumber(sizes.topicCount)}</td>
      <td>${sizes && formatNumber(sizes.outlierShare, "percent")}</td>
    </tr>`;
  };
  return html`<table class="run-strips">
      <thead>
        <tr>
          <th scope="col">${t("run")}</th>
          <th scope="col" class="strip-cell">${t("documents")}</th>
          <th scope="col">${t("topics")}</th>
          <th scope="col">${t("outliers")}</th>
        </tr>
      </thead>
      <tbody>
        ${Array.from({ length: context.params.runs }, (_, run) => row(run))}
      </tbody>
    </table>
    <ul class="legend strip-key">
      <li>
        <i class="same"></i>${t("key.same", { run: runName(view.reference, context.params) })}
      </li>
      <li><i class="other"></i>${t("key.other")}</li>
      <li><i class="outliers" ${vars({ color: outlierColor })}></i>${t("outliers")}</li>
      <li><i class="selected"></i>${t("key.selected", { topic: selected })}</li>
    </ul>`;
}
