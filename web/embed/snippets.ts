/** The text that an instructor pastes, for each kind of host. */
import { toQuery, type FrameOptions } from "./options.ts";

export interface SnippetRequest {
  /** The published site's root. */
  site: URL;
  options: FrameOptions;
  title: string;
  /** In pixels, for hosts that cannot resize the frame. */
  height: number;
}

/** Servers refuse long queries, but never see a fragment. */
const longestQuery = 1500;

export function frameAddress({ site, options }: Pick<SnippetRequest, "site" | "options">): string {
  const query = new URLSearchParams(toQuery(options)).toString().replaceAll("%2C", ",");
  return `${site.href}embed/${query.length > longestQuery ? "#" : "?"}${query}`;
}

const entities: Record<string, string> = { "&": "&amp;", '"': "&quot;" };

/** Line breaks are escaped too, since a blank line would end the HTML in a Markdown file. */
function tag(name: string, attributes: Record<string, string | true>): string {
  const escape = (text: string): string =>
    text.replace(/[&"<>\r\n]/g, (sign) => entities[sign] ?? `&#${sign.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : ` ${key}="${escape(value)}"`,
  );
  return `<${name}${pairs.join("")}></${name}>`;
}

function element({ site, options, title }: SnippetRequest, scriptAttributes = {}): string {
  const attributes = Object.entries(toQuery(options)).map(([name, value]): [string, string] => [
    name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    value,
  ]);
  return [
    tag("script", { src: `${site.href}topiclab-embed.js`, defer: true, ...scriptAttributes }),
    tag("topiclab-cell", { ...Object.fromEntries(attributes), title }),
  ].join("\n");
}

function iframe(request: SnippetRequest): string {
  return tag("iframe", {
    src: frameAddress(request),
    title: request.title,
    width: "100%",
    height: String(request.height),
    style: "border: 0",
    loading: "lazy",
    allow: "clipboard-write",
  });
}

/** A learning platform's pages are light even where the reader's system is dark. */
function lightIframe({ options, ...request }: SnippetRequest): string {
  return iframe({ ...request, options: { ...options, theme: options.theme || "light" } });
}

function notebook(request: SnippetRequest): string {
  const call = `IFrame(${JSON.stringify(frameAddress(request))}, width="100%", height=${request.height})`;
  return `from IPython.display import IFrame\n\n${call}`;
}

export const platforms = {
  html: { write: (request) => element(request) },
  canvas: { write: lightIframe, hasHeight: true },
  moodle: { write: lightIframe, hasHeight: true },
  // Python-Markdown would put an element that it does not know inside a paragraph.
  mkdocs: { write: (request) => `<div>\n${element(request)}\n</div>` },
  // `embed-resources` would inline the script, which finds the site by its own address.
  quarto: {
    write: (request) =>
      ["```{=html}", element(request, { "data-external": "1" }), "```"].join("\n"),
  },
  jupyter: { write: notebook, hasHeight: true },
  iframe: { write: iframe, hasHeight: true },
  link: { write: frameAddress },
} satisfies Record<string, { write: (request: SnippetRequest) => string; hasHeight?: true }>;

export type Platform = keyof typeof platforms;
