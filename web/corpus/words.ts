/** A pattern for what Python's `str.split` and `str.strip` take as space. */
export const space = String.raw`[\p{White_Space}\x1c-\x1f]`;

const spaces = new RegExp(`${space}+`, "u");

export function splitWords(text: string): string[] {
  return text.split(spaces).filter(Boolean);
}

/** Python's `" ".join(text.split()[:count])`. */
export function firstWords(text: string, count: number): string {
  return splitWords(text).slice(0, count).join(" ");
}
