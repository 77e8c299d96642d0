/** A failure whose message says all that the reader needs, so it is shown without a stack. */
export class SetupError extends Error {
  override name = "SetupError";
}
