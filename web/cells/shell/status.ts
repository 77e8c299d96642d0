/** What a cell says while it has no new result: progress, the download gate, an error. */
import { html, nothing, type TemplateResult } from "lit";
import type { Progress } from "topiclab";
import type { Cell } from "./cell.ts";
import { cellString } from "./labels.ts";
import { modelGate } from "./models.ts";
import type { Status } from "./runner.ts";
import { t } from "./strings.ts";

export interface StatusActions {
  cancel: () => void;
  retry: () => void;
}

function progressBar(cell: Cell, progress: Progress | undefined, cancel: () => void) {
  const label = cellString(cell, `stage.${progress?.stage ?? ""}`) ?? t("working");
  const bar = progress
    ? html`<progress aria-label=${label} max=${progress.total} value=${progress.done}></progress>`
    : html`<progress aria-label=${label}></progress>`;
  return html`<div class="cell-progress">
    <span>${label}</span>${bar}<button type="button" @click=${cancel}>${t("cancel")}</button>
  </div>`;
}

export function statusLine(
  cell: Cell | undefined,
  status: Status,
  { cancel, retry }: StatusActions,
): TemplateResult | typeof nothing {
  const again = html`<button type="button" @click=${retry}>${t("retry")}</button>`;
  switch (status.state) {
    case "running":
      return cell ? progressBar(cell, status.progress, cancel) : nothing;
    case "gated":
      return modelGate(status.gate);
    case "cancelled":
      return html`<div class="notice" role="status">
        <p>${t("cancelled")}</p>
        ${again}
      </div>`;
    case "error":
      return html`<div class="notice error" role="alert">
        <p>${status.message}</p>
        ${again}
      </div>`;
    default:
      return nothing;
  }
}
