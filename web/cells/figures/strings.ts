import english from "../../site/strings/en/figures.json" with { type: "json" };
import { translator } from "../../site/text/translator.ts";

export const t = translator("figures", english);
