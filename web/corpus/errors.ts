export type CorpusProblem =
  "address" | "unreachable" | "missing" | "broken" | "newer" | "oversized" | "no-cut";

/** A corpus cannot be used. The message gives the cause in English; `code` is for translations. */
export class CorpusError extends Error {
  override name = "CorpusError";
  readonly code: CorpusProblem;

  constructor(code: CorpusProblem, message: string) {
    super(message);
    this.code = code;
  }
}
