#pragma once

#include <vector>

#include "base/job.h"
#include "base/random.h"
#include "reduce/umap_curve.h"
#include "reduce/umap_graph.h"
#include "reduce/umap_pulls.h"

namespace topiclab {

struct UmapLayoutOptions {
  /// How close points may pack. 0 suits clustering; more suits a picture.
  double min_dist = 0.1;
  double spread = 1;
  double learning_rate = 1;
  double repulsion_strength = 1;
  /// Pushes from random points for each pull. More opens the gaps between groups, and takes longer.
  int negative_sample_rate = 5;
  Seed seed = 0;
};

/// UMAP's gradient descent. A step is an epoch.
///
/// umap-learn moves both ends of one edge after another, which threads cannot share without races.
/// Here a point takes all its own pulls and pushes in turn and moves nothing else. An epoch has a
/// few phases; the points of a phase see the others where they stood when it began, so they can be
/// worked on in any order, four to a SIMD vector.
class UmapLayout : public Job {
 public:
  UmapLayout(const UmapGraph& graph, const Matrix& start, const UmapLayoutOptions& options);

  int steps() const override { return epochs_; }
  /// One row for each row of the input, at any epoch.
  Matrix result() const;

 private:
  void step(int epoch) override;
  void advance(int block, int epoch);

  UmapLayoutOptions options_;
  UmapCurve curve_;
  int epochs_;
  int dimensions_;
  /// Points are renumbered from busiest to idlest, so that those of a block finish together.
  std::vector<int> point_of_row_;
  TimedEdges edges_;
  /// Rows are padded to whole SIMD vectors.
  Matrix positions_;
  Matrix moved_;
};

}  // namespace topiclab
