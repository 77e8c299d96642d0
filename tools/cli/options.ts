import { type Command, InvalidArgumentError } from "commander";
import type { EngineOptions } from "topiclab";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export type EngineFlags = Pick<EngineOptions, "threads" | "modelSource">;

export function addEngineFlags(command: Command): Command {
  return command
    .option("--threads <count>", "threads to use; results do not depend on it", wholeNumber)
    .option("--model-source <place>", "a folder or mirror to load the model from");
}

export function engineOptions({ threads, modelSource }: EngineFlags): EngineOptions {
  return { threads, modelSource };
}
