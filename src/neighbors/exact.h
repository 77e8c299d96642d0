#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "neighbors/coarse_points.h"
#include "neighbors/nearest_lists.h"

namespace topiclab {

/// Compares every pair of rows. Coarse distances rule out nearly all pairs; the rest are measured
/// directly, so the coarse grid never reaches the result.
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
  CoarsePoints coarse_;
  /// For each row, the coarse distance beyond which no other can enter its list.
  std::vector<std::int32_t> coarse_reach_;
  NearestLists lists_;
  std::vector<std::mutex> tile_locks_;
  std::vector<std::pair<int, int>> tile_pairs_;
};

}  // namespace topiclab
