import { messageOf } from "../../cells/shell/runner.ts";
import { t } from "../strings.ts";
import { evaluate } from "./evaluate.ts";
import { figureNamed, showValues } from "./live-prose.ts";
import { mark, type Question, type Verdict } from "./question.ts";
import type { Workbook } from "./workbook.ts";

/** Brings to life a question that the build wrote as a plain form. */
export class QuestionForm {
  readonly #form: HTMLFormElement;
  readonly #question: Question;
  readonly #workbook: Workbook;

  constructor(form: HTMLFormElement, workbook: Workbook) {
    this.#form = form;
    this.#question = JSON.parse(form.dataset.question ?? "") as Question;
    this.#workbook = workbook;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    // A draft is kept too, and counts as unchecked.
    form.addEventListener("input", () => {
      this.#workbook.record(this.#question.id, { response: this.#response(), correct: null });
      this.#say("");
    });
    form.querySelectorAll("details").forEach((hint, index) => {
      hint.addEventListener("toggle", () => {
        const hints = Math.max(index + 1, workbook.answer(this.#question.id).hints);
        if (hint.open) workbook.record(this.#question.id, { hints });
      });
    });
  }

  /** Shows what the workbook holds. */
  restore(): void {
    const { response, attempts, correct } = this.#workbook.answer(this.#question.id);
    this.#form.reset();
    const field = this.#field();
    if (field) field.value = response;
    this.#lockGuess(attempts > 0);
    this.#part(".explanation").hidden = true;
    this.#say("");
    if (this.#question.kind === "exercise" && correct !== null)
      this.#tell({ correct, expected: "" });
    this.#part("button").removeAttribute("disabled");
  }

  #part(selector: string): HTMLElement {
    return this.#form.querySelector(selector) ?? this.#form;
  }

  #field(): { value: string } | null {
    return this.#form.elements.namedItem("response") as { value: string } | null;
  }

  #response(): string {
    return this.#field()?.value ?? "";
  }

  #say(message: string, verdict = ""): void {
    const warning = message !== "" && !this.#workbook.kept ? ` ${t("notKept")}` : "";
    this.#part(".feedback").textContent = message + warning;
    this.#form.dataset.verdict = verdict;
  }

  #lockGuess(locked: boolean): void {
    if (this.#question.kind !== "predict") return;
    this.#part("fieldset").toggleAttribute("disabled", locked);
    this.#part("button").textContent = t(locked ? "reveal" : "commit");
  }

  #tell({ correct, expected }: Verdict): void {
    const { kind, check } = this.#question;
    let words = [t("right"), t("wrong")];
    if (check.type === "goal") words = [t("goalMet"), t("goalMissed")];
    if (kind === "predict") words = [t("guessRight"), t("guessWrong", { answer: expected })];
    if (correct === null) this.#say(t("saved"), "saved");
    else this.#say(words[correct ? 0 : 1] ?? "", correct ? "right" : "wrong");
  }

  async #submit(): Promise<void> {
    const { id, kind, figure } = this.#question;
    const response = this.#response();
    const { attempts } = this.#workbook.answer(id);
    if (this.#field() && response.trim() === "") {
      this.#say(t("needAnswer"));
      return;
    }
    const onScreen = figure && figureNamed(figure.name);
    await onScreen?.start();
    const reader = onScreen?.settings ?? {};
    // The figure gives the surprise; the verdict waits until it is asked for.
    if (kind === "predict" && attempts === 0) {
      this.#workbook.record(id, { response, attempts: 1, settings: reader });
      this.#lockGuess(true);
      this.#say(t("guessKept"));
      return;
    }
    this.#say(t("checking"));
    try {
      const { settings, values } = await evaluate(this.#question, reader);
      if (response !== this.#response()) return;
      const verdict = mark(this.#question, response, values);
      const { correct } = verdict;
      const tried = kind === "predict" ? 1 : attempts + 1;
      this.#workbook.record(id, { response, settings, correct, attempts: tried });
      this.#tell(verdict);
      const explanation = this.#part(".explanation");
      showValues(explanation, () => values);
      explanation.hidden = kind === "exercise" && correct === false;
    } catch (error) {
      this.#say(messageOf(error));
    }
  }
}
