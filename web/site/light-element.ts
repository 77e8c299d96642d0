import { LitElement } from "lit";

/** An element without a shadow root, so that the site's styles, printing and search reach into it. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
