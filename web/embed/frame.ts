/** The script of embed/, the page that shows one cell inside another site's page. */
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { onEdits, pageLink, readEdits } from "../cells/shell/address.ts";
import { defineLiveCell, type CellResult } from "../cells/shell/live-cell.ts";
import { cellIds, loadCell } from "../cells/shell/registry.ts";
import { messageOf } from "../cells/shell/runner.ts";
import { openSite } from "../site/config.ts";
import { formatList } from "../site/text/format.ts";
import { linkToHost, reportResult, showTheme } from "./host-link.ts";
import { fitOptions, readOptions, type FrameOptions } from "./options.ts";
import { t } from "./strings.ts";

const main = document.createElement("main");
const newTab = Object.assign(document.createElement("a"), { target: "_blank" });
let shown = readOptions(readEdits());

function refusal(message: string): TemplateResult {
  return html`<div class="notice error" role="alert"><p>${message}</p></div>`;
}

async function figure(given: FrameOptions): Promise<TemplateResult> {
  if (!given.cell) return refusal(t("error.noCell", { known: formatList(cellIds, "conjunction") }));
  const { params, strings } = await loadCell(given.cell);
  const { options, problems } = fitOptions(given, params);
  if (problems.length > 0) return refusal(problems.join(" "));
  const { cell, settings, lock, hide } = options;
  document.title = strings.find("title") ?? cell;
  main.setAttribute("aria-label", document.title);
  const element = html`<live-cell
    id=${cell}
    cell=${cell}
    settings=${new URLSearchParams(settings).toString()}
    lock=${lock.join()}
    hide=${hide.join()}
    @result=${({ detail }: CustomEvent<CellResult>) => reportResult(detail, params)}
  ></live-cell>`;
  return html`<h1 class="visually-hidden">${document.title}</h1>
    ${parent === window ? nothing : newTab} ${keyed([cell, lock, hide].join("/"), element)}`;
}

async function show(options: FrameOptions): Promise<void> {
  const content = await figure(options).catch((error: unknown) => refusal(messageOf(error)));
  if (options !== shown) return;
  render(content, main);
  // A cell that is already running reads its attributes again.
  main.querySelector("live-cell")?.set({});
}

/** A host changes the options in the fragment, so that the engine keeps what it has computed. */
function followAddress(): void {
  newTab.href = pageLink();
  const options = readOptions(readEdits());
  if (JSON.stringify(options) === JSON.stringify(shown)) return;
  if (options.lang !== shown.lang) location.reload();
  shown = options;
  showTheme(options.theme);
  void show(options);
}

async function start(): Promise<void> {
  await openSite(shown.lang);
  defineLiveCell();
  newTab.className = "new-tab";
  render(html`<span>${t("newTab")}</span>`, newTab);
  await show(shown);
  document.querySelector(".frame-help")?.replaceWith(main);
  onEdits(followAddress);
  followAddress();
}

showTheme(shown.theme);
linkToHost();
// A sandbox that takes the origin away forbids workers. The page's own text then says what to allow.
if (origin !== "null") await start();
