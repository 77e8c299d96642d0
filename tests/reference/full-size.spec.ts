/**
 * What the browser tests show on a small pack, at full size. TOPICLAB_DATA must hold Banking77 as
 * banking77.jsonl.gz, with the fields "text" and "label".
 * Usage: npx playwright test -c tests/reference full-size
 */
import { join } from "node:path";
import { figure } from "../browser/support/cells.ts";
import { expect, makePack, test } from "../browser/support/hosts.ts";
import { expectSameWhenEmbedded } from "../browser/support/together.ts";

test("the signature cells on the course's corpus", async ({ page, site, course }) => {
  const cells = {
    "short-docs": { seeds: "1" },
    "hdbscan-sim": {},
    ctfidf: {},
    stability: { runs: "2" },
  };
  await expectSameWhenEmbedded(page, { site, course }, cells);
});

test("a pack of Banking77", async ({ page, site }) => {
  makePack(join(process.env.TOPICLAB_DATA!, "banking77.jsonl.gz"), site.path("banking"));
  const cells = { clusters: "", stability: "&runs=2", "short-docs": "&seeds=1" };
  for (const [id, settings] of Object.entries(cells)) {
    await page.goto(`${site.url}embed/?cell=${id}&corpus=banking/${settings}`);
    await figure(page, id).done(1_200_000);
    const values = await figure(page, id).values();
    console.log(id, JSON.stringify(values));
    expect(values).toMatchObject({ corpusTitle: "banking77", classes: 77 });
    await page.screenshot({ path: test.info().outputPath(`${id}.png`), fullPage: true });
  }
});
