export { FileError, type Remedy } from "./errors.ts";
export { guessLanguage, type LanguageGuess } from "./language.ts";
export {
  checkFileSize,
  fileLimits,
  type Format,
  formats,
  type ReadOptions,
  readTable,
} from "./read.ts";
export { cellsOf, findColumn, guessTextColumn, isFilled, sameName, type Table } from "./table.ts";
