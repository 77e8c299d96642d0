import junk from "../../../assets/junk-texts.json" with { type: "json" };
import { reducerPython, wordArguments } from "../pipeline/python.ts";
import { corpusPython, embeddingsPython, python, type Code, type Corpus } from "../shell/index.ts";
import { cutOf, repeatsToDrop, spanishShareToDrop, strideOf, type Settings } from "./experiment.ts";

function spoiling(settings: Settings): Code {
  if (settings.junk === "spanish") {
    return python`
      spanish = ${junk.spanish.slice(0, settings.spanishTexts)}
      marked = [False] * len(docs) + [True] * len(spanish)
      docs = docs + spanish
    `;
  }
  return python`
    line = ${junk[settings.junk]}
    marked = [row % ${strideOf(settings)} == 0 for row in range(len(docs))]
    docs = [text + "\n" + line if mark else text for text, mark in zip(docs, marked)]
  `;
}

function cleaning(settings: Settings): Code {
  const blanking =
    settings.junk === "spanish"
      ? python`
          spanish_words = ${junk.spanishStopWords}
          shares = [np.isin(text.lower().split(), spanish_words).mean() for text in docs]
          docs = ["" if share > ${spanishShareToDrop} else text for text, share in zip(docs, shares)]
        `
      : python`
          from collections import Counter

          counts = Counter(line for text in docs for line in set(text.split("\n")))
          docs = ["\n".join(line for line in text.split("\n") if counts[line] < ${repeatsToDrop}) for text in docs]
        `;
  return python`
    ${blanking}
    marked = [mark for text, mark in zip(docs, marked) if text.strip()]
    docs = [text for text in docs if text.strip()]
  `;
}

export function junkPython(settings: Settings, corpus: Corpus, junkWords: string[]): Code {
  const { words } = cutOf(corpus);
  const none = python``;
  return python`
    ${corpusPython(corpus)}
    ${words ? python`docs = [" ".join(text.split()[:${words}]) for text in docs]` : none}

    ${spoiling(settings)}

    ${settings.remedy === "clean" ? cleaning(settings) : none}

    ${embeddingsPython(corpus)}

    ${reducerPython({ seed: settings.seed })}

    from bertopic import BERTopic
    from sklearn.feature_extraction.text import CountVectorizer

    vectorizer = CountVectorizer(${wordArguments(corpus)})
    ${
      settings.remedy === "stopWords"
        ? python`
            junk_words = ${junkWords}
            vectorizer.set_params(stop_words=[*(vectorizer.get_stop_words() or []), *junk_words])
          `
        : none
    }
    model = BERTopic(
        embedding_model=encoder,
        umap_model=reducer,
        min_topic_size=${settings.minClusterSize},
        vectorizer_model=vectorizer,
    )
    topics = np.array(model.fit_transform(docs, embeddings)[0])

    info = model.get_topic_info()[["Topic", "Count", "Name"]].copy()
    info["Marked"] = [np.sum(marked, where=topics == topic) for topic in info.Topic]
    print(info.sort_values("Marked", ascending=False).head(10))
  `;
}
