import type { Page, Request } from "@playwright/test";

export interface FirstResult {
  milliseconds: number;
  /** Over the wire, for all that had arrived by then: the workers' files too. */
  bytes: number;
}

/** Opens a page and waits until its first figure shows a result, whole or partial. */
export async function loadToFirstResult(page: Page, address: string): Promise<FirstResult> {
  const finished: Request[] = [];
  page.context().on("requestfinished", (request) => finished.push(request));
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".cell-view:not([data-empty])")) return;
      performance.mark("first-result");
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-empty"] });
  });
  await page.goto(address);
  const shown = await page.waitForFunction(
    () => {
      const [mark] = performance.getEntriesByName("first-result");
      return mark && { milliseconds: mark.startTime, at: performance.timeOrigin + mark.startTime };
    },
    null,
    { timeout: 120_000 },
  );
  const { milliseconds, at } = (await shown.jsonValue())!;
  const before = finished.filter((request) => {
    const { startTime, responseEnd } = request.timing();
    return startTime + responseEnd <= at;
  });
  const sizes = await Promise.all(before.map((request) => request.sizes()));
  return {
    milliseconds,
    bytes: sizes.reduce((sum, { responseBodySize }) => sum + Math.max(0, responseBodySize), 0),
  };
}
