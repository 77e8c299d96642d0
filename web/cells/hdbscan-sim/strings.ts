import english from "../../site/strings/en/hdbscan-sim.json" with { type: "json" };
import { translator } from "../../site/text/translator.ts";

export const t = translator("hdbscan-sim", english);
