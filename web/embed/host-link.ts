/** The frame's side of the messages: its height and results go out, and the theme comes in. */
import type { CellResult } from "../cells/shell/live-cell.ts";
import type { ParamTable } from "../cells/shell/params.ts";
import { asTheme, type FrameMessage, type HostMessage } from "./protocol.ts";

// Any page may hold the frame, so nothing private goes in a message.
function tellHost(message: FrameMessage): void {
  if (parent !== window) parent.postMessage(message, "*");
}

export function showTheme(theme: unknown): void {
  dispatchEvent(new CustomEvent("theme", { detail: asTheme(theme) }));
}

export function linkToHost(): void {
  const root = document.documentElement;
  new ResizeObserver(() => {
    // A figure grows when its scroll bar goes, and without room for that the bar would stay.
    const scrollBar = innerWidth - root.clientWidth;
    const height = Math.ceil(root.getBoundingClientRect().height) + scrollBar;
    tellHost({ subject: "lti.frameResize", height });
  }).observe(root);
  addEventListener("message", ({ source, data }: MessageEvent<Partial<HostMessage> | null>) => {
    if (source === parent && data?.subject === "topiclab.theme") showTheme(data.theme);
  });
}

/** What the reader has typed or drawn stays in the frame. */
export function reportResult({ cell, settings, values }: CellResult, table: ParamTable): void {
  const shareable = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(record).filter(([key]) => !["text", "state"].includes(table[key]?.kind ?? "")),
    );
  const result = { cell, settings: shareable(settings), values: shareable(values) };
  tellHost({ subject: "topiclab.result", result });
}
