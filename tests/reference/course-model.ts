// Prints the topics and embeddings of the lessons' model, for course_outliers.py.
import { createEngine } from "topiclab";
import { courseSeed } from "../../web/cells/shell/params.ts";
import { openCorpus } from "../support/corpus.ts";

const engine = await createEngine();
const corpus = await openCorpus("newsgroups");
const embeddings = await corpus.embeddings(engine);
const { topics } = await engine.fit(await corpus.texts(), { embeddings, seed: courseSeed });
await engine.close();
console.log(JSON.stringify({ topics: [...topics], embeddings: [...embeddings.data] }));
