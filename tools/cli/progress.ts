import type { Progress } from "topiclab";

/** A progress display on stderr: one line that is redrawn on a terminal, a line a tenth in a log. */
export function progressLine(label: string): (done: number, total: number) => void {
  const { isTTY } = process.stderr;
  const grain = isTTY ? 1 : 10;
  let shown = -1;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total / grain) * grain;
    if (!(percent > shown)) return;
    shown = percent;
    const line = `  ${label}: ${percent}%`;
    process.stderr.write(isTTY ? `\r${line}\x1b[K${percent < 100 ? "" : "\n"}` : `${line}\n`);
  };
}

/** An `onProgress` for the engine, with a line for each stage that has a label. */
export function stageProgress(labels: Record<string, string>): (progress: Progress) => void {
  const all = Object.entries({ download: "Loading the model", ...labels });
  const lines = new Map(all.map(([stage, label]) => [stage, progressLine(label)]));
  return ({ stage, done, total }) => lines.get(stage)?.(done, total);
}
