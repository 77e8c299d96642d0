import strings from "../../site/strings/en/junk-topics.json" with { type: "json" };
import { translator } from "../shell/index.ts";

export const t = translator("junk-topics", strings);
