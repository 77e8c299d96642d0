const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text that is already HTML. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function serialize(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(serialize).join("");
  return String(content).replace(/[&<>"]/g, (character) => entities[character] ?? "");
}

/** A tag for HTML, which escapes every value that is not itself markup. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + serialize(values[index])).join(""));
}
