/** Lines of the form `::cell clusters minClusterSize=15`, and `::name` for the other inserts. */
import type { MarkdownIt } from "markdown-it";
import type { PageContext } from "./context.ts";
import { markup, type Markup } from "./markup.ts";

function readPairs(text: string): Record<string, string> {
  const pair = /(\w+)=(?:"([^"]*)"|(\S+))/g;
  const rest = text.replace(pair, "").trim();
  if (rest) throw new Error(`"${rest}" is not a setting of the form name=value.`);
  return Object.fromEntries(
    [...text.matchAll(pair)].map(([, name = "", quoted, bare = ""]) => [name, quoted ?? bare]),
  );
}

function cellElement(line: string, context: PageContext): Markup {
  const [, cell = "", pairs = ""] = /^(\S*)(.*)$/.exec(line) ?? [];
  const { as: name = cell, lock = "", hide = "", ...settings } = readPairs(pairs);
  if (!context.cellIds.includes(cell)) throw new Error(`There is no cell "${cell}".`);
  if (context.figures.has(name)) throw new Error(`Name the second "${name}" with as=NAME.`);
  context.figures.set(name, { cell, settings });
  const share = ["corpus", ...context.page.share].join(",");
  const query = new URLSearchParams(settings).toString();
  return markup`<live-cell id="${name}" cell="${cell}" settings="${query}" lock="${lock}" hide="${hide}" share="${share}"></live-cell>\n`;
}

export function directives(md: MarkdownIt): void {
  md.block.ruler.before("paragraph", "directive", (state, line) => {
    const [, name, rest = ""] =
      /^::([a-z-]+) *(.*)$/.exec(state.getLines(line, line + 1, 0, false)) ?? [];
    if (name === undefined) return false;
    // Made while parsing, so that every figure is known before any sentence quotes it.
    const context = state.env as unknown as PageContext;
    const content = name === "cell" ? cellElement(rest, context) : context.inserts[name]?.();
    if (!content) throw new Error(`There is no insert "::${name}".`);
    state.push("html_block", "", 0).content = content.source;
    state.line = line + 1;
    return true;
  });
}
