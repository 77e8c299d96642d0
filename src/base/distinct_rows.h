#pragma once

#include <vector>

#include "base/matrix.h"

namespace topiclab {

struct DistinctRows {
  /// Each different row once, sorted by value, so that the input's order leaves no trace.
  Matrix points;
  /// Where each input row is in `points`.
  std::vector<int> point_of_row;
};

DistinctRows distinct_rows(const Matrix& matrix);

}  // namespace topiclab
