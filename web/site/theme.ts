// Runs before the first paint. Styles and canvases read the theme from <html data-theme>.
import { readStored, writeStored } from "./storage.ts";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen = readStored("theme");

function apply(): void {
  root.dataset.theme = chosen ?? (systemIsDark.matches ? "dark" : "light");
}

apply();
systemIsDark.addEventListener("change", apply);
// An embedded figure takes the theme of the page around it.
addEventListener("theme", (event) => {
  chosen = (event as CustomEvent<string | null>).detail;
  apply();
});
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".theme-switch"))) return;
  chosen = root.dataset.theme === "dark" ? "light" : "dark";
  writeStored("theme", chosen);
  apply();
});
