/** `{{figure.value}}`, `{{if …}} … {{else}} … {{end}}`, and the blocks `::: if` and `::: unless`. */
import type { MarkdownIt, Token } from "markdown-it";
import { figuresIn, splitPath } from "../../../web/site/lesson/condition.ts";
import { figureOf, type PageContext } from "./context.ts";
import { markup, type Markup } from "./markup.ts";

export function conditional(kind: string, condition: string, context: PageContext): Markup {
  const figures = figuresIn(condition);
  for (const name of figures) figureOf(context, name);
  return markup`data-${kind}="${condition}" data-figures="${figures.join(" ")}" hidden`;
}

function liveValue(placeholder: string, context: PageContext): Markup {
  const [figure] = splitPath(placeholder);
  figureOf(context, figure);
  const classes = placeholder.includes("|") ? "live word" : "live";
  return markup`<span class="${classes}" data-live="${placeholder}" data-figures="${figure}">…</span>`;
}

/** Turns one paragraph's placeholders into HTML. */
function resolve(tokens: Token[], context: PageContext): void {
  const open: string[] = [];
  const innermost = (): string => {
    const condition = open.at(-1);
    if (condition === undefined) throw new Error("An {{else}} or {{end}} has no {{if}}.");
    return condition;
  };
  const toHtml = (text: string): Markup => {
    if (text === "else")
      return markup`</span><span ${conditional("unless", innermost(), context)}>`;
    if (text === "end") {
      innermost();
      open.pop();
      return markup`</span>`;
    }
    if (!text.startsWith("if ")) return liveValue(text, context);
    open.push(text.slice(3));
    return markup`<span ${conditional("if", innermost(), context)}>`;
  };
  for (const token of tokens.filter(({ type }) => type === "live")) {
    Object.assign(token, { type: "html_inline", content: toHtml(token.content).source });
  }
  if (open.length > 0) throw new Error(`{{if ${innermost()}}} has no {{end}} in its paragraph.`);
}

export function liveValues(md: MarkdownIt): void {
  md.inline.ruler.before("emphasis", "live", (state, silent) => {
    if (!state.src.startsWith("{{", state.pos)) return false;
    const end = state.src.indexOf("}}", state.pos);
    if (end < 0) return false;
    const text = state.src.slice(state.pos + 2, end).replace(/\s+/g, " ");
    if (!silent) state.push("live", "", 0).content = text.trim();
    state.pos = end + 2;
    return true;
  });
  md.core.ruler.push("live", ({ tokens, env }) => {
    for (const { children } of tokens) resolve(children ?? [], env as unknown as PageContext);
  });
}
