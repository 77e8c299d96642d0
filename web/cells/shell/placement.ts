import { readEdits, writeEdits } from "./address.ts";
import { corpusDefaults } from "./corpora.ts";
import type { Params, ParamTable, Settings } from "./params.ts";
import { parseQuery, readSettings, toSettings } from "./settings.ts";

/** How a page has set up one cell, as the attributes of its element say, and the reader's edits. */
export class Placement {
  readonly #element: HTMLElement;
  readonly #table: ParamTable;
  /** Edits of a cell that does not keep them in the page's address. */
  #private: Settings = {};

  constructor(element: HTMLElement, table: ParamTable) {
    this.#element = element;
    this.#table = table;
  }

  /** What the cell starts from, and returns to on reset. */
  get start(): Settings {
    const given = parseQuery(this.#element.getAttribute("settings") ?? "");
    return { ...corpusDefaults(this.#table), ...given };
  }

  get inAddress(): boolean {
    return !this.#element.hasAttribute("detached");
  }

  isHidden(name: string): boolean {
    return this.#lists("hide", name) || this.#lists("hide", "all");
  }

  isLocked(name: string): boolean {
    return this.#lists("lock", name) || this.#lists("lock", "all");
  }

  read(): { params: Params; problems: string[] } {
    const all = this.inAddress ? readEdits() : this.#private;
    const edits = this.#editable().flatMap((name): [string, string][] => {
      const text = all[this.#key(name)];
      return text === undefined ? [] : [[name, text]];
    });
    return readSettings(this.#table, { ...this.start, ...Object.fromEntries(edits) });
  }

  /** Keeps only what differs from the start, so that links stay short. */
  write(settings: Settings): void {
    const start = toSettings(readSettings(this.#table, this.start).params);
    const names = this.#editable().filter((name) => name in settings);
    if (!this.inAddress) {
      for (const name of names) this.#private[this.#key(name)] = settings[name] ?? "";
      return;
    }
    const changed = names.map((name): [string, string | undefined] => [
      this.#key(name),
      settings[name] === start[name] ? undefined : settings[name],
    ]);
    writeEdits(Object.fromEntries(changed));
  }

  reset(): void {
    this.write(toSettings(readSettings(this.#table, this.start).params));
  }

  #editable(): string[] {
    return Object.keys(this.#table).filter((name) => !this.isLocked(name));
  }

  /** Shared parameters have one value for the whole page. */
  #key(name: string): string {
    const shared = this.#lists("share", name) || this.#lists("share", "all");
    return shared ? name : `${this.#element.id}.${name}`;
  }

  #lists(attribute: string, name: string): boolean {
    return this.#element.getAttribute(attribute)?.split(",").includes(name) ?? false;
  }
}
