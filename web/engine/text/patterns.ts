const wordCharacter = String.raw`[\p{L}\p{M}\p{N}_]`;

/** The default `tokenPattern`: two or more letters, digits or underscores, in any script. */
export const anyWord = `${wordCharacter}{2,}`;

/** The course's `tokenPattern`: whole words of three or more unaccented Latin letters. */
export const lettersOnly = `(?<!${wordCharacter})[a-zA-Z]{3,}(?!${wordCharacter})`;
