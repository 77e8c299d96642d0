import { Command, InvalidArgumentError } from "commander";
import { build } from "../../tools/build/steps.ts";
import type { BenchOptions } from "./run.ts";

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
const names = (text: string): string[] => text.split(",");
const counts = (text: string): number[] => names(text).map(count);

const options = new Command("npm run bench --")
  .description("Times topiclab beside its peers. Lists are separated by commas.")
  .option("--stages <list>", "umap, embed-long, embed-short, hdbscan, lda, nmf, kmeans, job", names)
  .option("--sizes <list>", "numbers of documents, such as 200,2155,18846,100000", counts, [2155])
  .option("--threads <list>", "thread counts", counts, [1])
  .option("--peers <list>", "browser, native, none, or peers by name", names, ["browser", "native"])
  .option("--sample <posts>", "how many posts the encoders are timed on", count, 64)
  .option("--repeats <runs>", "the fastest of this many runs counts", count, 3)
  .option("--python <program>", "a Python that has the native peers", "python3")
  .parse()
  .opts<BenchOptions>();

await build();
// The rest imports what the build has just made.
const { runBench } = await import("./run.ts");
await runBench(options);
