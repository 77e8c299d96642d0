/** The input or an option cannot be used. The message names the cause. */
export class InputError extends Error {
  override name = "InputError";
}

/** The worker ran out of memory or died. The next call starts another. */
export class EngineCrash extends Error {
  override name = "EngineCrash";
}

/** A model's files could not be had intact. Nothing was cached, and the call may be tried again. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

export interface ErrorReport {
  name: string;
  message: string;
}

/** Posting an error to another thread drops its class; this gives it back. */
export function reviveError({ name, message }: ErrorReport): Error {
  if (name === "InputError") return new InputError(message);
  if (name === "EngineCrash") return new EngineCrash(message);
  if (name === "DownloadError") return new DownloadError(message);
  return Object.assign(new Error(message), { name });
}
