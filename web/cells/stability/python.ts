import { modelPython } from "../pipeline/python.ts";
import { python, type Code, type Corpus } from "../shell/index.ts";
import type { Settings } from "./runs.ts";

export function stabilityPython(settings: Settings, corpus: Corpus, reference: number): Code {
  const variation =
    settings.vary === "seed"
      ? python`
          reducer.set_params(random_state=${settings.seed} + run)
          vectors = embeddings
        `
      : python`
          noise = np.random.default_rng(run).normal(0, ${settings.noise}, embeddings.shape)
          vectors = embeddings + noise.astype(np.float32)
        `;
  return python`
    ${modelPython(corpus, settings)}

    from sklearn.metrics import adjusted_rand_score

    runs = [np.array(topics)]
    names = [model.topic_labels_]
    for run in range(1, ${settings.runs}):
        ${variation}
        again = BERTopic(umap_model=reducer, hdbscan_model=model.hdbscan_model, vectorizer_model=vectorizer)
        runs.append(np.array(again.fit_transform(docs, vectors)[0]))
        names.append(again.topic_labels_)

    for labels in runs:
        print(f"{labels.max() + 1} topics, {(labels == -1).mean():.0%} outliers")
    print(np.round([[adjusted_rand_score(a, b) for b in runs] for a in runs], 2))


    def best_overlap(members, labels):
        others = (labels == topic for topic in range(labels.max() + 1))
        return max(((members & other).sum() / (members | other).sum() for other in others), default=0)


    followed = runs.pop(${reference})
    for topic in range(followed.max() + 1):
        survived = sum(best_overlap(followed == topic, labels) >= ${settings.overlap} for labels in runs)
        print(f"{names[${reference}][topic]}: in {survived} of {len(runs)} other runs")
  `;
}
