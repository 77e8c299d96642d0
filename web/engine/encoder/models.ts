import manifest from "../../../assets/models.json";
import { choice, settle, type Given, type Settings } from "../options.ts";

export type ModelName = keyof typeof manifest;
export type Model = (typeof manifest)[ModelName];
export type ModelFile = Model["tokenizer"];

export const modelRules = {
  model: choice(...(Object.keys(manifest) as [ModelName, ...ModelName[]])),
  precision: choice("int8", "float32"),
};
export type ModelOptions = Given<typeof modelRules>;
export type ModelChoice = Settings<typeof modelRules>;

/** Raise this with any change that moves a vector's bits: stored vectors are keyed on it. */
const arithmeticVersion = 1;

export function modelOf(chosen: ModelChoice): Model {
  return manifest[chosen.model];
}

export function filesOf(chosen: ModelChoice): [tokenizer: ModelFile, weights: ModelFile] {
  const { tokenizer, weights } = modelOf(chosen);
  return [tokenizer, weights[chosen.precision]];
}

/** Names the weights and the arithmetic. Vectors with one identity may be compared or mixed. */
export function encoderIdentity(options: ModelOptions = {}): string {
  const chosen = settle(modelRules, options);
  const revision = modelOf(chosen).revision.slice(0, 7);
  return `${chosen.model}@${revision}/${chosen.precision}/v${arithmeticVersion}`;
}

/** Where a file lies in a mirror or a local folder. */
export function mirrorPath(model: Model, file: ModelFile): string {
  return `${model.repository}/${file.path}`;
}

export function addressOf(model: Model, file: ModelFile, mirror: string | undefined): URL {
  return mirror === undefined
    ? new URL(`https://huggingface.co/${model.repository}/resolve/${model.revision}/${file.path}`)
    : new URL(mirrorPath(model, file), mirror.replace(/\/?$/, "/"));
}
