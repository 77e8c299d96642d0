import { html, nothing, render } from "lit";
import { download } from "../../cells/shell/downloads.ts";
import { t } from "../strings.ts";
import { QuestionForm } from "./question-form.ts";
import { Workbook } from "./workbook.ts";

function showHandIn(place: HTMLElement, workbook: Workbook, forms: QuestionForm[]): void {
  const { work } = workbook;
  const answered = Object.values(work.answers).filter(
    ({ attempts, response }) => attempts > 0 || response !== "",
  ).length;
  const rename = (event: Event): void => {
    workbook.update({ name: (event.target as HTMLInputElement).value });
  };
  const save = (): void => {
    const name = [work.lesson, ...(work.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
    const text = JSON.stringify(workbook.work, null, 2);
    download(`${name}.hand-in.json`, new Blob([text], { type: "application/json" }));
  };
  const clear = (): void => {
    if (!confirm(t("handIn.confirm"))) return;
    workbook.update({ answers: {} });
    for (const form of forms) form.restore();
  };
  render(
    html`<p class="eyebrow">
        ${t("handIn")} · ${t("handIn.progress", { answered, total: forms.length })}
      </p>
      <p>${t("handIn.about")}</p>
      ${workbook.kept ? nothing : html`<div class="notice" role="alert"><p>${t("notKept")}</p></div>`}
      <div class="question-actions">
        <input
          type="text"
          autocomplete="name"
          aria-label=${t("handIn.name")}
          placeholder=${t("handIn.name")}
          .value=${work.name}
          @input=${rename}
        />
        <button type="button" class="primary" @click=${save}>${t("handIn.download")}</button>
        <button type="button" ?disabled=${answered === 0} @click=${clear}>
          ${t("handIn.clear")}
        </button>
      </div>`,
    place,
  );
}

/** Starts a lesson's predictions and exercises, and the hand-in at its end. */
export function startQuestions(place: HTMLElement): void {
  const workbook = new Workbook(place.dataset.lesson ?? "");
  const forms = [...document.querySelectorAll<HTMLFormElement>("form.question")].map(
    (form) => new QuestionForm(form, workbook),
  );
  for (const form of forms) form.restore();
  const show = (): void => {
    showHandIn(place, workbook, forms);
  };
  workbook.addEventListener("change", show);
  show();
}
