import { InputError } from "../errors.ts";

export interface SplitOptions {
  tokenPattern: string;
  lowercase: boolean;
  stripAccents: boolean;
}

/** Texts as numbers into `vocabulary`, which is in code-point order. */
export interface SplitTexts {
  vocabulary: string[];
  offsets: Int32Array;
  words: Int32Array;
}

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** The form in which texts and stop words are compared. */
export function fold(text: string, options: SplitOptions): string {
  const cased = options.lowercase ? text.toLowerCase() : text;
  // Only the accents of Latin, Greek and Cyrillic: other scripts spell their vowels with marks.
  const plain = options.stripAccents
    ? cased.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")
    : cased;
  return plain.normalize("NFC");
}

function compile(tokenPattern: string): RegExp {
  try {
    return new RegExp(tokenPattern, "gu");
  } catch (error) {
    throw new InputError(`tokenPattern is not a JavaScript regular expression. ${String(error)}`);
  }
}

/** Returns a function that gives a text's words in order. */
export function wordSplitter(options: SplitOptions): (text: string) => string[] {
  const pattern = compile(options.tokenPattern);
  let segmenter: Intl.Segmenter | undefined;
  const spaced = (run: string): string => {
    // A fixed locale, so that the reader's own cannot change the words.
    segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
    return ` ${Array.from(segmenter.segment(run), ({ segment }) => segment).join(" ")} `;
  };
  const unspacedRuns = new RegExp(`(?:${unspaced.source}|\u30fc)+`, "gu");
  return (text) => {
    const folded = fold(text, options);
    return (
      (unspaced.test(folded) ? folded.replace(unspacedRuns, spaced) : folded).match(pattern) ?? []
    );
  };
}

/** JavaScript compares UTF-16 units, which puts surrogate pairs before U+E000; Python does not. */
function byCodePoint(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

export async function splitTexts(
  texts: readonly string[],
  options: SplitOptions,
  checkpoint: (done: number) => Promise<void>,
): Promise<SplitTexts> {
  const split = wordSplitter(options);
  const numbers = new Map<string, number>();
  const found: number[] = [];
  const offsets = new Int32Array(texts.length + 1);
  for (const [row, text] of texts.entries()) {
    if (row % 128 === 0) await checkpoint(row);
    for (const word of split(text)) {
      if (word === "") continue;
      let number = numbers.get(word);
      if (number === undefined) numbers.set(word, (number = numbers.size));
      found.push(number);
    }
    offsets[row + 1] = found.length;
  }
  const vocabulary = [...numbers.keys()].sort(byCodePoint);
  const places = new Int32Array(vocabulary.length);
  vocabulary.forEach((word, place) => (places[numbers.get(word) ?? 0] = place));
  return { vocabulary, offsets, words: new Int32Array(found).map((number) => places[number] ?? 0) };
}
