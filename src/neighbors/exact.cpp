#include "neighbors/exact.h"

#include <algorithm>
#include <limits>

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

}  // namespace

ExactNeighbors::ExactNeighbors(Matrix points, const NeighborOptions& options)
    : metric_(options.metric),
      points_(prepared(std::move(points), options.metric)),
      coarse_(points_),
      coarse_reach_(points_.rows, std::numeric_limits<std::int32_t>::max()),
      lists_(points_.rows, options.count),
      tile_locks_((points_.rows + tile_rows - 1) / tile_rows) {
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
  coarse_reach_[row] = coarse_.most_within(lists_.reach()[row]);
}

void ExactNeighbors::compare(int first_tile, int second_tile) {
  const Tile down = tile(first_tile);
  const Tile across = tile(second_tile);
  const int stride = simd::padded(across.size);
  std::vector<std::int32_t> coarse(static_cast<std::size_t>(simd::padded(down.size)) * stride);
  for (int row = 0; row < down.size; row += CoarsePoints::block) {
    coarse_.squared_distances(down.begin + row, across.begin, stride,
                              std::span(coarse).subspan(row * stride));
  }

  const std::int32_t* const reach = coarse_reach_.data();
  {
    const std::scoped_lock lock(tile_locks_[first_tile]);
    for (int row = 0; row < down.size; ++row) {
      const std::int32_t* const distances = &coarse[row * stride];
      for (int col = 0; col < across.size; ++col) {
        if (distances[col] <= reach[down.begin + row])
          measure(down.begin + row, across.begin + col);
      }
    }
  }
  if (first_tile == second_tile) return;
  const std::scoped_lock lock(tile_locks_[second_tile]);
  for (int row = 0; row < down.size; ++row) {
    const std::int32_t* const distances = &coarse[row * stride];
    for (int col = 0; col < across.size; ++col) {
      if (distances[col] <= reach[across.begin + col])
        measure(across.begin + col, down.begin + row);
    }
  }
}

}  // namespace topiclab
