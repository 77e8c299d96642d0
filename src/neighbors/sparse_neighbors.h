#pragma once

#include <vector>

#include "base/job.h"
#include "base/sparse.h"
#include "neighbors/nearest_lists.h"

namespace topiclab {

/// Exact neighbours among sparse rows, through the rows that share a column. A document with no
/// terms is ordinary, so under cosine an empty row is at distance 1 from every other.
class SparseNeighbors : public Job {
 public:
  SparseNeighbors(SparseMatrix points, const NeighborOptions& options);

  int steps() const override;
  Neighbors result() const { return lists_.finish(metric_); }

 private:
  void step(int index) override;

  NeighborMetric metric_;
  SparseMatrix points_;
  SparseMatrix by_column_;
  std::vector<float> squared_lengths_;
  NearestLists lists_;
};

}  // namespace topiclab
