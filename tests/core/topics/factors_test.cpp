#include "topics/factors.h"

#include <doctest/doctest.h>

#include <cmath>

#include "base/products.h"
#include "metrics/agreement.h"
#include "support/threads.h"
#include "topics/lda.h"
#include "topics/nmf.h"
#include "topics/plsa.h"

using namespace topiclab;

namespace {

constexpr int themes = 3;

/// Each document draws its words from its theme's third of the vocabulary.
SparseMatrix themed_counts(int documents) {
  Random random(5);
  Matrix counts = Matrix::zeros(documents, 30 * themes);
  for (int row = 0; row < documents; ++row) {
    for (int word = 0; word < 20; ++word) ++counts(row, row % themes * 30 + random.below(30));
  }
  return to_sparse(counts);
}

template <typename Model, typename Options>
void check_model(const Options& options) {
  const SparseMatrix counts = themed_counts(300);
  const auto fit = [&] {
    const auto fitted = complete<Model>(counts, options);
    return static_cast<const TopicFactors&>(fitted);
  };
  std::vector<int> truth(counts.rows);
  for (int row = 0; row < counts.rows; ++row) truth[row] = row % themes;
  CHECK(agreement(truth, fit().labels).ari == 1);
  testing::check_same_at_any_thread_count(fit);
}

}  // namespace

TEST_CASE("each count model recovers planted themes, at any thread count") {
  check_model<Nmf>(NmfOptions{.n_components = themes});
  check_model<Lda>(LdaOptions{.n_components = themes, .max_iter = 20});
  check_model<Plsa>(PlsaOptions{.n_components = themes});
}

TEST_CASE("LDA with many topics stays finite although most weights underflow") {
  const LdaOptions options{
      .n_components = 150, .doc_topic_prior = 1.0 / 150, .topic_word_prior = 1.0 / 150};
  const LdaResult result = complete<Lda>(themed_counts(12), options);
  CHECK_NOTHROW(require_valid(result.document_topics));
  CHECK_NOTHROW(require_valid(result.components));
  CHECK(std::isfinite(result.perplexity));
}
