import english from "../../site/strings/en/neighbors.json" with { type: "json" };
import { translator } from "../shell/index.ts";

export const t = translator("neighbors", english);
