#pragma once

#include <vector>

#include "cluster/spanning_tree.h"

namespace topiclab {

/// The clusters that are large enough, as the density level λ = 1 / distance rises. Node 0 is the
/// root, and parents come before their children. λ is infinite among enough copies of one point.
struct CondensedTree {
  /// For each node. The root's parent is -1.
  std::vector<int> parents;
  std::vector<int> sizes;
  std::vector<double> births;
  /// The largest finite λ at which anything leaves the node, or its birth if there is none.
  std::vector<double> deaths;
  /// The sum over the node's points of how long they stay in it: its excess of mass.
  std::vector<double> stabilities;

  /// For each row, the last node that holds it and the λ at which it leaves.
  std::vector<int> point_nodes;
  std::vector<double> point_lambdas;

  int size() const { return static_cast<int>(parents.size()); }
  bool operator==(const CondensedTree&) const = default;
};

/// The single-linkage hierarchy of a spanning tree. Edges that tie in both reachability and length
/// merge at once, so a node may have more than two children.
class Dendrogram {
 public:
  explicit Dendrogram(const SpanningTree& tree);

  CondensedTree condense(int min_cluster_size) const;

 private:
  // The points come first, then one node for each edge. A node that merged into another of its
  // own level has size 0 and no children.
  int points_;
  std::vector<int> parents_;
  std::vector<int> sizes_;
  std::vector<double> lambdas_;
};

}  // namespace topiclab
