import english from "../../site/strings/en/excess-of-mass.json" with { type: "json" };
import { translator } from "../../site/text/translator.ts";

export const t = translator("excess-of-mass", english);
