import { cpSync, readFileSync } from "node:fs";
import { expectUsable } from "./support/pages.ts";
import { figure } from "./support/cells.ts";
import { cellIn, cors, expect, misfit, openCoursePage, test, withHost } from "./support/hosts.ts";

test("a frame takes its values, locks and theme from its address", async ({ page, site, pack }) => {
  const query = `cell=clusters&corpus=${pack}&min_cluster_size=7&seed=5&lock=seed&hide=colorBy`;
  await page.goto(`${site.url}embed/?${query}&theme=dark&lang=xx&clusters.seed=6`);
  const cell = figure(page, "clusters");
  expect(await cell.values()).toMatchObject({ minClusterSize: 7, seed: 5 });
  await expect(page.getByLabel("Seed")).toBeDisabled();
  await expect(page.getByRole("radiogroup")).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto(`${site.url}embed/?${query}`);
  await cell.done();
  await expectUsable(page);
});

test("a fixed frame scrolls, and a new tab has the reader's changes and the locks", async ({
  page,
  site,
  course,
  pack,
}) => {
  const address = `${site.url}embed/?cell=clusters&corpus=${pack}&minClusterSize=7&lock=seed`;
  await openCoursePage(page, course, `<iframe src="${address}" width=700 height=300></iframe>`);
  const cell = await cellIn(page.locator("iframe"));
  await cell.set({ minClusterSize: 4 });
  const values = await cell.values();
  await cell.button("Python").click();
  await expect(cell.element.locator("code")).toContainText("HDBSCAN");

  const opening = page.context().waitForEvent("page");
  await page.frameLocator("iframe").getByRole("link", { name: "Open in a new tab" }).click();
  const tab = await opening;
  const alone = figure(tab, "clusters");
  expect(await alone.values()).toEqual(values);
  await expect(tab.getByLabel("Seed")).toBeDisabled();
  await alone.button("Reset").click();
  expect((await alone.settings()).minClusterSize).toBe("7");
});

test("a host that follows lti.frameResize fits the frame", async ({ page, site, course, pack }) => {
  await openCoursePage(
    page,
    course,
    `<iframe src="${site.url}embed/?cell=clusters&corpus=${pack}" width=700 style="border: 0"></iframe>
    <script>
      onmessage = ({ data }) => {
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      };
    </script>`,
  );
  const frame = page.locator("iframe");
  const cell = await cellIn(frame);
  await cell.done();
  for (let toggle = 0; toggle < 2; toggle++) {
    await cell.button("Python").dispatchEvent("click");
    await expect(cell.element.locator("code")).toHaveCount(1 - toggle);
    await expect.poll(() => misfit(frame)).toBeLessThan(1.5);
  }
});

test("a sandboxed frame works, or says what it needs", async ({ page, site, course, pack }) => {
  await withHost({ under: "dist" }, async (siteWithoutCors) => {
    const frames = [
      [site, "allow-scripts allow-same-origin"],
      [site, "allow-scripts"],
      [siteWithoutCors, "allow-scripts"],
      [site, ""],
    ] as const;
    const body = frames.map(
      ([{ url }, sandbox]) =>
        `<iframe sandbox="${sandbox}" src="${url}embed/?cell=clusters&corpus=${pack}"></iframe>`,
    );
    await openCoursePage(page, course, body.join(""));
    const [allowed, ...refused] = await page.locator("iframe").all();
    await (await cellIn(allowed!)).done();
    await expect(allowed!.contentFrame().getByText("allow-same-origin")).toHaveCount(0);
    for (const frame of refused) {
      await expect(frame.contentFrame().getByText("allow-scripts allow-same-origin")).toBeVisible();
    }
  });
});

test("a wrong address or pack gets a message that names the cause", async ({
  page,
  site,
  pack,
}) => {
  const manifest = JSON.parse(readFileSync(site.path(`${pack}pack.json`), "utf8"));
  const variant = (name: string, changes: object): string =>
    site.write(`${pack}${name}/pack.json`, JSON.stringify({ ...manifest, ...changes }));
  site.write(`${pack}damaged/${manifest.texts}`, "not gzip");
  site.write(`${pack}damaged/${manifest.embeddings}`, "not gzip");
  const markup = "<img src=x onerror=alert(1)>";
  const cases: [Record<string, string>, string | RegExp][] = [
    [{ cell: "" }, /names no cell.*clusters/],
    [{ cell: "nothing" }, /no cell “nothing”.*clusters/],
    [{ minClusterSize: "1" }, "minClusterSize must be a whole number from 2 to 100, not “1”"],
    [{ lock: "sede" }, /no setting “sede”.*seed/],
    [{ theme: "blue" }, "theme must be light, dark or auto"],
    [{ corpus: "packs/none/" }, "answered 404"],
    [{ corpus: site.write("packs/cut/pack.json", '{"format":') }, "pack.json is not JSON"],
    [{ corpus: variant("damaged", {}) }, "is damaged"],
    [{ corpus: variant("newer", { version: 99 }) }, "format version 99"],
    [{ corpus: variant("many", { documents: 1e6 }) }, "too large: it has 1000000 documents"],
    [{ corpus: variant("heavy", { extra: "x".repeat(3e6) }) }, "too large: pack.json holds more"],
    [{ cell: "neighbors", corpus: variant("plain", { labels: null }) }, "this corpus has none"],
    [{ corpus: "javascript:alert(1)" }, "A corpus is a built-in name"],
    [
      { modelSource: "models/", weightsMirror: "models/" },
      /no setting “modelSource”.*no setting “weightsMirror”/,
    ],
    [{ cell: markup }, markup],
    [{ seed: markup }, markup],
    [{ [markup]: "1" }, markup],
  ];
  const dialogs: string[] = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.message()));
  for (const [settings, message] of cases) {
    await page.goto(`${site.url}embed/?${new URLSearchParams({ cell: "clusters", ...settings })}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("img")).toHaveCount(0);
  }
  expect(dialogs).toEqual([]);
});

test("a pack on another host is fetched with no cookie or referrer", async ({
  page,
  site,
  pack,
}) => {
  await withHost({ headers: cors }, async (other) => {
    cpSync(site.path(pack), other.path("pack"), { recursive: true });
    await page.context().addCookies([{ name: "login", value: "1", url: other.url }]);
    const sent: Promise<Record<string, string>>[] = [];
    page.on("request", (request) => {
      if (request.url().startsWith(other.url)) sent.push(request.allHeaders());
    });
    await page.goto(`${site.url}embed/?cell=clusters&corpus=${other.url}pack/`);
    expect(await figure(page, "clusters").values()).toMatchObject({ corpusTitle: "A small pack" });
    const names = (await Promise.all(sent)).flatMap(Object.keys);
    expect(names).toContain("origin");
    expect(names.filter((name) => /cookie|referer/.test(name))).toEqual([]);
  });
});
