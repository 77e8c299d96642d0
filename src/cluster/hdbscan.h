#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cluster/condensed_tree.h"

namespace topiclab {

enum class ClusterSelection : std::uint8_t { eom, leaf };

struct HdbscanOptions {
  /// Smaller gives more and finer clusters.
  int min_cluster_size = 5;
  /// Excess of mass prefers clusters that last; leaf takes the finest, and leaves more as noise.
  ClusterSelection selection = ClusterSelection::eom;
  /// Clusters that split from each other below this distance stay together.
  double selection_epsilon = 0;
  /// Lets the root compete, which it often wins.
  bool allow_single_cluster = false;
};

struct HdbscanResult {
  /// -1 is noise. Clusters are numbered in order of birth.
  std::vector<int> labels;
  /// How long a point stays in its cluster, from 0 to 1.
  std::vector<float> probabilities;
  /// GLOSH: near 1 for a point much sparser than the densest part of the cluster that it left.
  std::vector<float> outlier_scores;
  /// The condensed tree's node for each label.
  std::vector<int> selected_nodes;
  CondensedTree condensed_tree;
  /// Why everything is noise and what to try, or empty.
  std::string notice;

  bool operator==(const HdbscanResult&) const = default;
};

/// The stages of HDBSCAN after the spanning tree, which take linear time.
HdbscanResult extract_clusters(const Dendrogram& dendrogram, const HdbscanOptions& options);

}  // namespace topiclab
