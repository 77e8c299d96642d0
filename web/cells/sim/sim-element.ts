import type { Surface } from "../../../build/wasm/sim.mjs";
import { LightElement } from "../../site/light-element.ts";
import type { Simulators } from "./module.ts";
import { Pointer } from "./pointer.ts";
import { readTheme } from "./theme.ts";

/**
 * The page's side of a Dear ImGui surface. A subclass renders `canvas`, and over it one element with
 * `data-panel` for each panel; CSS lays them out. A frame is drawn only when something has changed.
 */
export abstract class SimElement<
  Figure extends { simulators: Simulators },
  Simulator extends Surface,
> extends LightElement {
  static override properties = { figure: { attribute: false } };
  declare figure: Figure;
  protected readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "sim-canvas",
    ariaHidden: "true",
  });
  /** There is no WebGL, or its context is lost: render still charts instead. */
  protected still = false;

  #simulator: Simulator | undefined;
  #shown: Figure | undefined;
  #theme: ReturnType<typeof readTheme> | undefined;
  #frameRequested = false;
  #densityWatch: MediaQueryList | undefined;
  readonly #pointer = new Pointer(this, (urgent) => {
    if (urgent) this.#draw();
    else this.#requestFrame();
  });
  readonly #resizes = new ResizeObserver(() => {
    this.#requestFrame();
  });
  readonly #themeChanges = new MutationObserver(() => {
    this.#theme = undefined;
    this.#requestFrame();
  });

  protected abstract create(): Simulator;
  /** Hands the figure to the simulator. `previous` is the one that it has. */
  protected abstract show(simulator: Simulator, previous: Figure | undefined): void;
  /** Acts on what the pointer did in the frame just drawn. */
  protected abstract afterFrame(simulator: Simulator): void;

  constructor() {
    super();
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to restore it when it can.
      event.preventDefault();
      this.#close();
      this.#setStill(true);
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#setStill(false);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#themeChanges.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    this.#watchDensity();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#themeChanges.disconnect();
    this.#densityWatch?.removeEventListener("change", this.#watchDensity);
    this.#close();
  }

  protected override updated(): void {
    if (this.figure !== this.#shown) this.#requestFrame();
  }

  /** Moving a window to another screen changes its pixel density and no size. */
  readonly #watchDensity = (): void => {
    this.#densityWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#densityWatch.addEventListener("change", this.#watchDensity, { once: true });
    this.#requestFrame();
  };

  #setStill(still: boolean): void {
    this.canvas.hidden = this.still = still;
    this.requestUpdate();
  }

  #open(): Simulator | undefined {
    const { module, font } = this.figure.simulators;
    const simulator = this.create();
    // Emscripten would look a selector up in the document, which misses shadow roots.
    Object.assign(module.specialHTMLTargets as object, { "!surface": this.canvas });
    if (simulator.open("!surface", font)) return simulator;
    simulator.delete();
    this.#setStill(true);
    return undefined;
  }

  #close(): void {
    this.#simulator?.delete();
    this.#simulator = this.#shown = undefined;
  }

  #requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.#draw();
    });
  }

  #draw(): void {
    const { left, top, width, height } = this.getBoundingClientRect();
    if (this.still || width === 0 || !this.hasUpdated) return;
    const simulator = (this.#simulator ??= this.#open());
    if (!simulator) return;
    if (this.figure !== this.#shown) this.show(simulator, this.#shown);
    this.#shown = this.figure;

    // The canvas is sized in whole device pixels, so that the browser does not resample it.
    const pixelRatio = Math.min(devicePixelRatio, 3);
    const pixels = { width: Math.ceil(width * pixelRatio), height: Math.ceil(height * pixelRatio) };
    const size = { width: pixels.width / pixelRatio, height: pixels.height / pixelRatio };
    if (pixels.width !== this.canvas.width || pixels.height !== this.canvas.height) {
      Object.assign(this.canvas, pixels);
    }
    Object.assign(this.canvas.style, { width: `${size.width}px`, height: `${size.height}px` });
    const panels = [...this.querySelectorAll("[data-panel]")].flatMap((panel) => {
      const box = panel.getBoundingClientRect();
      return [box.left - left, box.top - top, box.width, box.height];
    });
    const { place, pressed, byKeyboard } = this.#pointer;
    simulator.draw({
      ...size,
      pixelRatio,
      panels: Float32Array.from(panels),
      pointerX: place?.x ?? -1,
      pointerY: place?.y ?? -1,
      pressed,
      drawsPointer: byKeyboard,
      theme: (this.#theme ??= readTheme(this)),
    });
    if (simulator.unsettled()) this.#requestFrame();
    this.afterFrame(simulator);
  }
}
