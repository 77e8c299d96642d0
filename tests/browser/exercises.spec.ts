import type { Page } from "@playwright/test";
import type { Server } from "../../tools/cli/server.ts";
import type { HandIn } from "../../web/site/lesson/hand-in.ts";
import { expect, figure, saved, test } from "./support/cells.ts";
import { serveSamplePack } from "./support/packs.ts";
import { expectUsable, question, submit } from "./support/pages.ts";

let pack: Server;
test.beforeAll(async () => {
  pack = await serveSamplePack({ size: 300 });
});
test.afterAll(() => pack.close());

const openLesson = (page: Page) =>
  page.goto(`lessons/bertopic/#corpus=${encodeURIComponent(pack.url)}`);

async function downloadHandIn(page: Page): Promise<HandIn> {
  return JSON.parse(
    String(await saved(page.getByRole("button", { name: "Download the hand-in" }))),
  );
}

async function openHandIns(page: Page, files: Record<string, unknown>): Promise<void> {
  await page.getByLabel("Open hand-ins").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/json",
      buffer: Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
    })),
  );
}

test("answers are checked, kept, handed in and marked afresh", async ({ page }) => {
  await openLesson(page);
  const [guess, number, goal] = ["stop-words", "wider-circle", "few-outliers"].map((id) =>
    question(page, id),
  );
  await submit(guess!, 0);
  await expect(guess!.getByRole("radio").first()).toBeDisabled();
  await submit(guess!);
  await expect(guess!).toContainText("Not this time. What happened: Many");

  await submit(number!, "3");
  await expect(number!).toContainText("Not yet.");
  await expect(number!.locator(".explanation")).toBeHidden();
  await number!.getByText("Hint 1").click();
  await figure(page, "neighbors").set({ k: 30 });
  const percent = ((await figure(page, "neighbors").values()).tfidf! * 100).toFixed(1);
  await submit(number!, percent.replace(".", ","));
  await expect(number!.locator(".explanation")).toContainText(`TF-IDF gets ${percent}%`);

  await figure(page, "clusters").set({ minDist: 1, minClusterSize: 100, seed: 7 });
  await submit(goal!);
  await expect(goal!).toHaveAttribute("data-verdict", "wrong");
  await page.getByLabel("Your name").fill("=Ana <i>");

  await page.reload();
  await expect(number!).toContainText("Correct.");
  await expect(number!.getByRole("textbox")).toHaveValue(percent.replace(".", ","));
  await expect(guess!.getByRole("radio").first()).toBeChecked();
  const handIn = await downloadHandIn(page);
  expect(handIn.answers["wider-circle"]).toMatchObject({ attempts: 2, hints: 1, correct: true });
  expect(handIn.answers["few-outliers"]!.settings).toMatchObject({ seed: "7", corpus: pack.url });

  // The instructor's page believes neither a file's marks nor its corpus.
  handIn.answers["few-outliers"]!.correct = true;
  await page.goto("hand-ins/");
  const row = (id: string) => page.locator(`.report [data-question="${id}"]`);
  await openHandIns(page, { "ana.json": handIn });
  await expect(row("wider-circle")).toContainText("Worked on another corpus");
  await page.getByLabel("Your class’s corpus").fill(pack.url);
  await openHandIns(page, { "ana.json": handIn });
  await expect(row("wider-circle")).toHaveAttribute("data-mark", "right");
  await expect(row("few-outliers")).toContainText(/Wrong\s+The file says otherwise/);
  await expect(row("no-list")).toHaveAttribute("data-mark", "unanswered");
  await page.getByText("=Ana <i> · BERTopic step by step · 1 of 3 exercises right").click();
  const marks = await saved(page.getByRole("button", { name: "Download the marks as CSV" }));
  expect(String(marks)).toContain(`"'=Ana <i>",bertopic,ana.json`);

  await page.getByRole("combobox", { name: "Lesson" }).selectOption("bertopic");
  await page.getByRole("button", { name: "Show the answer key" }).click();
  await expect(page.locator('.answer-key [data-question="wider-circle"]')).toContainText(
    `${percent}%`,
  );
  await expect(page.locator('.answer-key [data-question="no-list"]')).toContainText("bm25 = true");

  await openHandIns(page, {
    "cut.json": JSON.stringify(handIn).slice(0, 200),
    "newer.json": { ...handIn, version: 2 },
    "other.json": { ...handIn, lesson: "alchemy" },
  });
  await expect(page.getByRole("alert")).toHaveText([
    /cut.json is not a/,
    /format version 2/,
    /“alchemy”/,
  ]);
  await expect(page.locator(".report")).toHaveCount(1);
  await expectUsable(page);
});

test("with storage denied, answers still reach the hand-in and the page says so", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openLesson(page);
  await expect(page.locator(".hand-in")).toContainText("0 of 6 answered");
  await submit(question(page, "how-many"), 2);
  await expect(question(page, "how-many")).toContainText("does not let the site keep your answers");
  expect((await downloadHandIn(page)).answers["how-many"]).toMatchObject({
    response: "2",
    attempts: 1,
  });
});
