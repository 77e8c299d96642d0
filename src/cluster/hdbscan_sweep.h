#pragma once

#include <vector>

#include "cluster/hdbscan.h"
#include "cluster/spanning_job.h"

namespace topiclab {

struct HdbscanSweep {
  std::vector<int> sizes;
  std::vector<int> cluster_counts;
  std::vector<double> outlier_shares;

  bool operator==(const HdbscanSweep&) const = default;
};

/// HDBSCAN at each `min_cluster_size` of `sizes`. A `min_samples` of 0 follows the size; any other
/// needs only one spanning tree.
class HdbscanSweepJob : public SpanningJob {
 public:
  HdbscanSweepJob(const Matrix& points, Norm norm, int min_samples, const std::vector<int>& sizes,
                  const HdbscanOptions& options);

  /// The sizes finished so far.
  HdbscanSweep result() const { return result_; }

 private:
  void receive(int index, SpanningTree tree) override;

  std::vector<int> sizes_;
  HdbscanOptions options_;
  bool one_tree_;
  HdbscanSweep result_;
};

}  // namespace topiclab
