#pragma once

#include <span>
#include <vector>

namespace topiclab {

/// How many points of each class fell in each cluster.
struct ContingencyTable {
  /// The labels that occur, ascending.
  std::vector<int> classes;
  std::vector<int> clusters;
  /// Row-major: one row per class, one column per cluster.
  std::vector<int> counts;
};

/// Scores of a clustering against known classes, with the sums that they are made of.
struct Agreement {
  ContingencyTable table;
  double pairs = 0;
  double pairs_in_same_class = 0;
  double pairs_in_same_cluster = 0;
  double pairs_in_both = 0;
  /// What `pairs_in_both` would be on average if the clusters were dealt at random.
  double pairs_expected = 0;
  double ari = 1;
  /// Entropies are in nats.
  double class_entropy = 0;
  double cluster_entropy = 0;
  double class_entropy_given_cluster = 0;
  double homogeneity = 1;
  double completeness = 1;
  double nmi = 1;
};

struct AgreementOptions {
  /// Leaves out the points whose cluster is -1. Otherwise they count as one more cluster.
  bool ignore_outliers = false;
};

Agreement agreement(std::span<const int> classes, std::span<const int> clusters,
                    const AgreementOptions& options = {});

}  // namespace topiclab
