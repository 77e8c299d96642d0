import type { TemplateResult } from "lit";
import type { CallOptions, Engine, Embeddings, ModelOptions, Progress } from "topiclab";
import type { Value } from "../../site/text/format.ts";
import type { Translator } from "../../site/text/translator.ts";
import type { Corpus } from "./corpora.ts";
import type { Params, ParamTable } from "./params.ts";
import type { Code } from "./python.ts";

export interface RunContext<Result = unknown> {
  engine: Engine;
  /** The corpus that the `corpus` parameter names. Only cells with that parameter may read it. */
  readonly corpus: Corpus;
  signal: AbortSignal;
  /** Spread it into the options of an engine call, to give it cancelling and the progress bar. */
  call: CallOptions;
  /** Moves the progress bar. Its label is the cell's string `stage.<stage>`. */
  progress: (progress: Progress) => void;
  /** Shows a result while the run goes on. Give a new object each time. */
  publish: (partial: Result) => void;
  /** `engine.embed`, once the reader has agreed to download the model. */
  embed: (texts: readonly string[], model?: ModelOptions) => Promise<Embeddings>;
  /** Waits for that agreement, for other calls that load a model. */
  needModel: (model?: ModelOptions) => Promise<void>;
}

/** What a result was computed from. */
export interface Inputs<Table extends ParamTable = ParamTable> {
  /** View-only parameters are current; the others are those of the result. */
  params: Params<Table>;
  readonly corpus: Corpus;
}

export interface ViewContext<Table extends ParamTable = ParamTable> extends Inputs<Table> {
  /** The newest parameters, whose result may be on its way. Bind inputs and drags to these. */
  latest: Params<Table>;
  set: (changes: Partial<Params<Table>>) => void;
  /** Whether the page forbids changing this parameter. `set` ignores those. */
  locked: (name: keyof Table & string) => boolean;
  /** True for a result that came from `publish`. */
  partial: boolean;
}

export type Values = Record<string, Value>;
export type Row = Record<string, Value | null | undefined>;

export interface Cell<Table extends ParamTable = ParamTable, Result = unknown> {
  /** Has `title`, `summary`, and `param.<name>` for each parameter. */
  strings: Pick<Translator, "find">;
  params: Table;
  /** The shell explains, instead of running, when the corpus has no classes. */
  needsLabels?: boolean;
  /** Returns plain data. Throw an `InputError` to tell the reader what to change. */
  run(params: Params<Table>, context: RunContext<Result>): Result | Promise<Result>;
  view(result: Result, context: ViewContext<Table>): TemplateResult;
  /** What prose, exercises and host pages can quote, beside the parameters. */
  values(result: Result, inputs: Inputs<Table>): Values;
  /** The rows of the CSV file. */
  table(result: Result, inputs: Inputs<Table>): Row[];
  /** A script that does the same with the real libraries. */
  python(result: Result, inputs: Inputs<Table>): Code;
}

export function defineCell<Table extends ParamTable, Result>(
  cell: Cell<Table, Result>,
): Cell<Table, Result> {
  return cell;
}
