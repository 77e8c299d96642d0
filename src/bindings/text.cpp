#include "bindings/typed_arrays.h"

#include "text/counts.h"
#include "text/tfidf.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(text) {
  value_object<Tokens>("Tokens")
      .field("offsets", &Tokens::offsets)
      .field("words", &Tokens::words)
      .field("isStopWord", &Tokens::is_stop_word);

  value_object<CountOptions>("CountOptions")
      .field("minN", &CountOptions::min_n)
      .field("maxN", &CountOptions::max_n)
      .field("minDf", &CountOptions::min_df)
      .field("maxDf", &CountOptions::max_df)
      .field("maxFeatures", &CountOptions::max_features)
      .field("binary", &CountOptions::binary);
  value_object<Counts>("Counts").field("terms", &Counts::terms).field("matrix", &Counts::matrix);
  function("countTerms", &count_terms);

  enum_<RowNorm>("RowNorm")
      .value("none", RowNorm::none)
      .value("l1", RowNorm::l1)
      .value("l2", RowNorm::l2);
  value_object<TfidfOptions>("TfidfOptions")
      .field("norm", &TfidfOptions::norm)
      .field("useIdf", &TfidfOptions::use_idf)
      .field("smoothIdf", &TfidfOptions::smooth_idf)
      .field("sublinearTf", &TfidfOptions::sublinear_tf);
  value_object<Tfidf>("Tfidf").field("matrix", &Tfidf::matrix).field("idf", &Tfidf::idf);
  function("tfidf", &tfidf);
}
