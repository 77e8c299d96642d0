import sentences from "../../assets/sentence-pairs.json" with { type: "json" };
import { embedderOf, withEngine } from "../data/embedder.ts";
import { hashFiles, writeFileAt } from "../setup/files.ts";
import { whenChanged } from "./stamps.ts";

const output = "build/presets/sentence-pairs.json";

/** Embeds the `similarity` cell's own sentences, so that it needs no model until someone types. */
export async function buildPresets(): Promise<void> {
  const { encoderIdentity } = await import("topiclab");
  const inputs = hashFiles("assets/sentence-pairs.json", "tools/build/presets.ts");
  await whenChanged(output, `${inputs} ${encoderIdentity()}`, () =>
    withEngine({}, async (engine) => {
      const { encoder, dimensions, embed } = await embedderOf(engine);
      const texts = Object.values(sentences.pairs).flat();
      const bytes = [...(await embed(texts, "the preset sentences"))];
      await writeFileAt(output, JSON.stringify({ encoder, dimensions, texts, bytes }));
    }),
  );
}
