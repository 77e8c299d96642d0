import { afterEach, describe, expect, test } from "vitest";
import type { PageContext } from "../../tools/build/site/context.ts";
import { renderMarkdown } from "../../tools/build/site/markdown.ts";
import { describePage } from "../../tools/build/site/pages.ts";
import { holds } from "../../web/site/lesson/condition.ts";
import { mark, type Check } from "../../web/site/lesson/question.ts";
import { setLanguage, translator } from "../../web/site/text/translator.ts";

function render(markdown: string): PageContext & { html: string } {
  const page = { ...describePage("pt", "lessons/a", { title: "", summary: "" }), markdown };
  const found = { figures: new Map(), questions: [], headings: [] };
  const context = { page, root: "../../../", cellIds: ["map"], inserts: {}, ...found };
  return { ...context, html: renderMarkdown(context).source };
}

describe("a lesson's Markdown", () => {
  test("places cells, quotes them before they appear, and links within its language", () => {
    const { html, figures } = render(
      '{{b.size:2}} [next](/lessons/b/)\n\n::cell map as=b text="x <y>" lock=seed',
    );
    expect(figures.get("b")).toEqual({ cell: "map", settings: { text: "x <y>" } });
    expect(html).toContain('data-live="b.size:2"');
    expect(html).toContain('settings="text=x+%3Cy%3E" lock="seed"');
    expect(html).toContain('href="../../../pt/lessons/b/"');
  });

  test("gives a question its figure's starting values, changed by `at`", () => {
    const { questions } = render(
      "::cell map a=1 b=2\n\n```exercise\nid: q\nquestion: How?\nanswer: map.size\nat: { b: 3 }\n```",
    );
    expect(questions[0]?.figure).toEqual({
      name: "map",
      cell: "map",
      settings: { a: "1", b: "3" },
      live: false,
    });
  });

  test.each([
    ["::cell nothing", 'no cell "nothing"'],
    ["::cell map\n\n::cell map", "as=NAME"],
    ["{{map.size}}", 'no figure "map"'],
    ["::cell map\n\n{{if map.size > 1}} open", "has no {{end}}"],
    ["::cell map\n\n{{if map.size + 1}}{{end}}", "not a comparison"],
    ["$\\nonsense$", "Undefined control sequence"],
    ["::cell map\n\n```exercise\nid: q\nquestion: Go\ngoal: map.size > 1\n```", "needs a solution"],
  ])("fails the build on %j", (markdown, message) => {
    expect(() => render(markdown)).toThrow(message);
  });
});

describe("a condition", () => {
  const values: Record<string, string | number | boolean> = {
    "a.n": 3,
    "a.on": false,
    "a-b.word": "this or that",
  };
  const lookup = (path: string) => values[path];

  test.each([
    ["a.n >= 3 and not a.on", true],
    ["a.n < -1e-6 or a.on", false],
    ["a.n == 3 or a.on and a.n > 5", true],
    ['a-b.word == "this or that"', true],
  ])("%s is %s", (condition, expected) => {
    expect(holds(condition, lookup)).toBe(expected);
  });

  test("names a misspelt value even where it would not matter", () => {
    expect(() => holds("a.n == 3 or a.typo", lookup)).toThrow('"a.typo"');
  });
});

test.each([
  ["79.4", 0.7941, "percent1", true],
  ["79,4 %", 0.7941, "percent1", true],
  ["0.794", 0.7941, "percent1", true],
  ["78", 0.7941, "percent1", false],
  ["79.4", 0.7941, "3", false],
  ["5,725", 5725, "", true],
  ["−1", -1, "", true],
  [" ", 0, "percent", false],
])("the answer %j to %d as %j is %s", (response, value, format, correct) => {
  const check: Check = { type: "value", path: "a.value", tolerance: 0.002, format };
  expect(mark({ id: "q", kind: "exercise", prompt: "", check }, response, { value }).correct).toBe(
    correct,
  );
});

describe("strings", () => {
  const t = translator("file", {
    found: "{n} {n|topic|topics}, {share:percent1}, {tiny}, {word}",
    only: "English",
  });
  const values = { n: 2155, share: 0.2041, tiny: 1e-6, word: "{n}" };
  afterEach(() => setLanguage("en", {}));

  test("fill in numbers and plurals once", () => {
    expect(t("found", values)).toBe("2,155 topics, 20.4%, 0.000001, {n}");
    expect(t("found", { ...values, n: 1, tiny: -0.58214 })).toBe("1 topic, 20.4%, −0.582, {n}");
  });

  test("follow the language, and fall back to English", () => {
    setLanguage("pt", { file: { found: "{n} {n|tópico|tópicos}, {share:percent1}" } });
    expect([t("found", values), t("only")]).toEqual(["2.155 tópicos, 20,4%", "English"]);
  });
});
