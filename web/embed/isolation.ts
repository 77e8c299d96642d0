/** Cross-origin isolation, which browsers ask of a page before it may have threads. */

/** These give a page shared memory, and so threads: alone, and in another site's frame. */
export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Document-Isolation-Policy": "isolate-and-credentialless",
};

/** Opens the head of every page, so that the service worker can tell them from others on its host. */
export const pageMark = '<meta name="generator" content="topiclab">';

/** Leaves the connection and the processor to the page's first figure. */
const registrationDelay = 2000;

/**
 * Where the host sends no such headers, a service worker adds them from the next page on. This
 * page is never reloaded: it computes the same numbers on one thread.
 */
export function isolateLaterPages(worker: URL): void {
  if (crossOriginIsolated) return;
  const register = async (): Promise<unknown> => navigator.serviceWorker.register(worker);
  // Plain HTTP, private windows and some frames have no service workers.
  setTimeout(() => void register().catch(() => undefined), registrationDelay);
}
