#include "neighbors/coarse_points.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

#include "base/columns.h"
#include "base/pair_dots.h"

namespace topiclab {
namespace {

/// Keeps every squared distance, at most (2 × this)², well inside 32 bits.
constexpr double longest_on_grid = 16'000;
constexpr int shorts_per_vector = 8;

simd::Ints load_shorts(const std::int16_t* source) {
  simd::Ints vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

}  // namespace

CoarsePoints::CoarsePoints(const Matrix& points)
    : width_((points.cols + shorts_per_vector - 1) / shorts_per_vector * shorts_per_vector),
      values_(static_cast<std::size_t>(simd::padded(points.rows)) * width_),
      squared_lengths_(simd::padded(points.rows)) {
  std::vector<double> mean = column_sums(points);
  for (double& value : mean) value /= points.rows;
  // Squares of shorter lengths underflow in a float, so no finer grid could match those distances.
  double longest_squared = 1e-24;
  for (int row = 0; row < points.rows; ++row) {
    double squared = 0;
    for (int col = 0; col < points.cols; ++col)
      squared += (points(row, col) - mean[col]) * (points(row, col) - mean[col]);
    longest_squared = std::max(longest_squared, squared);
  }
  scale_ = longest_on_grid / std::sqrt(longest_squared);
  for (int row = 0; row < points.rows; ++row) {
    for (int col = 0; col < points.cols; ++col) {
      const auto value =
          static_cast<std::int16_t>(std::nearbyint((points(row, col) - mean[col]) * scale_));
      values_[static_cast<std::size_t>(row) * width_ + col] = value;
      squared_lengths_[row] += value * value;
    }
  }
}

void CoarsePoints::squared_distances(int row, int first_other, int count,
                                     std::span<std::int32_t> found) const {
  const std::size_t width = width_;
  const std::int16_t* const own = &values_[row * width];
  for (int place = 0; place < count; place += 2) {
    const std::int16_t* const others = &values_[(first_other + place) * width];
    // Four rows by two fill the registers.
    std::array<std::array<simd::Ints, 2>, block> dots{};
    for (std::size_t col = 0; col < width; col += shorts_per_vector) {
      const simd::Ints first = load_shorts(others + col);
      const simd::Ints second = load_shorts(others + width + col);
      for (int down = 0; down < block; ++down) {
        const simd::Ints values = load_shorts(own + down * width + col);
        dots[down][0] = simd::add_pair_dots(values, first, dots[down][0]);
        dots[down][1] = simd::add_pair_dots(values, second, dots[down][1]);
      }
    }
    for (int down = 0; down < block; ++down) {
      for (int across = 0; across < 2; ++across) {
        const simd::Ints parts = dots[down][across];
        found[down * count + place + across] = squared_lengths_[row + down] +
                                               squared_lengths_[first_other + place + across] -
                                               2 * (parts[0] + parts[1] + parts[2] + parts[3]);
      }
    }
  }
}

std::int32_t CoarsePoints::most_within(float squared_distance) const {
  // Rounding moves two points apart by at most 1 on each axis. The 0.1% covers the float's own
  // error.
  const double most = 1.001 * scale_ * std::sqrt(squared_distance) + std::sqrt(width_);
  return static_cast<std::int32_t>(
      std::min<double>(most * most, std::numeric_limits<std::int32_t>::max()));
}

}  // namespace topiclab
