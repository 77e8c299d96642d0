export type { Engine } from "./engine.ts";
export { encoderIdentity, type ModelOptions } from "./encoder/models.ts";
export type { Tokens } from "./encoder/tokenizer.ts";
export type { Embeddings, EmbedOptions, EncoderInfo } from "./operations/embed.ts";
export { DownloadError, EngineCrash, InputError } from "./errors.ts";
export type { Agreement, AgreementOptions, ContingencyTable } from "./operations/agreement.ts";
export type { NeighborAgreement, NeighborOptions, Neighbors } from "./operations/neighbors.ts";
export type {
  Coherence,
  Diversity,
  TopicWordLists,
  WordPair,
  WordScoreOptions,
  TopicCoherence,
} from "./operations/coherence.ts";
export type {
  LdaModel,
  LdaOptions,
  NmfModel,
  NmfOptions,
  PlsaModel,
  PlsaOptions,
  RelevantWord,
  TopWordsOptions,
  TopicFactors,
} from "./operations/factors.ts";
export type { KMeansOptions, KMeansResult } from "./operations/kmeans.ts";
export type { LsaOptions, PcaOptions, Projection } from "./operations/projection.ts";
export type {
  NoiseOptions,
  Stability,
  StabilityOptions,
  FollowedTopic,
  TopicMatch,
} from "./operations/stability.ts";
export type { Summary } from "./operations/summaries.ts";
export type { UmapOptions } from "./operations/umap.ts";
export type {
  CountOptions,
  TermMatrix,
  TfidfOptions,
  Token,
  TokenizeOptions,
} from "./operations/words.ts";
export { anyWord, lettersOnly } from "./text/patterns.ts";
export type {
  CondensedTree,
  HdbscanOptions,
  HdbscanResult,
  HdbscanSweep,
  HdbscanSweepOptions,
  SpanningTree,
} from "./operations/hdbscan.ts";
export type { ExcessOfMass, ExcessOfMassOptions, Stretches } from "./operations/excess-of-mass.ts";
export type * from "./types.ts";
export type { FitOptions, FitSettings } from "./operations/fit.ts";
export type {
  DistributionOptions,
  OutlierOptions,
  OutlierStrategy,
} from "./operations/topic-edits.ts";
export type {
  Ctfidf,
  CtfidfOptions,
  TopicInfo,
  TopicWordOptions,
} from "./operations/topic-words.ts";
export type { TopicModel } from "./topic-model.ts";
