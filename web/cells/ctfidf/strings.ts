import strings from "../../site/strings/en/ctfidf.json" with { type: "json" };
import { translator } from "../shell/index.ts";

export const t = translator("ctfidf", strings);
