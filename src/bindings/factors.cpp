#include "bindings/typed_arrays.h"

#include "topics/lda.h"
#include "topics/nmf.h"
#include "topics/plsa.h"
#include "topics/relevance.h"

using namespace emscripten;
using namespace topiclab;

namespace {

/// A value object has no base class, so each result lists the shared fields as its own.
template <typename Result>
value_object<Result>& with_factors(value_object<Result>&& object) {
  const auto add = [&]<typename Field>(const char* name, Field TopicFactors::* field) {
    object.field(name, static_cast<Field Result::*>(field));
  };
  add("documentTopics", &TopicFactors::document_topics);
  add("components", &TopicFactors::components);
  add("labels", &TopicFactors::labels);
  add("topicShares", &TopicFactors::topic_shares);
  add("nIter", &TopicFactors::n_iter);
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(factors) {
  value_object<NmfOptions>("NmfOptions")
      .field("nComponents", &NmfOptions::n_components)
      .field("maxIter", &NmfOptions::max_iter)
      .field("tol", &NmfOptions::tol)
      .field("seed", &NmfOptions::seed);
  with_factors(value_object<NmfResult>("NmfResult"))
      .field("reconstructionErr", &NmfResult::reconstruction_err);
  class_<Nmf, base<Job>>("Nmf").constructor<SparseMatrix, NmfOptions>().function("result",
                                                                                 &Nmf::result);

  value_object<LdaOptions>("LdaOptions")
      .field("nComponents", &LdaOptions::n_components)
      .field("docTopicPrior", &LdaOptions::doc_topic_prior)
      .field("topicWordPrior", &LdaOptions::topic_word_prior)
      .field("maxIter", &LdaOptions::max_iter)
      .field("maxDocUpdateIter", &LdaOptions::max_doc_update_iter)
      .field("meanChangeTol", &LdaOptions::mean_change_tol)
      .field("seed", &LdaOptions::seed);
  with_factors(value_object<LdaResult>("LdaResult")).field("perplexity", &LdaResult::perplexity);
  class_<Lda, base<Job>>("Lda").constructor<SparseMatrix, LdaOptions>().function("result",
                                                                                 &Lda::result);

  value_object<PlsaOptions>("PlsaOptions")
      .field("nComponents", &PlsaOptions::n_components)
      .field("maxIter", &PlsaOptions::max_iter)
      .field("tol", &PlsaOptions::tol)
      .field("seed", &PlsaOptions::seed);
  with_factors(value_object<PlsaResult>("PlsaResult"))
      .field("logLikelihood", &PlsaResult::log_likelihood);
  class_<Plsa, base<Job>>("Plsa").constructor<SparseMatrix, PlsaOptions>().function("result",
                                                                                    &Plsa::result);

  value_object<RelevantWords>("RelevantWords")
      .field("offsets", &RelevantWords::offsets)
      .field("columns", &RelevantWords::columns)
      .field("weights", &RelevantWords::weights)
      .field("probabilities", &RelevantWords::probabilities)
      .field("overall", &RelevantWords::overall)
      .field("scores", &RelevantWords::scores);
  function(
      "relevantWords", +[](const Matrix& components, const std::vector<double>& topic_shares,
                           int top_n, double relevance) {
        return relevant_words(components, topic_shares, {top_n, relevance});
      });
}
