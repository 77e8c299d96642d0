#pragma once

#include <optional>
#include <vector>

#include "base/distinct_rows.h"
#include "base/job.h"
#include "base/sparse.h"
#include "neighbors/exact.h"

namespace topiclab {

struct UmapGraphOptions {
  /// Counts the point itself, as umap-learn does. More keeps the large structure, fewer the detail.
  int n_neighbors = 15;
  NeighborMetric metric = NeighborMetric::euclidean;
  /// 0 means 500 up to 10,000 points and 200 above. An edge too light to be used once is dropped.
  int n_epochs = 0;
};

/// All that UMAP needs of its input. Equal rows are one point, so they stay together.
struct UmapGraph {
  SparseMatrix edges;
  std::vector<int> point_of_row;
  /// Which connected part of the graph each point is in.
  std::vector<int> component_of_point;
  /// Each part's mean in the input space, from which the parts are placed.
  Matrix component_means;
  NeighborMetric metric = NeighborMetric::euclidean;
  int epochs = 0;
};

/// The first of UMAP's three stages, before UmapStart and UmapLayout.
class UmapGraphBuilder : public Job {
 public:
  UmapGraphBuilder(const Matrix& rows, const UmapGraphOptions& options);

  int steps() const override { return search_ ? search_->steps() : 0; }
  UmapGraph result() const;

 private:
  void step(int index) override;

  UmapGraphOptions options_;
  DistinctRows distinct_;
  /// Empty when all the rows are equal.
  std::optional<ExactNeighbors> search_;
};

}  // namespace topiclab
