#pragma once

#include <cstdint>
#include <vector>

#include "base/sparse.h"

namespace topiclab {

enum class RowNorm : std::uint8_t { none, l1, l2 };

struct TfidfOptions {
  /// Scaling each row keeps long documents from outweighing short ones.
  RowNorm norm = RowNorm::l2;
  bool use_idf = true;
  /// Counts as if one more document held every term.
  bool smooth_idf = true;
  /// Uses 1 + ln(count), so that repeating a word adds less and less.
  bool sublinear_tf = false;
};

struct Tfidf {
  SparseMatrix matrix;
  std::vector<float> idf;
};

/// scikit-learn's TfidfTransformer.
Tfidf tfidf(SparseMatrix counts, const TfidfOptions& options);

/// Scales each row of non-negative values to sum to 1.
void make_rows_shares(SparseMatrix& matrix);

}  // namespace topiclab
