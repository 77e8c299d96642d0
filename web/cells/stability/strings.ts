import strings from "../../site/strings/en/stability.json" with { type: "json" };
import { translator } from "../shell/index.ts";

export const t = translator("stability", strings);
