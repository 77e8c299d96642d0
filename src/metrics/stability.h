#pragma once

#include <vector>

namespace topiclab {

struct StabilityOptions {
  /// The run whose topics are followed.
  int reference = 0;
  /// The Jaccard index at which a match counts as the same topic. Above 0.5 matches are one to one.
  double threshold = 0.5;
};

/// Tables are row-major, with one column for each run.
struct Stability {
  /// Runs × runs. Outliers count as one more cluster.
  std::vector<double> ari;
  double median_ari = 1;
  std::vector<int> topic_counts;
  std::vector<double> outlier_shares;
  /// The reference run's topics, ascending, and their sizes.
  std::vector<int> topics;
  std::vector<int> sizes;
  /// Topics × runs: the topic whose documents overlap most, or -1, and by how much.
  std::vector<int> matches;
  std::vector<int> shared;
  std::vector<double> jaccard;
  /// For each topic, the share of the other runs in which it reaches the threshold.
  std::vector<double> survival;
};

/// Compares runs over the same documents, matching topics by Jaccard index (Hennig, 2007).
Stability stability(const std::vector<std::vector<int>>& runs, const StabilityOptions& options);

}  // namespace topiclab
