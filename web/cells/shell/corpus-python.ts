import { site } from "../../site/config.ts";
import { addressOf, type Corpus } from "./corpora.ts";
import { modelName } from "./models.ts";
import { python, type Code } from "./python.ts";

function newsgroups({ classes }: Corpus): Code {
  return python`
    import numpy as np
    from sklearn.datasets import fetch_20newsgroups

    classes = ${classes}
    posts = fetch_20newsgroups(
        categories=classes, random_state=0, remove=("headers", "footers", "quotes")
    )
    kept = [row for row, text in enumerate(posts.data) if len(text.split()) >= 20]
    docs = [posts.data[row] for row in kept]
    y = posts.target[kept]
  `;
}

function pack(address: URL): Code {
  return python`
    import gzip
    import json
    from urllib.parse import urljoin
    from urllib.request import urlopen

    import numpy as np

    address = ${address.href.replace(/(\/pack\.json|\/)?$/, "/pack.json")}
    pack = json.load(urlopen(address))
    docs = json.loads(gzip.decompress(urlopen(urljoin(address, pack["texts"])).read()))
    classes = pack["classes"]
    y = np.array(pack["labels"] or [])
  `;
}

/** Imports `np`, and defines `docs`, `classes` and `y`, each document's index into `classes`. */
export function corpusPython(corpus: Corpus): Code {
  const address = addressOf(corpus);
  const builtIn = site.corpora.some(({ id }) => address.pathname.endsWith(`/corpora/${id}/`));
  return builtIn && corpus.id.startsWith("newsgroups") ? newsgroups(corpus) : pack(address);
}

/** Defines `encoder`, the model that made the corpus's vectors, and the `embeddings` of `texts`. */
export function embeddingsPython({ encoder }: Pick<Corpus, "encoder">, texts = python`docs`): Code {
  return python`
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(${`sentence-transformers/${modelName(encoder)}`})
    embeddings = encoder.encode(${texts})
  `;
}
