/** The script of every page that names no other. */
import { defineLiveCell } from "../cells/shell/live-cell.ts";
import { openSite } from "./config.ts";
import { startLiveProse } from "./lesson/live-prose.ts";
import { startPrinting } from "./lesson/printing.ts";

await openSite();
defineLiveCell();
startLiveProse();
// The first figure is ready by the time the reader reaches it; the others wait until they are near.
void document.querySelector("live-cell")?.start();

const printButton = document.querySelector<HTMLButtonElement>(".print-lesson");
if (printButton) startPrinting(printButton);

const handIn = document.querySelector<HTMLElement>(".hand-in");
if (handIn) (await import("./lesson/questions.ts")).startQuestions(handIn);
