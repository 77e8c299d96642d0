import type { Catalog } from "../../../web/corpus/index.ts";
import { pageMark } from "../../../web/embed/isolation.ts";
import { t } from "../../../web/site/strings.ts";
import { formatList } from "../../../web/site/text/format.ts";
import type { Assets } from "./bundle.ts";
import type { PageContext } from "./context.ts";
import type { Credit, Library } from "./credits.ts";
import { markup, Markup } from "./markup.ts";
import { lessonLinks, siteFooter, siteHeader } from "./navigation.ts";
import type { Page } from "./pages.ts";

export interface Site {
  pages: readonly Page[];
  assets: Assets;
  corpora: Catalog;
  credits: Credit[];
  libraries: Library[];
}

// Requests may go to any HTTPS host, since a link can name a course pack and site.json a mirror.
// KaTeX places its glyphs with style attributes.
const securityPolicy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self' https: http://localhost:* http://127.0.0.1:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

function head({ page, root, figures }: PageContext, { assets }: Site): Markup {
  const [script, ...imports] = assets.scriptsOf(page.script);
  const [first] = figures.values();
  const early = [
    ...imports,
    assets.engine,
    ...(first ? assets.scriptsOf(`web/cells/${first.cell}.ts`) : []),
  ];
  return markup`<head>
<meta charset="utf-8">
${new Markup(pageMark)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy}">
<meta name="referrer" content="no-referrer">
<title>${page.slug === "home" ? `topiclab: ${t("tagline")}` : `${page.title} · topiclab`}</title>
<meta name="description" content="${page.summary}">
<link rel="icon" href="${root}${assets.logo}">
<script src="${root}${assets.theme}"></script>
<link rel="stylesheet" href="${root}${assets.stylesheet}">
<script type="module" src="${root}${script}"></script>
${[...new Set(early)].map((file) => markup`<link rel="modulepreload" href="${root}${file}">\n`)}</head>`;
}

function overview({ page, headings }: PageContext): Markup {
  const aims = page.teaches.map((aim) => markup`<li>${aim}</li>`);
  const sections = headings.map(({ id, text }) => markup`<li><a href="#${id}">${text}</a></li>`);
  return markup`<div class="overview">
<div><p class="eyebrow">${t("teaches")}</p><ul>${aims}</ul></div>
<nav aria-label="${t("contents")}"><p class="eyebrow">${t("contents")}</p><ul>${sections}</ul></nav></div>`;
}

function heading(context: PageContext): Markup {
  const { number, minutes, title, summary } = context.page;
  const time = minutes !== undefined && ` · ${t("minutes", { minutes })}`;
  return markup`<div class="page-heading">
${number !== undefined && markup`<p class="eyebrow">${t("lesson", { number })}${time}<button type="button" class="print-lesson" hidden>${t("print")}</button></p>`}
<h1>${title}</h1><p class="lede">${summary}</p>
${number !== undefined && overview(context)}</div>`;
}

function notices({ corpora }: Site): Markup {
  const missing = formatList(
    corpora.missing.map(({ title }) => title),
    "conjunction",
  );
  const instead = corpora.corpora.find(({ id }) => id === corpora.default)?.title ?? "";
  return markup`<noscript><div class="notice"><p>${t("noScript")}</p></div></noscript>
${missing && markup`<div class="notice missing-corpus"><p>${t("withoutCorpus", { missing, instead })}</p></div>`}`;
}

function framed(content: Markup, context: PageContext, site: Site): Markup {
  const { page, root, figures, questions } = context;
  const position = { page, root, pages: site.pages };
  return markup`${siteHeader(position, site.assets.logo)}
<main class="prose" id="content">
${heading(context)}
${figures.size > 0 && notices(site)}
${content}
${questions.length > 0 && markup`<div class="hand-in" data-lesson="${page.slug.replace("lessons/", "")}"></div>`}
${page.number !== undefined && lessonLinks(position)}
</main>
${siteFooter(position)}`;
}

export function layout(content: Markup, context: PageContext, site: Site): string {
  const { page } = context;
  return markup`<!doctype html>
<html lang="${page.language}">
${head(context, site)}
<body class="${page.layout}-layout" data-page="${page.slug}">
${page.layout === "bare" ? content : framed(content, context, site)}
</body>
</html>
`.source;
}
