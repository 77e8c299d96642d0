#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace topiclab {

/// Points rounded to a grid of 16-bit integers. Distances on the grid take half the time of a
/// floating-point matrix product, and are near enough to tell which pairs are worth measuring.
class CoarsePoints {
 public:
  /// Rows are compared in blocks of this many, and padded to whole blocks.
  static constexpr int block = 4;

  explicit CoarsePoints(const Matrix& points);

  /// The squared grid distances from `block` rows, starting at `row`, to `count` rows starting at
  /// `first_other`: one stretch of `count` for each row. All three are multiples of `block`.
  void squared_distances(int row, int first_other, int count, std::span<std::int32_t> found) const;

  /// A squared grid distance that no pair within this true squared distance exceeds.
  std::int32_t most_within(float squared_distance) const;

 private:
  int width_;
  double scale_ = 0;
  std::vector<std::int16_t> values_;
  std::vector<std::int32_t> squared_lengths_;
};

}  // namespace topiclab
