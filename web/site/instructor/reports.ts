import { html, nothing, type TemplateResult } from "lit";
import { scroller } from "../../cells/figures/layout.ts";
import type { Row } from "../../cells/shell/cell.ts";
import { site } from "../config.ts";
import type { HandIn } from "../lesson/hand-in.ts";
import type { LessonQuestions, Question } from "../lesson/question.ts";
import { formatDate } from "../text/format.ts";
import { listSettings, type Marked } from "./marking.ts";
import { t } from "./strings.ts";

export interface Report {
  file: string;
  handIn: HandIn;
  lesson: LessonQuestions;
  marks: Marked[];
}

export interface AnswerKey {
  lesson: LessonQuestions;
  answers: string[];
}

/** Predictions are guesses, so they count for nothing. */
function scoreOf({ marks }: Report): { right: number; total: number } {
  const scored = marks.filter(
    ({ question }) => question.kind === "exercise" && question.check.type !== "open",
  );
  return { right: scored.filter(({ mark }) => mark === "right").length, total: scored.length };
}

export function markRow(report: Report): Row {
  const { file, handIn, marks } = report;
  const answers = marks.flatMap(({ question: { id }, mark, response }): [string, string][] => [
    [`${id}: ${t("mark")}`, t(mark)],
    [`${id}: ${t("answer")}`, response],
  ]);
  const { name, lesson, savedAt } = handIn;
  return { name, lesson, file, savedAt, ...scoreOf(report), ...Object.fromEntries(answers) };
}

function table(label: string, headings: string[], rows: TemplateResult[]): TemplateResult {
  return scroller(
    label,
    html`<table class="data">
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`,
  );
}

const questionCell = ({ kind, prompt }: Question): TemplateResult =>
  html`<th scope="row"><span class="eyebrow">${t(kind)}</span> ${prompt}</th>`;

function markedRow({
  question,
  answer,
  response,
  expected,
  mark,
  disagrees,
}: Marked): TemplateResult {
  const effort = answer && t("effort", { attempts: answer.attempts, hints: answer.hints });
  const tone = { right: "good-text", wrong: "bad-text" }[mark as string] ?? "";
  return html`<tr data-question=${question.id} data-mark=${mark}>
    ${questionCell(question)}
    <td>
      ${response}
      ${
        answer && question.figure
          ? html`<details class="caption">
              <summary>${t("settings")}</summary>
              ${listSettings(answer.settings)}
            </details>`
          : nothing
      }
    </td>
    <td>${expected}</td>
    <td>
      <b class=${tone}>${t(mark)}</b>
      ${disagrees ? html`<p class="bad-text">${t("disagrees")}</p>` : nothing}
      <p class="caption">${effort}</p>
    </td>
  </tr>`;
}

export function reportView(report: Report): TemplateResult {
  const { file, handIn, lesson, marks } = report;
  const name = handIn.name || t("noName");
  const releases = { theirs: handIn.release, ours: site.version };
  return html`<details class="report">
    <summary><b>${name}</b> · ${lesson.title} · ${t("score", scoreOf(report))}</summary>
    <p class="caption">${t("saved", { file, date: formatDate(new Date(handIn.savedAt)) })}</p>
    ${releases.theirs === releases.ours ? nothing : html`<div class="notice"><p>${t("otherRelease", releases)}</p></div>`}
    ${table(name, [t("question"), t("answer"), t("expected"), t("mark")], marks.map(markedRow))}
  </details>`;
}

export function keyView({ lesson, answers }: AnswerKey): TemplateResult {
  const title = t("keyTitle", { title: lesson.title });
  const rows = lesson.questions.map(
    (question, index) =>
      html`<tr data-question=${question.id}>
        ${questionCell(question)}
        <td>${answers[index] ?? "…"}</td>
      </tr>`,
  );
  return html`<div class="panel answer-key">
    <p class="cell-title">${title}</p>
    ${table(title, [t("question"), t("answer")], rows)}
  </div>`;
}
