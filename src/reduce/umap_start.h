#pragma once

#include <optional>
#include <vector>

#include "base/job.h"
#include "base/random.h"
#include "reduce/spectral.h"
#include "reduce/umap_graph.h"

namespace topiclab {

/// UMAP's starting positions: each connected part of the graph gets a place of its own and a
/// spectral layout around it. No seed is involved, so runs with different seeds can share it.
class UmapStart : public Job {
 public:
  UmapStart(UmapGraph graph, int dimensions);

  int steps() const override;
  /// One row for each of the graph's points, at an arbitrary scale.
  Matrix result() const { return positions_; }

 private:
  void step(int index) override;
  /// Moves the current component's own layout to its place, and turns to the next component.
  void place(const Matrix& layout);

  UmapGraph graph_;
  std::vector<std::vector<int>> members_;
  Matrix centres_;
  Matrix positions_;
  int component_ = 0;
  std::optional<SpectralLayout> spectral_;
};

}  // namespace topiclab
