import { site } from "../config.ts";
import { readStored, writeStored } from "../storage.ts";
import { handInFormat, handInSchema, handInVersion, parseJson } from "./hand-in.ts";
import type { Answer, HandIn } from "./hand-in.ts";

const blank: Answer = { response: "", settings: {}, correct: null, attempts: 0, hints: 0 };

/** The reader's answers in one lesson. Fires `change` when they change. */
export class Workbook extends EventTarget {
  /** False once storage has refused them. */
  kept = true;
  readonly #key: string;
  #work: HandIn;

  constructor(lesson: string) {
    super();
    this.#key = `answers:${lesson}`;
    this.#work = {
      format: handInFormat,
      version: handInVersion,
      release: site.version,
      lesson,
      name: "",
      savedAt: new Date().toISOString(),
      answers: {},
    };
  }

  /** Read afresh each time, so that two tabs do not overwrite each other's answers. */
  get work(): HandIn {
    const stored = this.kept ? handInSchema.safeParse(parseJson(readStored(this.#key))) : undefined;
    return stored?.data ?? this.#work;
  }

  answer(question: string): Answer {
    return this.work.answers[question] ?? blank;
  }

  record(question: string, changes: Partial<Answer>): void {
    const answer = { ...this.answer(question), ...changes };
    this.update({ answers: { ...this.work.answers, [question]: answer } });
  }

  update(changes: Partial<HandIn>): void {
    const stamp = { release: site.version, savedAt: new Date().toISOString() };
    this.#work = { ...this.work, ...changes, ...stamp };
    this.kept = writeStored(this.#key, JSON.stringify(this.#work));
    this.dispatchEvent(new Event("change"));
  }
}
