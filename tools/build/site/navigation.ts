/** The parts of a page that lead to other pages. */
import { languageRoot } from "../../../web/site/config.ts";
import { t } from "../../../web/site/strings.ts";
import { markup, type Markup } from "./markup.ts";
import type { Page } from "./pages.ts";

/** A page, and the pages of the whole site. */
export interface Position {
  page: Page;
  pages: readonly Page[];
  /** The way from the page to the site's root. */
  root: string;
}

const siblings = ({ page, pages }: Position): Page[] =>
  pages.filter(({ language }) => language === page.language);

const lessonsOf = (position: Position): Page[] =>
  siblings(position).filter(({ number }) => number !== undefined);

function href({ root, page }: Position, target: Page): Markup {
  return markup`href="${root}${target.path}"${target === page && markup` aria-current="page"`}`;
}

function links(position: Position, place: "header" | "footer"): Markup[] {
  return siblings(position)
    .filter((target) => target[place])
    .map((target) => markup`<a ${href(position, target)}>${target[place]}</a>`);
}

export function siteHeader(position: Position, logo: string): Markup {
  const { root, page } = position;
  const lessons = lessonsOf(position).map(
    (lesson) =>
      markup`<li><a ${href(position, lesson)}><span>${lesson.number}</span>${lesson.title}</a></li>`,
  );
  return markup`<header class="site-header">
<a class="skip" href="#content">${t("skip")}</a>
<a class="wordmark" href="${root}${languageRoot(page.language)}"><img src="${root}${logo}" alt="" width="22" height="22">topiclab</a>
<nav aria-label="${t("siteNavigation")}">
<details class="lesson-menu"><summary>${t("lessons")}</summary><ol>${lessons}</ol></details>
${links(position, "header")}
<button type="button" class="theme-switch" aria-label="${t("theme")}"><svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true"><circle cx="9" cy="9" r="7" fill="none" stroke="currentColor" stroke-width="1.5"/><path d="M9 2a7 7 0 0 1 0 14z" fill="currentColor"/></svg></button>
</nav></header>`;
}

export function siteFooter(position: Position): Markup {
  return markup`<footer class="site-footer"><span>${t("privacy")}</span><nav>${links(position, "footer")}</nav></footer>`;
}

export function lessonLinks(position: Position): Markup {
  const lessons = lessonsOf(position);
  const index = lessons.indexOf(position.page);
  const link = (target: Page | undefined, rel: string, label: string): Markup | undefined =>
    target &&
    markup`<a rel="${rel}" ${href(position, target)}><span class="eyebrow">${label}</span>${target.title}</a>`;
  return markup`<nav class="lesson-links" aria-label="${t("lessonNavigation")}">
${link(lessons[index - 1], "prev", t("previous"))}${link(lessons[index + 1], "next", t("next"))}</nav>`;
}

export function lessonList(position: Position): Markup {
  const items = lessonsOf(position).map((lesson) => {
    const { number, title, minutes, summary } = lesson;
    const time = minutes !== undefined && t("minutes", { minutes });
    return markup`<li><span>${number}</span><a ${href(position, lesson)}>${title}</a><span>${time}</span><p>${summary}</p></li>`;
  });
  return markup`<ol class="lesson-list">${items}</ol>`;
}
