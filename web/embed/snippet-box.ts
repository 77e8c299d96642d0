/** The builder's output: the snippet for the chosen host, and the frame that it will show. */
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { isLoopback } from "../corpus/address.ts";
import { site, siteUrl } from "../site/config.ts";
import { LightElement } from "../site/light-element.ts";
import { toQuery, type FrameOptions } from "./options.ts";
import { platforms, type Platform } from "./snippets.ts";
import { t } from "./strings.ts";

function publicSite(): URL {
  return site.publicUrl ? new URL(site.publicUrl.replace(/\/?$/, "/")) : siteUrl("");
}

/** Why a snippet that works here would not work for students. */
function reachWarning(address: URL, { settings: { corpus = "" } }: FrameOptions): string {
  if (isLoopback(address)) return t("warning.local", { address: address.href });
  if (address.protocol !== "https:") return t("warning.http", { address: address.href });
  return URL.canParse(corpus) && isLoopback(new URL(corpus)) ? t("warning.pack") : "";
}

export class SnippetBox extends LightElement {
  static override properties = {
    options: { attribute: false },
    cellTitle: { attribute: false },
    problems: { attribute: false },
    platform: { state: true },
    chosenHeight: { state: true },
    previewHeight: { state: true },
    message: { state: true },
  };
  declare options: FrameOptions;
  declare cellTitle: string;
  declare problems: string[];
  declare private platform: Platform;
  declare private chosenHeight: number | undefined;
  declare private previewHeight: number;
  declare private message: string;
  readonly #preview = document.createElement("topiclab-cell");

  constructor() {
    super();
    this.platform = "html";
    this.previewHeight = 800;
    // Before its first result, the preview has only a placeholder's height.
    const sizes = new ResizeObserver(() => {
      this.previewHeight = Math.ceil(this.#preview.offsetHeight / 10) * 10;
    });
    this.#preview.addEventListener("result", () => sizes.observe(this.#preview));
  }

  get #hasHeight(): boolean {
    return "hasHeight" in platforms[this.platform];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("message")) this.message = "";
    const height = this.#hasHeight && this.chosenHeight ? String(this.chosenHeight) : "";
    const attributes = { ...toQuery(this.options), height, title: t("preview") };
    for (const name of this.#preview.getAttributeNames()) this.#preview.removeAttribute(name);
    for (const pair of Object.entries(attributes)) this.#preview.setAttribute(...pair);
  }

  async #copy(snippet: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      this.message = t("copied");
    } catch {
      getSelection()?.selectAllChildren(this.querySelector("code") ?? this);
      this.message = t("selected");
    }
  }

  #platforms(): TemplateResult {
    const choices = (Object.keys(platforms) as Platform[]).map(
      (platform) =>
        html`<label>
          <input
            type="radio"
            name="platform"
            .checked=${platform === this.platform}
            @change=${() => (this.platform = platform)}
          />${t(`platform.${platform}`)}
        </label>`,
    );
    return html`<div class="segments" role="radiogroup" aria-label=${t("platform")}>
      ${choices}
    </div>`;
  }

  #heightBox(): TemplateResult {
    const edit = ({ target }: Event): void => {
      const pixels = Math.round((target as HTMLInputElement).valueAsNumber);
      this.chosenHeight = pixels > 0 ? pixels : undefined;
    };
    return html`<label ?hidden=${!this.#hasHeight}>
      ${t("height")}
      <input type="number" min="100" step="10" placeholder=${this.previewHeight} @change=${edit} />
    </label>`;
  }

  #snippet(): TemplateResult {
    const { options, cellTitle: title, platform } = this;
    const address = publicSite();
    const height = this.chosenHeight ?? this.previewHeight;
    const snippet = platforms[platform].write({ site: address, options, title, height });
    const warning = reachWarning(address, options);
    return html`<pre
        tabindex="0"
        role="group"
        aria-label=${t("snippet")}
      ><code>${snippet}</code></pre>
      <div class="snippet-actions">
        <button type="button" class="primary" @click=${() => this.#copy(snippet)}>
          ${t("copy")}
        </button>
        <span role="status">${this.message}</span>
        ${this.#heightBox()}
      </div>
      ${warning ? html`<div class="notice"><p>${warning}</p></div>` : nothing}`;
  }

  override render(): TemplateResult {
    const problems = this.problems.join(" ");
    const refusal = html`<div class="notice error" role="alert"><p>${problems}</p></div>`;
    return html`<h2>${t("step.paste")}</h2>
      ${this.#platforms()}
      <p>${t(`platform.${this.platform}.help`)}</p>
      ${problems ? refusal : this.#snippet()}
      <h2>${t("preview")}</h2>
      ${this.#preview}`;
  }
}

customElements.define("snippet-box", SnippetBox);
