import english from "../site/strings/en/embed.json" with { type: "json" };
import { translator } from "../site/text/translator.ts";

export const t = translator("embed", english);
