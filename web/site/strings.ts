import english from "./strings/en/site.json" with { type: "json" };
import { translator } from "./text/translator.ts";

export const t = translator("site", english);
