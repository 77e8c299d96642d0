import type { Locator } from "@playwright/test";
import { expect, figure, openCell, test, type CellDriver } from "./support/cells.ts";

const lesson = "lessons/ctfidf/";

/** Every score by `group:word`, once the cell has caught up with its last edit. */
async function scoresOf(cell: CellDriver): Promise<Record<string, number>> {
  const rows = await cell.table();
  return Object.fromEntries(rows.map((row) => [`${row.group}:${row.word}`, Number(row.ctfidf)]));
}

const sentence = (cell: CellDriver, number: number, group: number): Locator =>
  cell.element.getByRole("textbox", { name: `Sentence ${number} of group ${group}`, exact: true });

test("the sums by hand give the reference figures", async ({ page }) => {
  const cell = await openCell(page, "ctfidf", { quiz: "" });
  const rows = await cell.table();
  const sums = ["bees", "hive", "train", "violin"].map((word) => {
    const { n, N, A, ctfidf } = rows.find((row) => row.word === word)!;
    return [n, N, A, Number(ctfidf).toFixed(3)];
  });
  expect(sums).toEqual([
    [3, 16, 14, "0.325"],
    [2, 16, 14, "0.260"],
    [2, 13, 14, "0.320"],
    [3, 14, 14, "0.372"],
  ]);
  await cell.button(/^violin /).click();
  await expect(cell.element.locator(".worksheet")).toContainText(
    /3 ÷ 14\s*× ln\s*\(1 \+ 14 ÷ 3\)\s*= 0.2143 × 1.735\s*= 0.372/,
  );
});

test("a score stays hidden until it is worked out, and slips are named", async ({ page }) => {
  const cell = await openCell(page, "ctfidf");
  const sheet = cell.element.locator(".worksheet");
  const answer = async (boxes: Record<string, string>): Promise<void> => {
    for (const [name, text] of Object.entries(boxes)) {
      await sheet.locator(`input[name="${name}"]`).fill(text);
    }
    await page.keyboard.press("Enter");
  };
  await answer({ count: "2", total: "16", meanTotal: "14.33", frequency: "1", score: "0.113" });
  await expect(sheet).toContainText(/rounds the mean down[^]*how many groups[^]*log₁₀/);
  await expect(cell.element).not.toContainText("0.260");

  await answer({ meanTotal: "14", frequency: "2", score: "0,26" });
  await expect(sheet).toContainText(/You got it right[^]*= 0.260/);
  await expect(sheet).toBeFocused();

  await cell.button("Give me one to work out").click();
  await expect(sheet.locator('input[name="score"]')).toHaveValue("");
  await expect(cell.element, "nor may an equal score give it away").not.toContainText("0.169");
  await cell.button("Show me the sum").click();
  await expect(sheet).toContainText("= 0.169");
});

test("sentences move by keyboard and by dragging, and the third group does not notice", async ({
  page,
}) => {
  const cell = await openCell(page, "ctfidf");
  const before = await scoresOf(cell);
  await cell.button("Move sentence 3 of group 0 to group 2").press("Enter");
  await expect(sentence(cell, 4, 2)).toBeFocused();
  const after = await scoresOf(cell);
  expect(after["2:violin"]).toBeCloseTo((3 / 20) * Math.log(1 + 14 / 3), 6);
  expect(after["0:hive"]).toBeGreaterThan(before["0:hive"]!);
  expect(after["1:train"]).toBe(before["1:train"]);

  const groups = cell.element.locator(".sentence-group");
  await groups.nth(2).locator(".sentence-grip").last().dragTo(groups.first().getByText("counted"));
  await expect(sentence(cell, 3, 0)).toHaveValue(/^In winter/);
  expect(await scoresOf(cell)).toEqual(before);

  await sentence(cell, 1, 0).press("Control+End");
  await page.keyboard.type(" Drones doze.");
  await expect.poll(async () => (await cell.values()).meanTotal).toBe(15);
  expect((await scoresOf(cell))["1:train"]).toBeGreaterThan(before["1:train"]!);
});

test("empty groups, stop words alone and markup do no harm", async ({ page }) => {
  const cell = await openCell(page, "ctfidf", { group0: "the and", group1: "", group2: " " });
  await expect(cell.element).toContainText("There is no word to count yet.");
  await sentence(cell, 1, 1).fill("<img src=x onerror=alert(1)> ação ação");
  expect(await cell.values()).toMatchObject({ groups: 2, firstWords: "ação", meanTotal: 3 });
  await expect(cell.element.locator("img")).toHaveCount(0);
});

test("lesson 7 shows what it says", async ({ page }) => {
  await page.goto(lesson);
  const cell = figure(page, "ctfidf");
  expect(await cell.values()).toMatchObject({
    firstWords: "bees, train, violin",
    disagreements: 0,
  });
  await expect(page.locator("main")).not.toContainText("0.260", { useInnerText: true });

  await cell.set({ pick: "0:honey" });
  expect((await cell.values()).leaderRatio).toBeLessThan(2);
  await cell.set({ pick: "0:morning" });
  const { idf, leaderIdf, plainIdf, leaderPlainIdf } = await cell.values();
  expect(idf).toBe(leaderIdf);
  expect(plainIdf).toBeLessThan(leaderPlainIdf!);

  const raw = figure(page, "raw");
  expect(await raw.values()).toMatchObject({ word: "the", names: 3 });
  await raw.set({ bm25: true, reduceFrequentWords: true });
  expect((await raw.values()).names).toBe(0);
  await raw.set({ group0: "the ".repeat(30) });
  expect((await raw.values()).score).toBeLessThan(0);
});
