/** What a browser's worker and Node's do differently. */
export interface Host {
  /** Lets waiting messages in, a cancel among them. */
  nextTurn: () => Promise<void>;
  /** A script's URL in the form that `new Worker` takes as a string. */
  workerAddress: (url: string) => string;
}
