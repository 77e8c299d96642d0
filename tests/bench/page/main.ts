import type { Outcome, Turn } from "../protocol.ts";
import type { Contestant } from "./contestant.ts";
import { encoderPeers } from "./encoder-peers.ts";
import { ours } from "./ours.ts";
import { umapPeers } from "./umap-peers.ts";

const peers: Record<string, Contestant> = { ...encoderPeers, ...umapPeers };

export async function play(turn: Turn): Promise<Outcome> {
  const contestant = peers[turn.contestant] ?? ours[turn.stage]!;
  const run = await contestant((await (await fetch(turn.input)).json()) as never, turn);
  let seconds = Infinity;
  for (let repeat = 1; ; repeat++) {
    const start = performance.now();
    const { values, objective } = await run();
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    if (repeat === turn.repeats) return { seconds, values: Array.from(values), objective };
  }
}
