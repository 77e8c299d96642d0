/** The reader's option that would settle the matter, for an interface to offer in its own way. */
export type Remedy = "encoding" | "format" | "delimiter" | "column";

/** A file cannot be read as it is. The message names the cause. */
export class FileError extends Error {
  override name = "FileError";
  readonly remedy: Remedy | undefined;

  constructor(message: string, remedy?: Remedy) {
    super(message);
    this.remedy = remedy;
  }
}
