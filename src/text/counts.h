#pragma once

#include <vector>

#include "base/sparse.h"
#include "text/terms.h"

namespace topiclab {

struct CountOptions {
  int min_n = 1;
  int max_n = 1;
  /// Drops rarer terms, which are mostly typing errors. Below 1 it is a share of the documents.
  double min_df = 1;
  /// Drops commoner terms, as a stop list would. Up to 1 it is a share of the documents.
  double max_df = 1;
  /// Keeps only this many of the most frequent terms; 0 keeps all.
  int max_features = 0;
  /// Counts a term once in each document that has it.
  bool binary = false;
};

struct Counts {
  /// The columns' terms in alphabetical order, as `unpack_terms` gives them.
  std::vector<int> terms;
  /// Documents by terms. It may have no columns.
  SparseMatrix matrix;
};

/// scikit-learn's CountVectorizer.
Counts count_terms(const Tokens& tokens, const CountOptions& options);

}  // namespace topiclab
