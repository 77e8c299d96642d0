/** `corpora/index.json`: what the build could make of the built-in corpora. */
export interface Catalog {
  default: string;
  corpora: { id: string; title: string; credit: string; documents: number }[];
  missing: { id: string; title: string; reason: string }[];
}
