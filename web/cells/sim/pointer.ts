/**
 * One pointer for mouse, touch and keyboard over the `[data-panel]` elements of a surface. A finger
 * scrolls the page unless the panel has `data-grabs`; it presses by a tap or by a sideways drag.
 */
export class Pointer {
  /** From the surface's corner, or nothing when it is elsewhere. */
  place: { x: number; y: number } | undefined;
  pressed = false;
  byKeyboard = false;
  readonly #surface: HTMLElement;
  readonly #onChange: (urgent: boolean) => void;
  #touchedAt: number | undefined;

  /** A press or a release is urgent: it needs a frame of its own, or a quick click would be lost. */
  constructor(surface: HTMLElement, onChange: (urgent: boolean) => void) {
    this.#surface = surface;
    this.#onChange = onChange;
    surface.addEventListener("pointerdown", this.#down);
    surface.addEventListener("pointermove", this.#move);
    surface.addEventListener("pointerup", this.#up);
    surface.addEventListener("pointercancel", this.#leave);
    surface.addEventListener("focusout", () => {
      if (!this.pressed || this.byKeyboard) this.#leave();
    });
    surface.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") this.#leave();
    });
    surface.addEventListener("keydown", this.#key);
    surface.addEventListener("keyup", ({ key }) => {
      if (key === "Shift" && this.byKeyboard) this.#press(false);
    });
  }

  #goTo({ clientX, clientY }: { clientX: number; clientY: number }, byKeyboard = false): void {
    const { left, top } = this.#surface.getBoundingClientRect();
    this.place = { x: clientX - left, y: clientY - top };
    this.byKeyboard = byKeyboard;
    this.#onChange(false);
  }

  #press(pressed: boolean): void {
    if (pressed === this.pressed) return;
    // The end of a drag counts too.
    if (!pressed) this.#onChange(true);
    this.pressed = pressed;
    this.#onChange(true);
  }

  readonly #down = (event: PointerEvent): void => {
    const panel = panelOf(event);
    if (!panel || !event.isPrimary || event.button !== 0) return;
    panel.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch" && !panel.hasAttribute("data-grabs")) {
      this.#touchedAt = event.clientX;
      return;
    }
    this.#goTo(event);
    this.#press(true);
  };

  readonly #move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    if (this.#touchedAt === undefined) this.#goTo(event);
    else if (Math.abs(event.clientX - this.#touchedAt) > 12) this.#commitTouch(event);
  };

  #commitTouch(event: PointerEvent): void {
    this.#touchedAt = undefined;
    this.#goTo(event);
    this.#press(true);
  }

  readonly #up = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    if (this.#touchedAt !== undefined) this.#commitTouch(event);
    this.#press(false);
    // A finger cannot hover, so on a panel that is there to be read it stays where it lifted.
    if (event.pointerType === "touch" && !panelOf(event)?.hasAttribute("data-keeps")) this.#leave();
  };

  readonly #leave = (): void => {
    this.#press(false);
    this.#touchedAt = this.place = undefined;
    this.byKeyboard = false;
    this.#onChange(false);
  };

  readonly #key = (event: KeyboardEvent): void => {
    const panel = panelOf(event);
    const arrow = arrows[event.key];
    const clicks = event.key === "Enter" || event.key === " ";
    if (!panel || !(arrow || clicks) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const box = panel.getBoundingClientRect();
    const origin = this.#surface.getBoundingClientRect();
    const from =
      this.place && this.byKeyboard
        ? { clientX: origin.left + this.place.x, clientY: origin.top + this.place.y }
        : { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
    this.#goTo(from, true);
    this.#press(clicks || event.shiftKey);
    if (!arrow) {
      this.#press(false);
      return;
    }
    const clientX = Math.max(box.left + 1, Math.min(box.right - 1, from.clientX + arrow.x));
    const clientY = Math.max(box.top + 1, Math.min(box.bottom - 1, from.clientY + arrow.y));
    this.#goTo({ clientX, clientY }, true);
  };
}

const stride = 6;
const arrows: Partial<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -stride, y: 0 },
  ArrowRight: { x: stride, y: 0 },
  ArrowUp: { x: 0, y: -stride },
  ArrowDown: { x: 0, y: stride },
};

function panelOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest("[data-panel]");
}
