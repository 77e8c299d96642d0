#include "neighbors/exact.h"

#include <algorithm>
#include <limits>

#include "base/eigen.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace topiclab {
namespace {

constexpr int tile_rows = 192;
constexpr int pairs_per_step = 48;

Matrix prepared(Matrix points, NeighborMetric metric) {
  require_valid(points);
  if (metric == NeighborMetric::cosine) {
    require_nonzero_rows(points);
    normalize_rows(points);
  }
  return points;
}

Matrix about_mean(Matrix points) {
  std::vector<double> mean(points.cols);
  for (int row = 0; row < points.rows; ++row) {
    for (int col = 0; col < points.cols; ++col) mean[col] += points(row, col);
  }
  for (double& value : mean) value /= points.rows;
  for (int row = 0; row < points.rows; ++row) {
    for (int col = 0; col < points.cols; ++col) points(row, col) -= static_cast<float>(mean[col]);
  }
  return points;
}

}  // namespace

ExactNeighbors::ExactNeighbors(Matrix points, const NeighborOptions& options)
    : metric_(options.metric),
      points_(prepared(std::move(points), options.metric)),
      centred_(about_mean(points_)),
      lists_(points_.rows, options.count),
      tile_locks_((points_.rows + tile_rows - 1) / tile_rows) {
  const float slack =
      2.0F * static_cast<float>(points_.cols + 8) * std::numeric_limits<float>::epsilon();
  for (int row = 0; row < points_.rows; ++row) {
    lengths_.push_back(simd::dot(centred_.row(row), centred_.row(row)) * (1 - slack));
  }
  // By diagonals, so that threads seldom want the same tile's lock.
  const int tiles = static_cast<int>(tile_locks_.size());
  for (int gap = 0; gap < tiles; ++gap) {
    for (int first = 0; first + gap < tiles; ++first) tile_pairs_.emplace_back(first, first + gap);
  }
}

int ExactNeighbors::steps() const {
  return (static_cast<int>(tile_pairs_.size()) + pairs_per_step - 1) / pairs_per_step;
}

void ExactNeighbors::step(int index) {
  const int first = index * pairs_per_step;
  parallel_tasks(std::min(pairs_per_step, static_cast<int>(tile_pairs_.size()) - first),
                 [&](int task) {
                   compare(tile_pairs_[first + task].first, tile_pairs_[first + task].second);
                 });
}

ExactNeighbors::Tile ExactNeighbors::tile(int index) const {
  return {index * tile_rows, std::min(tile_rows, points_.rows - index * tile_rows)};
}

void ExactNeighbors::measure(int row, int candidate) {
  if (row == candidate) return;
  lists_.offer(row, candidate, simd::squared_distance(points_.row(row), points_.row(candidate)));
}

void ExactNeighbors::compare(int first_tile, int second_tile) {
  const Tile down = tile(first_tile);
  const Tile across = tile(second_tile);
  Matrix at_least = Matrix::zeros(down.size, across.size);
  const auto centred = view(std::as_const(centred_));
  view(at_least).noalias() = centred.middleRows(down.begin, down.size) *
                             centred.middleRows(across.begin, across.size).transpose();
  for (int row = 0; row < down.size; ++row) {
    const float length = lengths_[down.begin + row];
    const auto bounds = at_least.row(row);
    const float* const lengths = &lengths_[across.begin];
    for (int col = 0; col < across.size; ++col)
      bounds[col] = length + lengths[col] - 2 * bounds[col];
  }

  const auto reach = lists_.reach();
  {
    const std::scoped_lock lock(tile_locks_[first_tile]);
    for (int row = 0; row < down.size; ++row) {
      const auto bounds = at_least.row(row);
      for (int col = 0; col < across.size; ++col) {
        if (bounds[col] <= reach[down.begin + row]) measure(down.begin + row, across.begin + col);
      }
    }
  }
  if (first_tile == second_tile) return;
  const std::scoped_lock lock(tile_locks_[second_tile]);
  for (int row = 0; row < down.size; ++row) {
    const auto bounds = at_least.row(row);
    for (int col = 0; col < across.size; ++col) {
      if (bounds[col] <= reach[across.begin + col]) measure(across.begin + col, down.begin + row);
    }
  }
}

}  // namespace topiclab
