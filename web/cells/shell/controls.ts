/** The controls that a parameter table stands for. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { site } from "../../site/config.ts";
import { formatNumber } from "../../site/text/format.ts";
import type { Cell } from "./cell.ts";
import { cellString, choiceLabel, paramLabel } from "./labels.ts";
import type { Param, Params } from "./params.ts";
import { t } from "./strings.ts";

export interface ControlsOptions {
  /** Starts every element id, so it must be unique on the page. */
  id: string;
  cell: Cell;
  params: Params;
  isLocked: (name: string) => boolean;
  isHidden: (name: string) => boolean;
  /** Gets the value as text, unchecked. */
  onEdit: (name: string, text: string) => void;
}

interface Field {
  id: string;
  label: string;
  value: unknown;
  disabled: boolean;
  edit: (text: string) => void;
  labelOf: (choice: string) => string;
}

type Kind<Name> = Param & { kind: Name };

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function editWith(field: Field, convert = (text: string) => text): (event: Event) => void {
  return (event) => {
    field.edit(convert(valueOf(event)));
  };
}

const labelFor = (field: Field): TemplateResult =>
  html`<label id="${field.id}-label" for=${field.id}>${field.label}</label>`;

function numberBox(field: Field, step: number | "any"): TemplateResult {
  const edit = (event: Event): void => {
    field.edit(valueOf(event));
    // A refused number gives way to the one in use; an accepted one comes back with the next render.
    (event.target as HTMLInputElement).value = String(field.value);
  };
  return html`<input
    id=${field.id}
    type="number"
    step=${step}
    .value=${String(field.value)}
    ?disabled=${field.disabled}
    @change=${edit}
  />`;
}

function rangeInput(
  field: Field,
  { min, max, step }: { min: number; max: number; step: number },
  position: number,
  convert?: (text: string) => string,
): TemplateResult {
  return html`<input
    type="range"
    min=${min}
    max=${max}
    step=${step}
    aria-labelledby="${field.id}-label"
    aria-valuetext=${formatNumber(Number(field.value))}
    .value=${live(String(position))}
    ?disabled=${field.disabled}
    @input=${editWith(field, convert)}
  />`;
}

function slider(field: Field, param: Kind<"integer" | "real">): TemplateResult {
  return html`${labelFor(field)} ${numberBox(field, param.kind === "real" ? "any" : 1)}
  ${rangeInput(field, param, Number(field.value))}`;
}

function stepSlider(field: Field, { values }: Kind<"steps">): TemplateResult {
  const value = Number(field.value);
  const named = field.labelOf(String(value));
  const positions = { min: 0, max: values.length - 1, step: 1 };
  return html`<span class="control-label" id="${field.id}-label">${field.label}</span>
    <span class="control-value">${named === String(value) ? formatNumber(value) : named}</span>
    ${rangeInput(field, positions, values.indexOf(value), (at) => String(values[Number(at)]))}`;
}

export function menu(field: Field, values: readonly string[]): TemplateResult {
  return html`${labelFor(field)}
    <select id=${field.id} ?disabled=${field.disabled} @change=${editWith(field)}>
      ${values.map(
        (value) =>
          html`<option value=${value} .selected=${live(value === field.value)}>
            ${field.labelOf(value)}
          </option>`,
      )}
    </select>`;
}

function choices(field: Field, { values }: Kind<"choice">): TemplateResult {
  const fitsOneLine = values.map(field.labelOf).join("    ").length <= 38;
  if (!fitsOneLine) return menu(field, values);
  return html`<span class="control-label" id="${field.id}-label">${field.label}</span>
    <div class="segments" role="radiogroup" aria-labelledby="${field.id}-label">
      ${values.map(
        (value) =>
          html`<label>
            <input
              type="radio"
              name=${field.id}
              value=${value}
              .checked=${live(value === field.value)}
              ?disabled=${field.disabled}
              @change=${editWith(field)}
            />${field.labelOf(value)}
          </label>`,
      )}
    </div>`;
}

function toggle(field: Field): TemplateResult {
  return html`<label class="toggle">
    <input
      type="checkbox"
      role="switch"
      .checked=${live(field.value === true)}
      ?disabled=${field.disabled}
      @change=${editWith(field, () => String(field.value !== true))}
    />${field.label}
  </label>`;
}

function seedBox(field: Field): TemplateResult {
  const next = editWith(field, () => String(Number(field.value) + 1));
  return html`${labelFor(field)}
    <div class="control-row">
      ${numberBox(field, 1)}
      <button type="button" ?disabled=${field.disabled} @click=${next}>${t("nextSeed")}</button>
    </div>`;
}

function textBox(field: Field, { lines, maxLength }: Kind<"text">): TemplateResult {
  return html`${labelFor(field)}
    <textarea
      id=${field.id}
      rows=${lines}
      maxlength=${maxLength}
      spellcheck="false"
      .value=${live(String(field.value))}
      ?disabled=${field.disabled}
      @input=${editWith(field, (text) => (lines > 1 ? text : text.replaceAll("\n", " ")))}
    ></textarea>`;
}

function corpusMenu(field: Field): TemplateResult {
  const current = String(field.value);
  const titles = new Map(site.corpora.map(({ id, title }) => [id, title]));
  const isPack = !titles.has(current);
  const labelOf = (id: string): string => titles.get(id) ?? t("pack");
  return html`${menu({ ...field, labelOf }, [...titles.keys(), ...(isPack ? [current] : [])])}
    <input
      type="text"
      inputmode="url"
      aria-label=${t("packAddress")}
      placeholder=${t("packAddress")}
      .value=${isPack ? current : ""}
      ?disabled=${field.disabled}
      @change=${editWith(field, (text) => text.trim() || site.defaultCorpus)}
    />`;
}

function inputs(field: Field, param: Param): TemplateResult | typeof nothing {
  switch (param.kind) {
    case "integer":
    case "real":
      return slider(field, param);
    case "steps":
      return stepSlider(field, param);
    case "choice":
      return choices(field, param);
    case "flag":
      return toggle(field);
    case "seed":
      return seedBox(field);
    case "text":
      return textBox(field, param);
    case "corpus":
      return corpusMenu(field);
    case "state":
      return nothing;
  }
}

function control(options: ControlsOptions, name: string, param: Param): TemplateResult {
  const { cell, params } = options;
  const applies = Object.entries(param.when ?? {}).every(([other, values]) =>
    values.some((value) => value === params[other]),
  );
  const help = cellString(cell, `param.${name}.help`);
  const field: Field = {
    id: `${options.id}-${name}`,
    label: paramLabel(cell, name),
    value: params[name],
    disabled: options.isLocked(name),
    labelOf: (value) => choiceLabel(cell, name, value),
    edit: (text) => {
      options.onEdit(name, text);
    },
  };
  return html`<div class="control control-${param.kind}" data-param=${name} ?hidden=${!applies}>
    ${inputs(field, param)} ${help ? html`<p class="control-help">${help}</p>` : nothing}
  </div>`;
}

export function controls(options: ControlsOptions): TemplateResult {
  const shown = Object.entries(options.cell.params).filter(
    ([name, param]) => param.control !== false && !options.isHidden(name),
  );
  const group = (advanced: boolean): TemplateResult[] =>
    shown
      .filter(([, param]) => Boolean(param.advanced) === advanced)
      .map(([name, param]) => control(options, name, param));
  const [basic, advanced] = [group(false), group(true)];
  return html`<div class="cell-controls" ?hidden=${shown.length === 0}>
    <div class="controls" ?hidden=${basic.length === 0}>${basic}</div>
    <details ?hidden=${advanced.length === 0}>
      <summary>${t("moreSettings")}</summary>
      <div class="controls">${advanced}</div>
    </details>
  </div>`;
}
