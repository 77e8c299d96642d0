/** `<topiclab-cell>`: the frame, as another site's page holds it. It may import nothing large. */
import { asTheme, type FrameMessage, type HostMessage, type Theme } from "./protocol.ts";

/** Attributes that are the page's own business. Every other one goes to the frame. */
export const pageAttributes =
  /^(id|class|style|title|hidden|inert|slot|part|role|dir|tabindex|translate|markdown|height|theme)$|^(data-|aria-|onresult|_)/;

// The frame's text colour is the page's, in sRGB. Its transition tells when that has changed.
const styles = `
:host { display: block }
:host([hidden]) { display: none }
iframe {
  display: block; width: 100%; height: 560px; border: 0;
  color: color-mix(in srgb, currentColor, currentColor); transition: color 1ms;
}`;

/** `site` is the address of the topiclab site's root. */
export function defineCellElement(site: URL): void {
  class CellElement extends HTMLElement {
    readonly #frame = document.createElement("iframe");
    readonly #visibility = new IntersectionObserver(
      (entries) => {
        this.#seen ||= entries.some((entry) => entry.isIntersecting);
        this.#update();
      },
      { rootMargin: "400px" },
    );
    #seen = false;
    #query: string | undefined;
    #contentHeight: number | undefined;
    #pendingUpdate: ReturnType<typeof setTimeout> | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      root.adoptedStyleSheets = [sheet];
      root.append(this.#frame);
      this.#frame.allow = "clipboard-write; cross-origin-isolated";
      this.#frame.onload = this.#frame.ontransitionend = () => this.#passTheme();
      // Browsers limit how often a frame may be navigated, and a slider can exceed that.
      new MutationObserver(() => {
        clearTimeout(this.#pendingUpdate);
        this.#pendingUpdate = setTimeout(() => this.#update(), 100);
      }).observe(this, { attributes: true });
    }

    connectedCallback(): void {
      addEventListener("message", this.#receive);
      this.#visibility.observe(this);
    }

    disconnectedCallback(): void {
      removeEventListener("message", this.#receive);
      this.#visibility.disconnect();
      this.#frame.removeAttribute("src");
      this.#seen = false;
      this.#query = this.#contentHeight = undefined;
    }

    /** Light text means a dark page, whichever way the page switches its theme. */
    get #theme(): Theme {
      const [red = 0, green = 0, blue = 0] = (
        getComputedStyle(this.#frame).color.match(/[\d.]+/g) ?? []
      ).map(Number);
      return asTheme(this.getAttribute("theme")) ?? (red + green + blue > 1.6 ? "dark" : "light");
    }

    #passTheme(): void {
      if (this.#query === undefined) return;
      const message: HostMessage = { subject: "topiclab.theme", theme: this.#theme };
      // A frame whose scheme differs from its content's gets an opaque background.
      this.#frame.style.colorScheme = message.theme;
      if (this.#contentHeight) this.#frame.contentWindow?.postMessage(message, site.origin);
    }

    #resize(): void {
      const height = parseInt(this.getAttribute("height") ?? "") || this.#contentHeight;
      if (height) this.#frame.style.height = `${height}px`;
    }

    #update(): void {
      this.#frame.title = this.title || `topiclab: ${this.getAttribute("cell") ?? ""}`;
      this.#resize();
      if (!this.#seen) return;
      const pairs = [...this.attributes].filter(({ name }) => !pageAttributes.test(name));
      const query = new URLSearchParams(pairs.map(({ name, value }) => [name, value])).toString();
      // In the fragment, settings have no limit on their length and change without a reload.
      const address = `${site.href}embed/#${query}&theme=${this.#theme}`;
      if (this.#query === undefined) this.#frame.src = address;
      else if (query !== this.#query) this.#frame.contentWindow?.location.replace(address);
      this.#query = query;
      this.#passTheme();
    }

    readonly #receive = ({ source, origin, data }: MessageEvent<FrameMessage | null>): void => {
      if (source !== this.#frame.contentWindow || origin !== site.origin) return;
      if (data?.subject === "lti.frameResize") {
        this.#contentHeight = data.height;
        this.#resize();
        this.#passTheme();
      } else if (data?.subject === "topiclab.result") {
        const init = { detail: data.result, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent("result", init));
      }
    };
  }

  // Each pasted snippet loads the script again.
  if (!customElements.get("topiclab-cell")) customElements.define("topiclab-cell", CellElement);
}
