import { CorpusError } from "./errors.ts";
import { corpusId } from "./format.ts";

export function isLoopback({ hostname }: URL): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

function mayRead(address: URL, site: URL): boolean {
  if (address.username || address.password) return false;
  if (address.protocol === "https:") return true;
  // Loopback is for trying a pack out. A public page has no business with its reader's machine.
  const local = address.origin === site.origin || (isLoopback(address) && isLoopback(site));
  return address.protocol === "http:" && local;
}

/** Where a `corpus` parameter points: a built-in id, a path from the site's root, or a URL. */
export function corpusAddress(corpus: string, siteRoot: string | URL): URL {
  const site = new URL(siteRoot);
  const reference = corpusId.test(corpus) ? `corpora/${corpus}/` : corpus;
  const address = URL.canParse(reference, site) ? new URL(reference, site) : undefined;
  if (address && mayRead(address, site)) return address;
  throw new CorpusError(
    "address",
    "A corpus is a built-in name, a path on this site, or an https:// address with no password.",
  );
}
