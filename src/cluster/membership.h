#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "cluster/hdbscan.h"
#include "cluster/space_tree.h"

namespace topiclab {

/// Soft clustering: for each point and cluster, the probability that the point belongs to it.
/// It weighs the distance to the cluster's densest points by where their branches join the tree.
class MembershipJob : public Job {
 public:
  MembershipJob(Matrix points, Norm norm, HdbscanResult clusters);

  int steps() const override { return (points_.rows + batch_ - 1) / batch_; }
  Matrix result() const { return result_; }

 private:
  void step(int index) override;
  void find_exemplars();
  void fill_row(int row);
  double distance_to_exemplars(int row, int label) const;

  Matrix points_;
  Norm norm_;
  HdbscanResult clusters_;
  /// For each label, the rows that stay longest in each of its leaves.
  std::vector<std::vector<int>> exemplars_;
  int batch_ = 1;
  Matrix result_;
};

}  // namespace topiclab
