#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "neighbors/nearest_lists.h"

namespace topiclab {

/// Compares every pair of rows. Matrix products rule out nearly all pairs; the rest are measured
/// directly, so rounding in the products never reaches the result.
class ExactNeighbors : public Job {
 public:
  ExactNeighbors(Matrix points, const NeighborOptions& options);

  int steps() const override;
  Neighbors result() const { return lists_.finish(metric_); }

 private:
  struct Tile {
    int begin;
    int size;
  };

  void step(int index) override;
  Tile tile(int index) const;
  void compare(int first_tile, int second_tile);
  void measure(int row, int candidate);

  NeighborMetric metric_;
  Matrix points_;
  /// The points about their mean, where products lose the least precision.
  Matrix centred_;
  /// Squared lengths of those, lowered by the most that rounding can add to an estimate.
  std::vector<float> lengths_;
  NearestLists lists_;
  std::vector<std::mutex> tile_locks_;
  std::vector<std::pair<int, int>> tile_pairs_;
};

}  // namespace topiclab
