import { francAll } from "franc-min";

export interface LanguageGuess {
  /** A tag such as "en", "pt" or "zh". */
  language: string;
  /** The share of the sampled passages that read as English. */
  englishShare: number;
}

const passageCount = 100;
/** The detector counts letter triples, and needs about this many. */
const passageLength = 300;

/** Evenly spaced stretches of the texts, with short neighbours joined. */
function samplePassages(texts: readonly string[]): string[] {
  const stride = Math.ceil(texts.length / passageCount);
  const passages = [];
  for (let row = 0; row < texts.length;) {
    const start = row;
    let passage = "";
    while (passage.length < passageLength && row < texts.length) passage += ` ${texts[row++]}`;
    // Less will do if it is all there is, unless it is a few plain Latin letters.
    const telling = passage.length >= passageLength / 3 || /(?![a-z])\p{L}/iu.test(passage);
    if (passage.length >= passageLength || (start === 0 && telling)) passages.push(passage);
    row = Math.max(row, start + stride);
  }
  return passages;
}

function languageOf(passage: string): string | undefined {
  const scores = francAll(passage);
  // Jargon and names blur English towards its neighbours, so a near tie goes to it.
  // Scores fall from 1, by less where words repeat: the typical fall gives the scale.
  const typical = scores[scores.length >> 1]?.[1] ?? 1;
  const nearTie = 1 - (1 - typical) / 8;
  if (scores.some(([code, score]) => code === "eng" && score >= nearTie)) return "en";
  const code = scores[0]?.[0];
  return code && code !== "und" ? new Intl.Locale(code).language : undefined;
}

/** The main language of some texts. With too few letters to tell, it is English. */
export function guessLanguage(texts: readonly string[]): LanguageGuess {
  const votes = samplePassages(texts).flatMap((passage) => languageOf(passage) ?? []);
  const count = (language: string): number => votes.filter((vote) => vote === language).length;
  const [language = "en"] = [...new Set(votes)].sort((a, b) => count(b) - count(a));
  return { language, englishShare: votes.length > 0 ? count("en") / votes.length : 1 };
}
