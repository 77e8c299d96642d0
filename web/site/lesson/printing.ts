import type { LiveCell } from "../../cells/shell/live-cell.ts";

function settled(cell: LiveCell): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check(): void {
      if (["idle", "running"].includes(cell.status.state)) return;
      observer.disconnect();
      void cell.updateComplete.then(() => resolve());
    }
    observer.observe(cell, { attributeFilter: ["data-state"] });
    void cell.start().then(check);
  });
}

/** Figures wait until they are near the screen, so a lesson's print button first runs them all. */
export function startPrinting(button: HTMLButtonElement): void {
  const printAll = async (): Promise<void> => {
    button.disabled = true;
    for (const cell of document.querySelectorAll("live-cell")) await settled(cell);
    button.disabled = false;
    requestAnimationFrame(() => print());
  };
  button.addEventListener("click", () => void printAll());
  button.hidden = false;
}
