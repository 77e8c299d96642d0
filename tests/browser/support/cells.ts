import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { LiveCell } from "../../../web/cells/shell/live-cell.ts";
import { serveModels } from "../../support/model-server.ts";

export { expect };
export { hasNewsgroups } from "../../support/corpus.ts";

type Changes = Record<string, unknown>;

/** Playwright's `test`, which also fails on any error in the page's console. */
export const test = base.extend<{ consoleErrors: string[] }>({
  consoleErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** The pages whose reader has agreed to download a model. */
export const agreed = new WeakSet<Page>();

/** One cell on a page. Whatever reads its result first waits for the run to end. */
export class CellDriver {
  readonly element: Locator;

  constructor(element: Locator) {
    this.element = element;
  }

  /** Fails with the cell's own message if the run ends in an error. */
  async done(timeout?: number): Promise<void> {
    await this.element.evaluate((element) => element.scrollIntoView());
    await expect(this.element).toHaveAttribute("data-state", /done|error/, { timeout });
    expect(await this.element.evaluate((cell: LiveCell) => cell.status)).toEqual({ state: "done" });
  }

  /** Like `done`, but agrees if the cell asks for the model, and serves it from this machine. */
  async doneWithModel(timeout?: number): Promise<void> {
    await this.element.evaluate((element) => element.scrollIntoView());
    await expect(this.element).toHaveAttribute("data-state", /done|error|gated/, { timeout });
    if ((await this.element.getAttribute("data-state")) !== "gated") return this.done(timeout);
    const models = await serveModels();
    await models.route(this.element.page().context());
    agreed.add(this.element.page());
    await this.element.locator(".model-gate button").click();
    await this.done(timeout).finally(models.close);
  }

  async set(changes: Changes): Promise<void> {
    await expect(this.element).toHaveAttribute("data-state");
    await this.element.evaluate((cell: LiveCell, changes) => cell.set(changes), changes);
  }

  async values<Values = Record<string, number>>(): Promise<Values> {
    await this.done();
    return (await this.element.evaluate((cell: LiveCell) => cell.values())) as Values;
  }

  /** What the cell's `run` returned. */
  async result<Result>(): Promise<Result> {
    await this.done();
    return (await this.element.evaluate((cell: LiveCell) => cell.outcome?.result)) as Result;
  }

  async table(): Promise<ReturnType<LiveCell["table"]>> {
    await this.done();
    return this.element.evaluate((cell: LiveCell) => cell.table());
  }

  async python(): Promise<string> {
    await this.done();
    return this.element.evaluate((cell: LiveCell) => cell.python());
  }

  settings(): Promise<Record<string, string>> {
    return this.element.evaluate((cell: LiveCell) => cell.settings);
  }

  /** A button of the row under the cell, in any language. */
  action(name: "reset" | "copyLink" | "csv" | "image" | "python"): Locator {
    return this.element.locator(`[data-action="${name}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.element.getByRole("button", { name, exact: true });
  }
}

/** The figure of that name on the page that is open. */
export function figure(page: Page, name: string): CellDriver {
  return new CellDriver(page.locator(`live-cell[id="${name}"]`));
}

/** Opens a cell's own page with these settings. */
export async function openCell(
  page: Page,
  id: string,
  settings: Changes = {},
): Promise<CellDriver> {
  const pairs = Object.entries(settings).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  await page.goto(`cells/${id}/?${new URLSearchParams(pairs)}`);
  return figure(page, id);
}

/** Clicks a button and returns the file that it saves. */
export async function saved(button: Locator): Promise<Buffer> {
  const download = button.page().waitForEvent("download");
  await button.click();
  return readFile(await (await download).path());
}
