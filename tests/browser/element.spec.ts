import { statSync } from "node:fs";
import { cellIn, expect, misfit, openCoursePage, resultsOn, test } from "./support/hosts.ts";

test("the script is under 5 kB", () => {
  expect(statSync("dist/site/topiclab-embed.js").size).toBeLessThan(5000);
});

test("the element loads when seen, fits, reports and follows its page", async ({
  page,
  site,
  course,
  pack,
}) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await openCoursePage(
    page,
    course,
    `<script src="${site.url}topiclab-embed.js"></script>
    <div style="height: 4000px"></div>
    <topiclab-cell class="figure" cell="clusters" corpus="${pack}" minClusterSize="7" n-neighbors="9"></topiclab-cell>`,
  );
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect(requested.filter((url) => url.startsWith(site.url))).toEqual([
    `${site.url}topiclab-embed.js`,
  ]);

  const element = page.locator("topiclab-cell");
  const frame = element.locator("iframe");
  const cell = await cellIn(frame);
  const values = await cell.values();
  expect(values).toMatchObject({ minClusterSize: 7, nNeighbors: 9 });
  await expect
    .poll(() => resultsOn(page))
    .toEqual([{ cell: "clusters", settings: await cell.settings(), values }]);
  await expect.poll(() => misfit(frame)).toBeLessThan(1.5);

  const setAttribute = (name: string, value: string) =>
    element.evaluate((node, [name, value]) => node.setAttribute(name!, value!), [name, value]);
  await test.step("the theme changes, and the reader's work stays", async () => {
    await cell.set({ seed: 3 });
    const root = frame.contentFrame().locator("html");
    await expect(root).toHaveAttribute("data-theme", "light");
    await page.addStyleTag({ content: "body { background: #111; color: oklch(0.9 0.02 250) }" });
    await expect(root).toHaveAttribute("data-theme", "dark");
    await setAttribute("theme", "light");
    await expect(root).toHaveAttribute("data-theme", "light");
    expect((await cell.values()).seed).toBe(3);
  });

  await test.step("new attributes reach the frame, and add nothing to the history", async () => {
    const entries = await page.evaluate(() => history.length);
    await setAttribute("minClusterSize", "4");
    await expect.poll(async () => (await resultsOn(page)).at(-1)?.values.minClusterSize).toBe(4);
    expect(await page.evaluate(() => history.length)).toBe(entries);
  });

  await test.step("it works again after a move, and at a fixed height", async () => {
    await setAttribute("height", "300");
    await element.evaluate((node) => document.body.prepend(node));
    expect((await (await cellIn(frame)).values()).minClusterSize).toBe(4);
    expect((await frame.boundingBox())!.height).toBe(300);
  });
});

test("the element heeds only its own frame, while that shows the site", async ({
  page,
  site,
  course,
}) => {
  const sender = (name: string): string =>
    `<script>
      parent.postMessage({ subject: "topiclab.result", result: "${name}" }, "*");
      parent.postMessage("sent", "*");
    </script>`;
  await openCoursePage(
    page,
    course,
    `<script>sent = 0; addEventListener("message", ({ data }) => (sent += data === "sent"))</script>
    <script src="${site.url}topiclab-embed.js"></script>
    <topiclab-cell cell="none"></topiclab-cell>
    <iframe src="${site.write("sender.html", sender("another frame"))}"></iframe>`,
  );
  const frame = page.locator("topiclab-cell iframe");
  await expect(frame.contentFrame().getByRole("alert")).toBeVisible();
  const addresses = [
    course.write("sender.html", sender("another origin")),
    site.write("own.html", sender("its own")),
  ];
  for (const [index, address] of addresses.entries()) {
    await frame.evaluate((node, address) => node.setAttribute("src", address), address);
    await page.waitForFunction(`sent === ${index + 2}`);
  }
  expect(await resultsOn(page)).toEqual(["its own"]);
});

test("the page hears a result, but not the text that the reader typed", async ({
  page,
  site,
  course,
}) => {
  const script = `<script src="${site.url}topiclab-embed.js"></script>`;
  await openCoursePage(page, course, `${script}<topiclab-cell cell="word-counts"></topiclab-cell>`);
  const cell = await cellIn(page.locator("iframe"));
  await expect.poll(() => resultsOn(page)).toHaveLength(1);
  await cell.element.getByRole("textbox").first().fill("my private diary\nmy private notes");
  await expect.poll(() => resultsOn(page)).toHaveLength(2);
  expect(JSON.stringify(await cell.settings())).toContain("private diary");
  expect(JSON.stringify(await resultsOn(page))).not.toContain("private diary");
});
