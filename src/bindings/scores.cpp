#include "bindings/typed_arrays.h"

#include "base/noise.h"
#include "metrics/coherence.h"
#include "metrics/similarity.h"
#include "metrics/stability.h"
#include "metrics/summary.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(coherence) {
  value_object<WordPair>("WordPair")
      .field("documents", &WordPair::documents)
      .field("first", &WordPair::first)
      .field("second", &WordPair::second)
      .field("both", &WordPair::both)
      .field("expected", &WordPair::expected)
      .field("npmi", &WordPair::npmi);

  value_object<WordLists>("WordLists")
      .field("offsets", &WordLists::offsets)
      .field("words", &WordLists::words);

  value_object<Coherence>("Coherence")
      .field("mean", &Coherence::mean)
      .field("perTopic", &Coherence::per_topic)
      .field("pairs", &Coherence::pairs);

  value_object<Diversity>("Diversity")
      .field("distinct", &Diversity::distinct)
      .field("total", &Diversity::total)
      .field("share", &Diversity::share);

  function("wordPair", &word_pair);
  function("coherence", &coherence);
  function("diversity", +[](const std::vector<int>& words) { return diversity(words); });
}

EMSCRIPTEN_BINDINGS(stability) {
  value_object<StabilityOptions>("StabilityOptions")
      .field("reference", &StabilityOptions::reference)
      .field("threshold", &StabilityOptions::threshold);

  value_object<Stability>("Stability")
      .field("ari", &Stability::ari)
      .field("medianAri", &Stability::median_ari)
      .field("topicCounts", &Stability::topic_counts)
      .field("outlierShares", &Stability::outlier_shares)
      .field("topics", &Stability::topics)
      .field("sizes", &Stability::sizes)
      .field("matches", &Stability::matches)
      .field("shared", &Stability::shared)
      .field("jaccard", &Stability::jaccard)
      .field("survival", &Stability::survival);

  register_type<bindings::JsArray<std::vector<int>>>("Int32Array[]");
  function("stability", &stability);
  function("addNoise", &with_noise);
}

EMSCRIPTEN_BINDINGS(summaries) {
  value_object<Summary>("Summary")
      .field("count", &Summary::count)
      .field("min", &Summary::min)
      .field("median", &Summary::median)
      .field("mean", &Summary::mean)
      .field("max", &Summary::max);

  function("summarize", &summarize);
  function("denseCosines", select_overload<Matrix(Matrix, Matrix)>(&cosine_similarity));
  function("sparseCosines",
           select_overload<Matrix(SparseMatrix, SparseMatrix)>(&cosine_similarity));
}
