import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { languageRoot, siteUrl } from "../../site/config.ts";
import { LightElement } from "../../site/light-element.ts";
import { onEdits, pageLink } from "./address.ts";
import type { Cell, Row, Values } from "./cell.ts";
import { inputsOf, valuesOf, type Outcome } from "./compute.ts";
import { controls } from "./controls.ts";
import type { Params, Settings } from "./params.ts";
import { Placement } from "./placement.ts";
import { loadCell } from "./registry.ts";
import { messageOf, Runner, type Status } from "./runner.ts";
import { readSettings, toSettings } from "./settings.ts";
import { statusLine } from "./status.ts";
import "./toolbar.ts";
import { whenNear } from "./when-near.ts";

/** The detail of the `result` event. */
export interface CellResult {
  cell: string;
  settings: Settings;
  values: Values;
}

interface Loaded {
  cell: Cell;
  placement: Placement;
  runner: Runner;
  params: Params;
}

/**
 * The shell around every cell. docs/writing-cells-and-lessons.md lists its attributes. It fires
 * `result` for each finished result.
 */
export class LiveCell extends LightElement {
  #loaded: Loaded | undefined;
  #loading: Promise<void> | undefined;
  #loadError: string | undefined;
  /** Why the last edit was refused. */
  #refusal = "";
  #announced: Outcome | undefined;
  #connection = new AbortController();

  get cellId(): string {
    return this.getAttribute("cell") ?? "";
  }

  get status(): Status {
    if (this.#loadError !== undefined) return { state: "error", message: this.#loadError };
    return this.#loaded?.runner.status ?? { state: "idle" };
  }

  get outcome(): Outcome | undefined {
    return this.#loaded?.runner.outcome;
  }

  /** The newest parameters as text; empty until the cell has started. */
  get settings(): Settings {
    return toSettings(this.#loaded?.params ?? {});
  }

  values(): Values | undefined {
    return this.#loaded && this.outcome && valuesOf(this.#loaded.cell, this.outcome);
  }

  table(): Row[] {
    const { outcome } = this;
    return (outcome && this.#loaded?.cell.table(outcome.result, inputsOf(outcome))) ?? [];
  }

  python(): string {
    const { outcome } = this;
    return String((outcome && this.#loaded?.cell.python(outcome.result, inputsOf(outcome))) ?? "");
  }

  link(): string {
    if (this.#loaded?.placement.inAddress) return pageLink(this.id);
    const { lang } = document.documentElement;
    const page = siteUrl(`${languageRoot(lang)}cells/${this.cellId}/`);
    return `${page.href}#${new URLSearchParams(this.settings).toString()}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    onEdits(this.#request, signal);
    whenNear(this, () => void this.start());
    this.#request();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#loaded?.runner.stop({ state: "idle" });
  }

  /** Loads and runs the cell now, without waiting for it to come into view. */
  start(): Promise<void> {
    return (this.#loading ??= this.#load());
  }

  /** Changes parameters as the reader would. A value that is not allowed changes nothing. */
  readonly set = (changes: Partial<Params>): void => {
    if (!this.#loaded) return;
    const settings = toSettings(changes);
    this.#refusal = readSettings(this.#loaded.cell.params, settings).problems.join(" ");
    if (!this.#refusal) this.#loaded.placement.write(settings);
    this.#request();
  };

  readonly reset = (): void => {
    this.#refusal = "";
    this.#loaded?.placement.reset();
    this.#request();
  };

  async #load(): Promise<void> {
    try {
      const cell = await loadCell(this.cellId);
      const placement = new Placement(this, cell.params);
      const runner = new Runner(cell, this.#changed);
      this.#loaded = { cell, placement, runner, params: {} };
      this.#request();
    } catch (error) {
      this.#loadError = messageOf(error);
      this.#changed();
    }
  }

  readonly #request = (): void => {
    if (!this.#loaded) return;
    const { placement, runner } = this.#loaded;
    const { params, problems } = placement.read();
    const same = JSON.stringify(params) === JSON.stringify(this.#loaded.params);
    if (!same) this.#loaded.params = params;
    if (problems.length > 0) runner.stop({ state: "error", message: problems.join(" ") });
    else if (same && !["idle", "error"].includes(runner.status.state)) this.requestUpdate();
    else runner.request(params);
  };

  readonly #retry = (): void => {
    // A browser remembers that a module failed to load until the page is loaded again.
    if (!this.#loaded) location.reload();
    this.#loaded?.runner.stop({ state: "idle" });

    this.#request();
  };

  readonly #changed = (): void => {
    this.dataset.state = this.status.state;
    this.requestUpdate();
  };

  protected override updated(): void {
    const { outcome } = this;
    if (this.status.state !== "done" || !outcome || outcome === this.#announced) return;
    this.#announced = outcome;
    const settings = toSettings(outcome.params);
    const detail: CellResult = { cell: this.cellId, settings, values: this.values() ?? {} };
    this.dispatchEvent(new CustomEvent("result", { detail, bubbles: true }));
  }

  #view({ cell, placement, params }: Loaded): unknown {
    const { outcome } = this;
    if (!outcome) return nothing;
    return guard([outcome, params], () => {
      const context = Object.assign(inputsOf(outcome), {
        latest: params,
        partial: outcome.partial,
        set: this.set,
        locked: (name: string) => placement.isLocked(name),
      });
      return cell.view(outcome.result, context);
    });
  }

  #controls({ cell, placement, params }: Loaded): TemplateResult {
    return controls({
      id: this.id || this.cellId,
      cell,
      params,
      isLocked: (name) => placement.isLocked(name),
      isHidden: (name) => placement.isHidden(name),
      onEdit: (name, text) => {
        this.set({ [name]: text });
      },
    });
  }

  override render(): TemplateResult {
    const loaded = this.#loaded;
    const title = loaded?.cell.strings.find("title");
    const cancel = (): void => loaded?.runner.stop({ state: "cancelled" });
    return html`<div class="cell" role="group" aria-label=${title ?? this.cellId}>
      <div class="cell-heading">
        <p class="cell-title">${title}</p>
        <p class="cell-summary">${loaded?.cell.strings.find("summary")}</p>
      </div>
      ${loaded && this.#controls(loaded)}
      ${this.#refusal && html`<div class="notice error" role="alert"><p>${this.#refusal}</p></div>`}
      <div class="cell-status">
        ${statusLine(loaded?.cell, this.status, { cancel, retry: this.#retry })}
      </div>
      <div
        class="cell-view"
        aria-busy=${this.status.state === "running"}
        ?data-empty=${!this.outcome}
        ?data-stale=${this.status.state !== "done" && !this.outcome?.partial}
      >
        ${loaded && this.#view(loaded)}
      </div>
      ${loaded && html`<cell-toolbar .owner=${this}></cell-toolbar>`}
    </div>`;
  }
}

/** Call it after `openSite`, since a cell needs the site's configuration and strings. */
export function defineLiveCell(): void {
  customElements.define("live-cell", LiveCell);
}

declare global {
  interface HTMLElementTagNameMap {
    "live-cell": LiveCell;
  }
}
