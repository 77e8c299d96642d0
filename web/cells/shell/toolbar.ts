import { html, nothing, type TemplateResult } from "lit";
import { languageRoot, siteUrl } from "../../site/config.ts";
import { LightElement } from "../../site/light-element.ts";
import { download } from "./downloads.ts";
import type { LiveCell } from "./live-cell.ts";
import { messageOf } from "./runner.ts";
import { t } from "./strings.ts";

/** The row under a cell: its corpus, reset, link, exports and the Python. */
export class CellToolbar extends LightElement {
  static override properties = { owner: { attribute: false, hasChanged: (): boolean => true } };
  declare owner: LiveCell;
  #showPython = false;
  #message = "";

  #say(message: string): void {
    this.#message = message;
    this.requestUpdate();
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#say(t("copied"));
      setTimeout(() => {
        this.#say("");
      }, 2500);
    } catch {
      // Frames and plain HTTP pages may not write to the clipboard.
      this.#say(t("copyByHand", { text }));
    }
  }

  async #saveCsv(): Promise<void> {
    const { toCsv } = await import("./csv.ts");
    download(`${this.owner.cellId}.csv`, toCsv(this.owner.table()));
  }

  async #saveImage(): Promise<void> {
    const { toImage } = await import("./image.ts");
    const view = this.owner.querySelector<HTMLElement>(".cell-view");
    if (view) download(`${this.owner.cellId}.png`, await toImage(view));
  }

  #button(
    action: Parameters<typeof t>[0],
    act: () => void | Promise<void>,
    enabled = true,
  ): TemplateResult {
    const click = async (): Promise<void> => {
      try {
        await act();
      } catch (error) {
        this.#say(messageOf(error));
      }
    };
    return html`<button type="button" data-action=${action} ?disabled=${!enabled} @click=${click}>
      ${t(action)}
    </button>`;
  }

  #builderLink(): string {
    const { lang } = document.documentElement;
    const { cellId: cell, settings } = this.owner;
    const options = new URLSearchParams({ cell, ...settings, ...(lang !== "en" && { lang }) });
    return siteUrl(`${languageRoot(lang)}snippets/#${options.toString()}`).href;
  }

  #python(): TemplateResult {
    const source = this.owner.python();
    return html`<div class="cell-python">
      <pre tabindex="0" role="group" aria-label=${t("python")}><code>${source}</code></pre>
      <p>${t("pythonNote")} ${this.#button("copy", () => this.#copy(source))}</p>
    </div>`;
  }

  override render(): TemplateResult {
    const { owner } = this;
    const ready = owner.outcome !== undefined;
    const togglePython = (): void => {
      this.#showPython = !this.#showPython;
      this.requestUpdate();
    };
    return html`<div class="cell-toolbar">
        <span class="cell-corpus">${owner.outcome?.corpus?.title}</span>
        <div class="cell-actions">
          ${this.#button("reset", owner.reset)}
          ${this.#button("copyLink", () => this.#copy(owner.link()))}
          ${this.#button("csv", () => this.#saveCsv(), ready)}
          ${this.#button("image", () => this.#saveImage(), ready)}
          <button
            type="button"
            data-action="python"
            aria-expanded=${this.#showPython}
            ?disabled=${!ready}
            @click=${togglePython}
          >
            ${t("python")}
          </button>
          <a href=${this.#builderLink()} target="_blank">${t("embed")}</a>
        </div>
      </div>
      <p class="cell-message" role="status">
        ${this.#message && html`<span>${this.#message}</span>`}
      </p>
      ${this.#showPython && ready ? this.#python() : nothing}`;
  }
}

customElements.define("cell-toolbar", CellToolbar);
