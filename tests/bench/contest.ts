import { writeFile } from "node:fs/promises";
import { folder, type Arena } from "./arena.ts";
import { loadDocuments } from "./documents.ts";
import { stages, type Entrant, type Setting } from "./stages.ts";

export interface Rules extends Setting {
  arena: Arena;
  threads: number;
  repeats: number;
  /** Places and names of the peers that may enter. */
  peers: string[];
}

export interface Row extends Entrant {
  seconds: number;
  quality: string;
}

export interface Contest {
  title: string;
  /** topiclab's is the first. */
  rows: Row[];
}

const asPlainArrays = (_key: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value;

async function play(stage: string, rules: Rules): Promise<Contest> {
  const { arena, threads, size, peers } = rules;
  const { title, input, quality } = await stages[stage]!.pose(rules);
  await writeFile(`${folder}/input.json`, JSON.stringify(input, asPlainArrays));
  const entrants = stages[stage]!.entrants.filter(
    ({ name, place, largest = Infinity }) =>
      size <= largest && (peers.includes(place) || peers.includes(name)),
  );
  const repeats = stage === "job" ? 1 : rules.repeats;
  const rows: Row[] = [];
  for (const entrant of [{ name: "topiclab", place: "browser" }, ...entrants] as Entrant[]) {
    const tries: Row[] = [];
    for (const batch of entrant.batches ?? [1]) {
      const name = entrant.batches ? `${entrant.name}, batch ${batch}` : entrant.name;
      const turn = {
        stage,
        contestant: entrant.name,
        threads,
        repeats,
        batch,
        input: "input.json",
      };
      try {
        const outcome = await (entrant.place === "native"
          ? arena.inPython(turn)
          : arena.inBrowser(turn));
        console.error(`  ${title}: ${name} took ${outcome.seconds.toPrecision(3)} s`);
        tries.push({ ...entrant, name, seconds: outcome.seconds, quality: await quality(outcome) });
      } catch (error) {
        console.error(`  ${title}: ${name} failed. ${String(error)}`);
        tries.push({ ...entrant, name, seconds: Infinity, quality: "failed" });
        process.exitCode = 1;
      }
    }
    rows.push(fastest(tries)!);
  }
  return { title, rows };
}

function fastest(rows: Row[]): Row | undefined {
  return rows.toSorted((left, right) => left.seconds - right.seconds)[0];
}

/** The fastest peers' embedding, scaled by tokens from the sample, plus their UMAP. */
async function browserChain(rules: Rules): Promise<Row[]> {
  const best = async (stage: string): Promise<Row | undefined> => {
    const { rows } = await hold(stage, rules);
    return fastest(
      rows.filter(({ name, place }) => place === "browser" && !name.startsWith("topiclab")),
    );
  };
  const [encoder, umap] = [await best("embed-long"), await best("umap")];
  if (!encoder || !umap) return [];
  const tokens = await rules.engine.tokenIds((await loadDocuments(rules.engine, rules.size)).texts);
  const total = (count: number): number =>
    tokens.slice(0, count).reduce((sum, { ids }) => sum + ids.length, 0);
  const seconds = (encoder.seconds * total(rules.size)) / total(rules.sample) + umap.seconds;
  const quality = `estimated from ${rules.sample} posts; clustering counted as free`;
  return [{ name: `${encoder.name}, then ${umap.name}`, place: "browser", seconds, quality }];
}

const held = new Map<string, Contest>();

/** Times one stage, or recalls it: the whole job reuses the peers' times from its parts. */
export async function hold(stage: string, rules: Rules): Promise<Contest> {
  const key = [stage, rules.size, rules.threads].join();
  if (!held.has(key)) {
    const contest = await play(stage, rules);
    if (stage === "job") contest.rows.push(...(await browserChain(rules)));
    held.set(key, contest);
  }
  return held.get(key)!;
}
