import * as z from "zod/mini";
import { CorpusError } from "./errors.ts";

export const packFormat = "topiclab-pack";
export const packVersion = 1;
export const manifestName = "pack.json";

export const packLimits = {
  documents: 50_000,
  dimensions: 1024,
  manifestBytes: 2_000_000,
  textBytes: 64_000_000,
};

/** The lengths, in words, at which a pack's documents are embedded again. */
export const standardCuts = [5, 10, 20, 50, 100];

export const corpusId = /^\w[\w-]{0,63}$/;

// A bare name, so that a pack cannot send its reader to another folder or host.
const fileName = z.string().check(z.regex(/^\w[\w.-]{0,99}$/));
const count = z.int().check(z.minimum(1));
const phrase = z.string().check(z.maxLength(1000));

const manifestSchema = z.object({
  format: z.literal(packFormat),
  version: z.literal(packVersion),
  id: z.string().check(z.regex(corpusId)),
  title: phrase,
  language: z.string().check(z.regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/)),
  credit: phrase,
  documents: count,
  texts: fileName,
  classes: z.array(phrase),
  labels: z.nullable(z.array(z.int().check(z.minimum(0)))),
  encoder: phrase,
  dimensions: count,
  embeddings: fileName,
  cuts: z.record(z.string().check(z.regex(/^[1-9]\d{0,3}$/)), fileName),
});

export type PackManifest = z.infer<typeof manifestSchema>;

export function brokenPack(cause: string): CorpusError {
  return new CorpusError("broken", `This course pack is broken: ${cause}.`);
}

export function oversizedPack(cause: string): CorpusError {
  return new CorpusError("oversized", `This course pack is too large: ${cause}.`);
}

export function checkLimit(name: "documents" | "dimensions", value: number): void {
  if (value > packLimits[name]) {
    throw oversizedPack(`it has ${value} ${name}, and the limit is ${packLimits[name]}`);
  }
}

export function checkManifest(json: unknown): PackManifest {
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== packFormat) throw brokenPack(`${manifestName} does not describe a topiclab pack`);
  if (typeof version === "number" && version > packVersion) {
    throw new CorpusError(
      "newer",
      `This course pack has format version ${version}, and this site reads version ${packVersion}. Update the site.`,
    );
  }
  const { data: manifest, error } = manifestSchema.safeParse(json);
  if (!manifest) {
    const field = String(error.issues[0]?.path[0]);
    throw brokenPack(`"${field}" in ${manifestName} is missing or not valid`);
  }
  const { documents, dimensions, labels, classes } = manifest;
  checkLimit("documents", documents);
  checkLimit("dimensions", dimensions);
  if (labels && labels.length !== documents) {
    throw brokenPack(`it has ${labels.length} labels for ${documents} documents`);
  }
  if (labels?.some((label) => label >= classes.length)) throw brokenPack("a label has no class");
  return manifest;
}
