#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/simd.h"
#include "base/sparse.h"

namespace topiclab {

/// Zeroes weights whose products would be subnormal, which processors are very slow at.
inline simd::Floats flush_tiny(simd::Floats weights) {
  return weights < 1e-18F ? simd::Floats{} : weights;
}

/// The E step of LDA and pLSA: each count is shared among the topics in proportion to the
/// document's weight times the word's. Rows may be documents and `others` words, or the reverse.
class Responsibilities {
 public:
  /// `others` is padded to whole vectors.
  Responsibilities(const SparseMatrix& counts, const Matrix& others);

  /// Each topic's part of the counts in `row`, whose own weights are `own`. Valid until the next
  /// call.
  std::span<const float> expected_counts(int row, std::span<const float> own);

  /// Σ count × log(own · other) over the row that was last shared out.
  double log_likelihood() const;

 private:
  const SparseMatrix* counts_;
  const Matrix* others_;
  std::span<const float> row_counts_;
  /// For each entry of the row, own · other, and the count divided by it.
  std::vector<float> totals_;
  std::vector<float> ratios_;
  std::vector<float> expected_;
};

}  // namespace topiclab
