/** The messages between a frame and the page around it. */
import type { CellResult } from "../cells/shell/live-cell.ts";

export type Theme = "light" | "dark";

export function asTheme(value: unknown): Theme | undefined {
  return value === "light" || value === "dark" ? value : undefined;
}

export type FrameMessage =
  // Canvas resizes any frame that sends this one.
  | { subject: "lti.frameResize"; height: number }
  | { subject: "topiclab.result"; result: CellResult };

export interface HostMessage {
  subject: "topiclab.theme";
  theme: Theme;
}
