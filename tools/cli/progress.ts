import type { Progress } from "topiclab";

/** Progress on stderr: a line that is redrawn on a terminal, or a new one now and then in a log. */
export function progressLine(label: string): (done: number, total: number) => void {
  const { isTTY } = process.stderr;
  const pause = isTTY ? 100 : 5000;
  let shown = -1;
  let due = 0;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total);
    if (!(percent > shown) || (percent < 100 && performance.now() < due)) return;
    [shown, due] = [percent, performance.now() + pause];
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
