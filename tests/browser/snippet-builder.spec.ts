import { readFileSync } from "node:fs";
import { listCells } from "../../tools/build/site/bundle.ts";
import { figure } from "./support/cells.ts";
import { cellIn, expect, openCoursePage, snippetFor, test, withHost } from "./support/hosts.ts";
import { expectUsable } from "./support/pages.ts";

test("Embed opens the builder, whose snippets show what its preview does", async ({
  page,
  site,
  course,
  pack,
}) => {
  await page.goto(`${site.url}cells/clusters/?corpus=${pack}`);
  await figure(page, "clusters").set({ seed: 5 });
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Embed", exact: true }).click();
  const builder = await opening;
  await expect(builder.getByText("it works only on this computer")).toBeVisible();
  const preview = await cellIn(builder.locator("iframe"));
  await preview.done();
  await builder.getByRole("spinbutton", { name: "min_cluster_size" }).fill("6");
  await builder.getByLabel("Lock Seed").check();
  await expect(preview.element.getByLabel("Seed")).toBeDisabled();
  const values = await preview.values();
  expect(values).toMatchObject({ seed: 5, minClusterSize: 6, corpusTitle: "A small pack" });

  await builder.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const snippets = [await snippetFor(builder, "HTML"), await snippetFor(builder, "Canvas")];
  await builder.getByRole("button", { name: "Copy the snippet" }).click();
  await expect(builder.getByText("Copied.")).toBeVisible();
  expect(await builder.evaluate(() => navigator.clipboard.readText())).toBe(snippets[1]);
  await builder.close();

  await openCoursePage(page, course, snippets.join("\n"));
  await expect(page.locator("iframe")).toHaveCount(2);
  for (const frame of await page.locator("iframe").all()) {
    const cell = await cellIn(frame);
    expect(await cell.values()).toEqual(values);
    await expect(cell.element.getByLabel("Seed")).toBeDisabled();
  }
});

test("snippets use the site's public address, and refuse a wrong value", async ({ page }) => {
  await withHost({ under: "dist" }, async (site) => {
    const config = JSON.parse(readFileSync("dist/site/site.json", "utf8"));
    site.write("site.json", JSON.stringify({ ...config, publicUrl: "https://example.edu/topics" }));
    await page.goto(`${site.url}snippets/#cell=clusters&minClusterSize=1`);
    await expect(page.getByRole("alert")).toContainText("from 2 to 100");
    await expect(page.getByRole("group", { name: "Snippet" })).toHaveCount(0);
    await page.getByRole("spinbutton", { name: "min_cluster_size" }).fill("12");
    await page.keyboard.press("Tab");
    expect(await snippetFor(page, "Link")).toBe(
      "https://example.edu/topics/embed/?cell=clusters&minClusterSize=12",
    );
    await expect(page.getByText("localhost")).toHaveCount(0);
    await (await cellIn(page.locator("iframe"))).done();
    await expectUsable(page);
  });
});

test("the home page leads to a reference of every cell's parameters", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Teach with topiclab" }).click();
  await page.getByRole("link", { name: "Parameter reference" }).click();
  await expect(page.locator("h2 code")).toHaveText(await listCells());
  const row = page.locator("#clusters + p + div tr", { hasText: "minClusterSize" });
  await expect(row).toContainText("a whole number from 2 to 100");
});
