import english from "../../site/strings/en/shell.json" with { type: "json" };
import { translator } from "../../site/text/translator.ts";

export const t = translator("shell", english);
