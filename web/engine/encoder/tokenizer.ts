import { Tokenizer } from "@huggingface/tokenizers";

export interface Tokens {
  /** With the opening and the closing token. */
  ids: number[];
  truncated: boolean;
}

export type Tokenize = (text: string) => Tokens;

interface TokenizerFile {
  normalizer: { type: string } | null;
}

// BERT makes a word of each of these. The library misses those beyond U+FFFF.
const ideographs =
  "\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uF900-\\uFAFF" +
  "\\u{20000}-\\u{2A6DF}\\u{2A700}-\\u{2B81F}\\u{2B920}-\\u{2CEAF}\\u{2F800}-\\u{2FA1F}";
// And of each ASCII mark. Square brackets stay with their neighbours, since "[SEP]" is one token.
const loners = `${ideographs}!-/:-@\\\\^_\`{-~`;
// The bound keeps each piece quick, and the regular expression within its stack.
const bertPieces = new RegExp(`[${loners}]|[^ \\t\\n\\r${loners}]{1,50000}`, "gu");
const spacedPieces = /[^ \t\n\r]{1,50000}/gu;

const mostRemembered = 200_000;

/**
 * No token spans a space, so each distinct piece is tokenised once, and a long text only as far as
 * the model reads. The file's own padding and cut at 128 tokens are not the model's, and are ignored.
 */
export function createTokenizer(file: Uint8Array, maxTokens: number): Tokenize {
  const description = JSON.parse(new TextDecoder().decode(file)) as TokenizerFile;
  const tokenizer = new Tokenizer(description, {});
  const isBert = description.normalizer?.type === "BertNormalizer";
  const [opening, closing] = tokenizer.encode("").ids as [number, number];
  const known = new Map<string, number[]>();

  function idsOf(piece: string): number[] {
    const remembered = known.get(piece);
    if (remembered) return remembered;
    // JavaScript lowers a final Σ to ς; Python's tokenizer lowers every Σ to σ.
    const text = isBert ? piece.replaceAll("Σ", "σ") : piece;
    const ids = tokenizer.encode(text, { add_special_tokens: false }).ids.slice(0, maxTokens);
    if (known.size >= mostRemembered) known.clear();
    known.set(piece, ids);
    return ids;
  }

  return (text) => {
    const ids = [opening];
    for (const [piece] of text.matchAll(isBert ? bertPieces : spacedPieces)) {
      ids.push(...idsOf(piece));
      if (ids.length >= maxTokens) break;
    }
    return { ids: [...ids.slice(0, maxTokens - 1), closing], truncated: ids.length >= maxTokens };
  };
}
