/** The fenced blocks `predict` and `exercise`, which hold YAML. */
import type { MarkdownIt } from "markdown-it";
import { parse } from "yaml";
import { z } from "zod";
import { figuresIn } from "../../../web/site/lesson/condition.ts";
import type { Check, Question } from "../../../web/site/lesson/question.ts";
import { t } from "../../../web/site/strings.ts";
import { figureOf, type PageContext } from "./context.ts";
import { markup, Markup } from "./markup.ts";

const settings = z.record(z.string(), z.coerce.string());

const schema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]*$/),
  question: z.string(),
  choices: z
    .array(
      z.strictObject({
        text: z.coerce.string(),
        when: z.union([z.string(), z.boolean()]).default(false),
      }),
    )
    .optional(),
  answer: z.string().optional(),
  tolerance: z.number().default(0),
  format: z.coerce.string().optional(),
  goal: z.string().optional(),
  solution: settings.optional(),
  at: z.union([z.literal("live"), settings]).default({}),
  hints: z.array(z.string()).default([]),
  explanation: z.string().default(""),
});

type Source = z.infer<typeof schema>;

const plain = (markdown: string): string =>
  markdown
    .replace(/[`*$]|\b_|_\b/g, "")
    .replace(/\s+/g, " ")
    .trim();

function checkOf({ id, choices, answer, tolerance, format, goal, solution }: Source): Check {
  if (choices) {
    return {
      type: "choice",
      choices: choices.map(({ text, when }) => ({ text: plain(text), when })),
    };
  }
  if (answer) return { type: "value", path: answer, tolerance, format };
  if (!goal) return { type: "open" };
  if (!solution) throw new Error(`The goal of "${id}" needs a solution for the answer key.`);
  return { type: "goal", condition: goal, solution };
}

function markingFigure(source: Source, context: PageContext): Question["figure"] {
  const { choices = [], answer, goal, at } = source;
  const conditions = [answer, goal, ...choices.map(({ when }) => when)];
  const [name, other] = new Set(
    conditions.flatMap((condition) => (typeof condition === "string" ? figuresIn(condition) : [])),
  );
  if (other) throw new Error(`"${source.id}" reads two figures; a question may read one.`);
  if (name === undefined) return undefined;
  const figure = figureOf(context, name);
  const fixed = { ...figure.settings, ...(at === "live" ? {} : at) };
  return { name, cell: figure.cell, settings: fixed, live: at === "live" || goal !== undefined };
}

function responseField({ check }: Question, choices: Markup[]): Markup | Markup[] | false {
  if (check.type === "choice") {
    return choices.map(
      (text, index) =>
        markup`<label class="choice"><input type="radio" name="response" value="${index}"><span>${text}</span></label>`,
    );
  }
  const label = markup`name="response" aria-label="${t("yourAnswer")}" placeholder="${t("yourAnswer")}"`;
  if (check.type === "open") return markup`<textarea ${label} rows="3"></textarea>`;
  return check.type === "value" && markup`<input type="text" ${label} autocomplete="off">`;
}

export function questionForm(
  md: MarkdownIt,
  kind: Question["kind"],
  yaml: string,
  context: PageContext,
): Markup {
  const source = schema.parse(parse(yaml));
  const { id } = source;
  if (context.questions.some((other) => other.id === id))
    throw new Error(`Two questions are "${id}".`);
  const figure = markingFigure(source, context);
  const question = { id, kind, prompt: plain(source.question), check: checkOf(source), figure };
  context.questions.push(question);

  const env = context as unknown as Parameters<MarkdownIt["render"]>[1];
  const inline = (text: string): Markup => new Markup(md.renderInline(text, env));
  const number = context.questions.filter((other) => other.kind === kind).length;
  const action = { choice: "check", value: "check", goal: "checkGoal", open: "save" } as const;
  const hints = source.hints.map(
    (hint, index) =>
      markup`<details><summary>${t("hint", { number: index + 1 })}</summary><p>${inline(hint)}</p></details>`,
  );
  return markup`<form class="question ${kind}" id="question-${id}" data-question="${JSON.stringify(question)}">
<p class="eyebrow">${t(kind, { number })}</p>
<fieldset><legend>${inline(source.question)}</legend>
${responseField(question, source.choices?.map(({ text }) => inline(text)) ?? [])}</fieldset>
${hints}
<div class="question-actions"><button disabled>${t(kind === "predict" ? "commit" : action[question.check.type])}</button>
${figure && kind === "exercise" && markup`<a href="#${figure.name}">${t("toFigure")}</a>`}</div>
<p class="feedback" role="status"></p>
<div class="explanation" hidden>${new Markup(md.render(source.explanation, env))}</div>
</form>\n`;
}
