#pragma once

#include <vector>

#include "base/matrix.h"
#include "base/sparse.h"

namespace topiclab {

/// What NMF, LDA and pLSA all find.
struct TopicFactors {
  /// Documents × topics.
  Matrix document_topics;
  /// Topics × words.
  Matrix components;
  /// Each document's heaviest topic, or -1 if it has no counted word.
  std::vector<int> labels;
  /// The share of the corpus's words that each topic accounts for.
  std::vector<double> topic_shares;
  int n_iter = 0;

  bool operator==(const TopicFactors&) const = default;
};

/// Returns `counts` once it is known to be fit for a model of `n_components` topics.
SparseMatrix checked_counts(SparseMatrix counts, int n_components);

/// Gathers the result from the working matrices, which hold a document or a word in each row and
/// may have columns of padding. `masses` has one entry for each topic, on any scale.
TopicFactors collect_factors(const SparseMatrix& counts, const Matrix& documents,
                             const Matrix& words, std::vector<double> masses, int n_iter);

}  // namespace topiclab
