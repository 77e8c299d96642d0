export type { Engine } from "./engine.ts";
export { EngineCrash, InputError } from "./errors.ts";
export type * from "./types.ts";
