import { html, nothing, type TemplateResult } from "lit";
import { toCsv } from "../../cells/shell/csv.ts";
import { download } from "../../cells/shell/downloads.ts";
import { modelGate, type Gate } from "../../cells/shell/models.ts";
import { messageOf } from "../../cells/shell/runner.ts";
import { site } from "../config.ts";
import type { LessonQuestions } from "../lesson/question.ts";
import { LightElement } from "../light-element.ts";
import { keyFor, markAnswer, type Marked, type Marker } from "./marking.ts";
import { readHandIn } from "./read-hand-in.ts";
import { keyView, markRow, reportView, type AnswerKey, type Report } from "./reports.ts";
import { t } from "./strings.ts";

/** Where an instructor opens hand-ins and reads the answer key. */
export class InstructorDesk extends LightElement {
  lessons: readonly LessonQuestions[] = [];
  #reports: Report[] = [];
  #problems: string[] = [];
  #key: AnswerKey | undefined;
  #gate: Gate | undefined;
  #busy = false;

  #valueOf(id: string): string {
    return this.querySelector<HTMLInputElement>(`#${id}`)?.value.trim() ?? "";
  }

  #showGate(gate: Gate | undefined): void {
    this.#gate = gate;
    this.requestUpdate();
  }

  /** Does the jobs in turn. One that fails is reported, and the others go on. */
  async #work(jobs: ((marker: Marker) => Promise<void>)[]): Promise<void> {
    const marker: Marker = {
      corpus: this.#valueOf("class-corpus") || site.defaultCorpus,
      signal: new AbortController().signal,
      onGate: (gate) => this.#showGate(gate),
      onProgress: () => this.#showGate(undefined),
    };
    [this.#busy, this.#problems] = [true, []];
    for (const job of jobs) {
      this.requestUpdate();
      await job(marker).catch((error: unknown) => this.#problems.push(messageOf(error)));
    }
    this.#busy = false;
    this.requestUpdate();
  }

  readonly #open = (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    return this.#work(
      files.map((file) => async (marker) => {
        const { handIn, lesson } = await readHandIn(file, this.lessons);
        const marks: Marked[] = [];
        for (const question of lesson.questions) {
          marks.push(await markAnswer(question, handIn.answers[question.id], marker));
        }
        // Opening the same hand-in again replaces its report.
        const others = this.#reports.filter(
          (other) => JSON.stringify(other.handIn) !== JSON.stringify(handIn),
        );
        this.#reports = [...others, { file: file.name, handIn, lesson, marks }];
      }),
    );
  };

  readonly #showKey = async (): Promise<void> => {
    const lesson = this.lessons.find(({ id }) => id === this.#valueOf("key-lesson"));
    if (!lesson) return;
    const { answers } = (this.#key = { lesson, answers: [] as string[] });
    await this.#work(
      lesson.questions.map((question, index) => async (marker) => {
        answers[index] = await keyFor(question, marker);
      }),
    );
  };

  #controls(): TemplateResult {
    const lessons = this.lessons.filter(({ questions }) => questions.length > 0);
    return html`<div class="controls">
      <div class="control">
        <label for="class-corpus">${t("corpus")}</label>
        <input id="class-corpus" type="text" list="corpora" value=${site.defaultCorpus} />
        <datalist id="corpora">
          ${site.corpora.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </datalist>
        <p class="control-help">${t("corpus.help")}</p>
      </div>
      <div class="control">
        <label for="hand-ins">${t("open")}</label>
        <input
          id="hand-ins"
          type="file"
          accept=".json"
          multiple
          ?disabled=${this.#busy}
          @change=${this.#open}
        />
        <p class="control-help">${t("open.help")}</p>
      </div>
      <div class="control">
        <label for="key-lesson">${t("lesson")}</label>
        <select id="key-lesson">
          ${lessons.map(({ id, number, title }) => html`<option value=${id}>${number}. ${title}</option>`)}
        </select>
        <button type="button" ?disabled=${this.#busy} @click=${this.#showKey}>${t("key")}</button>
      </div>
    </div>`;
  }

  #marks(): TemplateResult {
    const save = (): void => download("marks.csv", toCsv(this.#reports.map(markRow)));
    return html`<div class="panel">
      <p class="cell-title">${t("marks")}</p>
      ${this.#reports.map(reportView)}
      <p><button type="button" @click=${save}>${t("marksCsv")}</button></p>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="cell" aria-busy=${this.#busy}>
      <div class="cell-controls">${this.#controls()}</div>
      <div class="cell-view">
        <p role="status">${this.#busy ? t("working") : nothing}</p>
        ${this.#gate && modelGate(this.#gate)}
        ${[...new Set(this.#problems)].map((problem) => html`<div class="notice error" role="alert"><p>${problem}</p></div>`)}
        ${this.#reports.length > 0 ? this.#marks() : nothing} ${this.#key && keyView(this.#key)}
      </div>
    </div>`;
  }
}

customElements.define("instructor-desk", InstructorDesk);
