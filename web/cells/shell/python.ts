/** Python source. Only the `python` tag makes it, so a reader's text can never become code. */
class Code {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Code };

export type Literal =
  | string
  | number
  | boolean
  | null
  | Code
  | Int32Array
  | Float32Array
  | readonly Literal[]
  | { readonly [key: string]: Literal };

function numberLiteral(value: number): string {
  if (Number.isNaN(value)) return 'float("nan")';
  return Number.isFinite(value) ? String(value) : `float("${value < 0 ? "-" : ""}inf")`;
}

function bracket(open: string, items: string[], close: string): string {
  const line = items.join(", ");
  if (line.length <= 72 && !line.includes("\n")) return open + line + close;
  const short = items.every((item) => item.length < 20);
  const lines = short ? packLines(items) : items.map((item) => `${item},`);
  return `${open}\n${lines.join("\n").replace(/^/gm, "    ")}\n${close}`;
}

function packLines(items: string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + item.length > 80) lines.push(`${item},`);
    else lines[lines.length - 1] = `${last} ${item},`;
  }
  return lines;
}

function literal(value: Literal): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return numberLiteral(value);
  // Every escape that JSON writes means the same in Python.
  if (typeof value === "string") {
    return JSON.stringify(value).replace(
      /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
      (hidden) => `\\u${hidden.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  }
  if (value instanceof Code) return value.toString();
  if (Symbol.iterator in value) return bracket("[", [...value].map(literal), "]");
  const entries = Object.entries(value).map(([key, item]) => `${literal(key)}: ${literal(item)}`);
  return bracket("{", entries, "}");
}

/**
 * A tag for Python source. Values become Python literals; the results of other `python` tags are
 * inserted as code. Backslashes stay as written, and the common indentation is removed.
 */
export function python(parts: TemplateStringsArray, ...values: Literal[]): Code {
  const margin = /^\n( *)/.exec(parts.raw[0] ?? "")?.[1] ?? "";
  let source = "";
  parts.raw.forEach((part, index) => {
    source += part.replaceAll(`\n${margin}`, "\n");
    const value = values[index];
    if (value === undefined) return;
    const indent = /^ */.exec(source.slice(source.lastIndexOf("\n") + 1))?.[0] ?? "";
    source += literal(value).replaceAll("\n", `\n${indent}`);
  });
  return new Code(source.replace(/\n( *\n){3,}/g, "\n\n").trim());
}
