import english from "../strings/en/instructor.json" with { type: "json" };
import { translator } from "../text/translator.ts";

export const t = translator("instructor", english);
