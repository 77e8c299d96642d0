/** One score's sum: with its numbers filled in, or with boxes for the reader to fill. */
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { fraction } from "../counting/worked.ts";
import { topicColor } from "../figures/colors.ts";
import { vars } from "../figures/tags.ts";
import { formatNumber } from "../shell/index.ts";
import { boxes, isHidden, isSolved, markAttempt, type Box, type Mark } from "./marking.ts";
import type { Context, Settings } from "./params.ts";
import { entriesOf, type Entry, type Scores } from "./scores.ts";
import { t } from "./strings.ts";

const symbols = { count: "n", total: "N", meanTotal: "A", frequency: "f" };
type Quantity = keyof typeof symbols;
const quantities = Object.keys(symbols) as Quantity[];

const three = (value: number): string => formatNumber(value, "3");
const sumOf = (terms: number[]): string => terms.map((term) => formatNumber(term)).join(" + ");
const bracketed = (content: TemplateResult): TemplateResult =>
  html`<span class="tall-brackets"><i>(</i>${content}<i>)</i></span>`;

function quantity(name: Quantity, content: string): TemplateResult {
  return html`<span class="quantity" data-quantity=${name}>${content}</span>`;
}

const symbol = (name: Quantity): TemplateResult =>
  html`<var>${quantity(name, symbols[name])}</var>`;

function formula(show: (name: Quantity) => TemplateResult, settings: Settings): TemplateResult {
  const share = fraction(show("count"), show("total"));
  const half = formatNumber(0.5);
  const rarity = settings.bm25
    ? fraction(
        html`${show("meanTotal")} − ${show("frequency")} + ${half}`,
        html`${show("frequency")} + ${half}`,
      )
    : fraction(show("meanTotal"), show("frequency"));
  return html`${settings.reduceFrequentWords ? html`√${bracketed(share)}` : share} × ln
  ${bracketed(html`1 + ${rarity}`)}`;
}

function workedSum(entry: Entry, scores: Scores, settings: Settings): TemplateResult {
  const numbers = { ...entry, meanTotal: scores.meanTotal };
  const totals = scores.groups.map(({ total }) => total);
  const facts = {
    word: entry.word,
    group: entry.group,
    totals: sumOf(totals),
    groups: totals.length,
    spread: sumOf(entry.spread),
  };
  const filled = (name: Quantity): TemplateResult => quantity(name, formatNumber(numbers[name]));
  const share = entry.count / entry.total;
  const firstFactor = settings.reduceFrequentWords ? Math.sqrt(share) : share;
  return html`<p class="worked-sum">
      <span>${formula(symbol, settings)}</span>
      <span>= ${formula(filled, settings)}</span>
      <span>= ${formatNumber(firstFactor, "4")} × ${three(entry.idf)}</span>
      <b>= ${three(entry.score)}</b>
    </p>
    <dl class="quantities">
      ${quantities.map(
        (name) =>
          html`<div>
            <dt>${symbol(name)} = ${formatNumber(numbers[name])}</dt>
            <dd>${t(`worked.${name}`, facts)}</dd>
          </div>`,
      )}
    </dl>`;
}

function plainSum({ count, word, plain }: Entry, { groups }: Scores): TemplateResult {
  const rarity = fraction(`1 + ${groups.length}`, `1 + ${plain.groupsWithWord}`);
  return html`<div class="plain-sum">
    <p class="panel-title">${t("plain.title")}</p>
    <p class="worked-sum">
      <span>${fraction(count, three(plain.length))} × ${bracketed(html`1 + ln ${rarity}`)}</span>
      <b>= ${three(plain.score)}</b>
    </p>
    <p class="caption">${t("plain.note", { word, groups: groups.length, ...plain })}</p>
  </div>`;
}

function answerBox(box: Box, mark: Mark, entry: Entry, given: string): TemplateResult {
  const facts = { word: entry.word, group: entry.group };
  const verdict =
    mark === "blank" || mark === "right"
      ? { blank: nothing, right: html`<span class="good-text">✓ ${t("right")}</span>` }[mark]
      : html`<span class="bad-text">✗ ${t(`slip.${mark}`, facts)}</span>`;
  return html`<label>
    <span class="answer-line">
      <span>${box === "score" ? t("score") : symbol(box)} =</span>
      <input type="text" name=${box} inputmode="decimal" autocomplete="off" .value=${given} />
    </span>
    <span class="caption">${t(`ask.${box}`, facts)}</span>
    <span class="answer-verdict" aria-live="polite">${verdict}</span>
  </label>`;
}

/** The pressed button is about to go, so the keyboard's place moves to what replaces it. */
function change(event: Event, context: Context, changes: Partial<Settings>): void {
  const sheet = (event.currentTarget as Element).closest<HTMLElement>(".worksheet");
  context.set(changes);
  requestAnimationFrame(() => {
    if (!sheet?.contains(document.activeElement)) sheet?.focus({ preventScroll: true });
  });
}

function blankSum(entry: Entry, marks: Record<Box, Mark>, context: Context): TemplateResult {
  const { params } = context;
  const check = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const attempt = Object.fromEntries(boxes.map((box) => [box, typed.get(box) as string]));
    change(event, context, { quiz: entry.key, attempt });
  };
  const reveal = (event: Event): void => change(event, context, { quiz: "", attempt: {} });
  const needsScore = marks.score === "blank" && "score" in params.attempt;
  return html`<form @submit=${check}>
    <p class="worked-sum"><span>${t("score")} = ${formula(symbol, params)}</span></p>
    <div class="quantities">
      ${boxes.map((box) => answerBox(box, marks[box], entry, params.attempt[box] ?? ""))}
    </div>
    <div class="button-row">
      <button type="submit" class="primary">${t("check")}</button>
      <button type="button" @click=${reveal}>${t("reveal")}</button>
      <span class="caption" role="status">${needsScore ? t("needsScore") : ""}</span>
    </div>
  </form>`;
}

/** The next score down the lists that is not the same sum as this one. */
function nextQuiz(entry: Entry, scores: Scores): Entry {
  const entries = entriesOf(scores);
  const later = [...entries.slice(entries.indexOf(entry)), ...entries];
  const differs = ({ group, count, frequency }: Entry): boolean =>
    group !== entry.group || count !== entry.count || frequency !== entry.frequency;
  return later.find(differs) ?? entry;
}

export function worksheet(entry: Entry, scores: Scores, context: Context): TemplateResult {
  const { params } = context;
  const marks = markAttempt(entry, scores, params);
  const asking = isHidden(entry, scores, params);
  const another = (event: Event): void => {
    const { key } = nextQuiz(entry, scores);
    change(event, context, { pick: key, quiz: key, attempt: {} });
  };
  const title = t(asking ? "sheet.ask" : "sheet.worked", { word: entry.word, group: entry.group });
  const shown = (): TemplateResult =>
    html`<div class="worked-pair">
        <div>${workedSum(entry, scores, params)}</div>
        ${plainSum(entry, scores)}
      </div>
      <div class="button-row">
        <button type="button" ?hidden=${context.locked("quiz")} @click=${another}>
          ${t("another")}
        </button>
      </div>`;
  return html`<div
    class="worksheet"
    role="group"
    tabindex="-1"
    aria-label=${title}
    ${vars({ color: topicColor(entry.group) })}
  >
    <p class="panel-title" aria-live="polite">
      ${title} ${isSolved(marks) ? html`<span class="good-text">✓ ${t("solved")}</span>` : nothing}
    </p>
    ${asking ? keyed(entry.key, blankSum(entry, marks, context)) : shown()}
  </div>`;
}
