import { ReactiveElement } from "lit";

/** An element that draws itself whenever its `figure` or its width changes. */
export abstract class SizedElement<Figure> extends ReactiveElement {
  static override properties = { figure: { attribute: false } };
  declare figure: Figure | undefined;
  #width = 0;
  readonly #observer = new ResizeObserver(() => {
    // Drawing changes the height, which may not happen while sizes are being reported.
    requestAnimationFrame(() => {
      if (this.clientWidth !== this.#width) this.requestUpdate();
    });
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(): void {
    this.#width = this.clientWidth;
    if (this.figure && this.#width > 0) this.draw(this.figure, this.#width);
  }

  protected abstract draw(figure: Figure, width: number): void;
}
