#pragma once

#include <span>
#include <vector>

#include "cluster/space_tree.h"

namespace topiclab {

/// One neighbour search for each point of a tree, which gives its core distance at any number of
/// `min_samples` values and a short list of near points. All by position, and as gaps.
class CoreDistances {
 public:
  struct Near {
    int position = 0;
    float gap = 0;
  };

  CoreDistances(const SpaceTree& tree, std::vector<int> min_samples);

  int steps() const { return (tree_.size() + batch_ - 1) / batch_; }
  void run_step(int index);

  /// The gap from each point to its `min_samples`-th other point, or to the last if there are
  /// fewer. It has the tree's padded size.
  std::span<const float> at(int min_samples) const;

  /// In no order, and with the point itself among them unless copies of it fill the list.
  std::span<const Near> near(int position) const {
    return std::span(near_).subspan(static_cast<std::size_t>(position) * listed_, listed_);
  }

  /// No point outside the list is nearer than this.
  float horizon(int position) const { return horizons_[position]; }

 private:
  void search(int begin, int end);

  const SpaceTree& tree_;
  std::vector<int> min_samples_;
  int listed_;
  int batch_;
  Matrix cores_;
  std::vector<Near> near_;
  std::vector<float> horizons_;
};

}  // namespace topiclab
