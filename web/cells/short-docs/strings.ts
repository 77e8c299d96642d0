import strings from "../../site/strings/en/short-docs.json" with { type: "json" };
import { translator } from "../shell/index.ts";

export const t = translator("short-docs", strings);
