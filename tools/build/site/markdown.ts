import { createRequire } from "node:module";
import katex from "katex";
import markdownIt, { type Env, type Token } from "markdown-it";
import container from "markdown-it-container";
import { languageRoot } from "../../../web/site/config.ts";
import type { PageContext } from "./context.ts";
import { directives } from "./directives.ts";
import { conditional, liveValues } from "./live-values.ts";
import { markup, Markup } from "./markup.ts";

import { questionForm } from "./questions.ts";

type Plugin = (md: unknown, ...options: unknown[]) => void;

const md = markdownIt({ html: true, typographer: true });
const { rules } = md.renderer;
const contextOf = (env: Env | undefined): PageContext => env as unknown as PageContext;

md.use(directives).use(liveValues);
// Loaders disagree on what importing this CommonJS module gives.
const math = createRequire(import.meta.url)("@vscode/markdown-it-katex") as { default: Plugin };
md.use(math.default, { katex });

/** A block from `::: name argument` to `:::`. */
function block(
  name: string,
  tag: string,
  open: (argument: string, context: PageContext) => Markup,
) {
  const render = (tokens: Token[], index: number, _: unknown, env: Env): string => {
    const { nesting, info = "" } = tokens[index] ?? {};
    const argument = info.trim().slice(name.length).trim();
    return nesting === 1 ? open(argument, contextOf(env)).source : `</${tag}>\n`;
  };
  md.use(container as Plugin, name, { render });
}

block("if", "div", (condition, context) => markup`<div ${conditional("if", condition, context)}>`);
block("unless", "div", (text, context) => markup`<div ${conditional("unless", text, context)}>`);
block("note", "div", () => markup`<div class="note">`);
block("details", "details", (summary) => markup`<details><summary>${summary}</summary>`);

// The plugin's own rules would print a wrong formula instead of failing the build.
rules.math_inline = (tokens, index) => katex.renderToString(tokens[index]?.content ?? "");
rules.math_block = (tokens, index) => {
  const formula = katex.renderToString(tokens[index]?.content ?? "", { displayMode: true });
  return `<div class="katex-block" tabindex="0">${formula}</div>\n`;
};

rules.fence = (tokens, index, _, env) => {
  const { info = "", content = "" } = tokens[index] ?? {};
  if (info === "predict" || info === "exercise") {
    return questionForm(md, info, content, contextOf(env)).source;
  }
  return markup`<pre tabindex="0"><code>${content}</code></pre>\n`.source;
};

rules.table_open = () => `<div class="prose-table scroller" tabindex="0"><table>`;
rules.table_close = () => "</table></div>\n";

rules.heading_open = (tokens, index, _, env) => {
  const { headings, figures } = contextOf(env);
  const tag = tokens[index]?.tag ?? "";
  const text = (tokens[index + 1]?.children ?? []).map(({ content }) => content).join("");
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const id = figures.has(words.join("-")) ? `about-${words.join("-")}` : words.join("-");
  if (tag === "h2") headings.push({ id, text });
  return markup`<${tag} id="${id}">`.source;
};

/** A link that starts with a slash leads to that page of the site, in the same language. */
rules.link_open = (tokens, index, options, env, renderer) => {
  const { root, page } = contextOf(env);
  const href = String(tokens[index]?.attrGet("href"));
  if (href.startsWith("/")) {
    tokens[index]?.attrSet("href", root + languageRoot(page.language) + href.slice(1));
  }
  return renderer.renderToken(tokens, index, options);
};

export function renderMarkdown(context: PageContext): Markup {
  return new Markup(md.render(context.page.markdown, context as unknown as Env));
}
