/** The form that sets a cell up for another site. Its state is in the address, as a frame's is. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { onEdits, readEdits, writeEdits } from "../cells/shell/address.ts";
import type { Cell } from "../cells/shell/cell.ts";
import { controls, menu } from "../cells/shell/controls.ts";
import { corpusDefaults } from "../cells/shell/corpora.ts";
import { paramLabel } from "../cells/shell/labels.ts";
import type { Settings } from "../cells/shell/params.ts";
import { readSettings, toSettings } from "../cells/shell/settings.ts";
import { site } from "../site/config.ts";
import { LightElement } from "../site/light-element.ts";
import { fitOptions, readOptions, toQuery, type FrameOptions } from "./options.ts";
import "./snippet-box.ts";
import { t } from "./strings.ts";

const firstCell = "clusters";

function withoutDefaults({ params }: Cell, settings: Settings): Settings {
  const defaults = toSettings(readSettings(params, corpusDefaults(params)).params);
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([name, text]) => Object.hasOwn(defaults, name) && text !== defaults[name],
    ),
  );
}

function choose(
  [id, label]: [id: string, label: string],
  value: string,
  labels: Record<string, string>,
  edit: (value: string) => void,
): TemplateResult {
  const labelOf = (choice: string): string => labels[choice] ?? choice;
  const field = { id: `snippet-${id}`, label, value, disabled: false, edit, labelOf };
  return html`<div class="control">${menu(field, Object.keys(labels))}</div>`;
}

export class SnippetBuilder extends LightElement {
  readonly #cells: Map<string, Cell>;

  constructor(cells: Map<string, Cell>) {
    super();
    this.#cells = cells;
    onEdits(() => this.requestUpdate());
  }

  #write(options: FrameOptions): void {
    const cleared = Object.keys(readEdits()).map((key): [string, undefined] => [key, undefined]);
    writeEdits({ ...Object.fromEntries(cleared), ...toQuery(options) });
  }

  #appearance(options: FrameOptions): TemplateResult {
    const titles = [...this.#cells]
      .map(([id, { strings }]): [string, string] => [id, strings.find("title") ?? id])
      .sort(([, a], [, b]) => a.localeCompare(b));
    const languages = site.languages.map((code): [string, string] => [
      code === "en" ? "" : code,
      new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
    ]);
    const themes = { "": t("theme.auto"), light: t("theme.light"), dark: t("theme.dark") };
    return html`<div class="controls">
      ${choose(["cell", t("cell")], options.cell, Object.fromEntries(titles), (cell) =>
        this.#write({ ...options, cell, settings: {}, lock: [], hide: [] }),
      )}
      ${choose(["lang", t("language")], options.lang, Object.fromEntries(languages), (lang) =>
        this.#write({ ...options, lang }),
      )}
      ${choose(["theme", t("theme")], options.theme, themes, (theme) =>
        this.#write({ ...options, theme }),
      )}
    </div>`;
  }

  #access(cell: Cell, options: FrameOptions): TemplateResult {
    const names = Object.keys(cell.params);
    const box = (list: "lock" | "hide", name: string): TemplateResult => {
      const listed = options[list].includes("all") ? names : options[list];
      const toggled = names.filter((other) => listed.includes(other) !== (other === name));
      return html`<input
        type="checkbox"
        aria-label=${t(`${list}.one`, { name: paramLabel(cell, name) })}
        .checked=${live(listed.includes(name))}
        @change=${() => this.#write({ ...options, [list]: toggled })}
      />`;
    };
    const rows = Object.entries(cell.params).map(
      ([name, { control }]) =>
        html`<tr>
          <th scope="row">${paramLabel(cell, name)}</th>
          <td>${box("lock", name)}</td>
          <td>${control === false ? nothing : box("hide", name)}</td>
        </tr>`,
    );
    return html`<table class="data">
      <thead>
        <tr>
          <th scope="col">${t("setting")}</th>
          <th scope="col">${t("lock")}</th>
          <th scope="col">${t("hide")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }

  override render(): TemplateResult | typeof nothing {
    const given = readOptions(readEdits());
    if (!this.#cells.has(given.cell)) given.cell = firstCell;
    const cell = this.#cells.get(given.cell);
    if (!cell) return nothing;
    const fitted = fitOptions(given, cell.params);
    const options = { ...fitted.options, settings: withoutDefaults(cell, fitted.options.settings) };
    const starting = { ...corpusDefaults(cell.params), ...options.settings };
    const { params, problems } = readSettings(cell.params, starting);
    const drawn = Object.values(cell.params).some(({ control }) => control === false);
    return html`<div class="builder-form">
        <h2>${t("step.cell")}</h2>
        ${this.#appearance(options)}
        <h2>${t("step.values")}</h2>
        ${controls({
          id: "starting",
          cell,
          params,
          isLocked: () => false,
          isHidden: () => false,
          onEdit: (name, text) => {
            const settings = withoutDefaults(cell, { ...options.settings, [name]: text });
            this.#write({ ...options, settings });
          },
        })}
        ${drawn ? html`<p class="control-help">${t("drawn")}</p>` : nothing}
        <h2>${t("step.access")}</h2>
        ${this.#access(cell, options)}
      </div>
      <snippet-box
        .options=${options}
        .cellTitle=${cell.strings.find("title") ?? options.cell}
        .problems=${[...fitted.problems, ...problems]}
      ></snippet-box>`;
  }
}

customElements.define("snippet-builder", SnippetBuilder);
