/** No model is downloaded until the reader has seen its size and clicked. One click serves a page. */
import { html, type TemplateResult } from "lit";
import { InputError, type Engine, type ModelOptions } from "topiclab";
import { modelSource } from "./shared-engine.ts";
import { t } from "./strings.ts";

export interface Gate {
  model: string;
  bytes: number;
  agree: () => void;
}

const agreements = new Map<string, { given: boolean; waiting: (() => void)[] }>();

/** Resolves once the model may be loaded. `onGate` must show the gate; without it, this throws. */
export async function modelConsent(
  engine: Engine,
  options: ModelOptions,
  onGate?: (gate: Gate) => void,
): Promise<void> {
  const { encoder, downloadBytes } = await engine.encoderInfo(options);
  const agreement = agreements.get(encoder) ?? { given: false, waiting: [] };
  agreements.set(encoder, agreement);
  if (downloadBytes === 0 || agreement.given) return;
  if (!onGate) throw new InputError(t("error.model"));
  const agree = (): void => {
    agreement.given = true;
    for (const resume of agreement.waiting.splice(0)) resume();
  };
  await new Promise<void>((resume) => {
    agreement.waiting.push(resume);
    onGate({ model: modelName(encoder), bytes: downloadBytes, agree });
  });
}

/** The model in an encoder's identity, such as a corpus's `encoder`. */
export function modelName(encoder: string): string {
  return encoder.split("@")[0] ?? encoder;
}

export function modelGate({ model, bytes, agree }: Gate): TemplateResult {
  const source = modelSource();
  const host = source === undefined ? "huggingface.co" : new URL(source).host;
  const megabytes = Math.ceil(bytes / 1e6);
  return html`<div class="notice model-gate" role="status">
    <p>${t("gate", { model, megabytes, host })}</p>
    <button type="button" class="primary" @click=${agree}>${t("gate.agree", { megabytes })}</button>
  </div>`;
}
