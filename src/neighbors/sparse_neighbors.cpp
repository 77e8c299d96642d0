#include "neighbors/sparse_neighbors.h"

#include <algorithm>
#include <utility>

#include "base/parallel.h"

namespace topiclab {
namespace {
constexpr int rows_per_step = 256;
}

SparseNeighbors::SparseNeighbors(SparseMatrix points, const NeighborOptions& options)
    : metric_(options.metric), points_(std::move(points)), lists_(points_.rows, options.count) {
  require_valid(points_);
  if (metric_ == NeighborMetric::cosine) {
    normalize_rows(points_);
    squared_lengths_.assign(points_.rows, 1);
  } else {
    for (int row = 0; row < points_.rows; ++row) {
      float squares = 0;
      for (const int entry : points_.entries(row)) {
        squares += points_.values[entry] * points_.values[entry];
      }
      squared_lengths_.push_back(squares);
    }
  }
  by_column_ = transposed(points_);
}

int SparseNeighbors::steps() const { return (points_.rows + rows_per_step - 1) / rows_per_step; }

void SparseNeighbors::step(int index) {
  const int first = index * rows_per_step;
  parallel_for(std::min(rows_per_step, points_.rows - first), 16, [&](int begin, int end) {
    std::vector<float> dots(points_.rows);
    for (int row = first + begin; row < first + end; ++row) {
      multiply_row(points_, row, by_column_, dots);
      for (int other = 0; other < points_.rows; ++other) {
        const float squared =
            std::max(0.0F, squared_lengths_[row] + squared_lengths_[other] - 2 * dots[other]);
        if (other != row && squared <= lists_.reach()[row]) lists_.offer(row, other, squared);
      }
    }
  });
}

}  // namespace topiclab
