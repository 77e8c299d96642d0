#include "cluster/condensed_tree.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/errors.h"
#include "cluster/disjoint_sets.h"

namespace topiclab {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

int add_node(CondensedTree& tree, int parent, int size, double birth) {
  tree.parents.push_back(parent);
  tree.sizes.push_back(size);
  tree.births.push_back(birth);
  tree.deaths.push_back(birth);
  tree.stabilities.push_back(0);
  return tree.size() - 1;
}

void record_leaving(CondensedTree& tree, int node, int count, double lambda) {
  tree.stabilities[node] += count * (lambda - tree.births[node]);
  if (std::isfinite(lambda)) tree.deaths[node] = std::max(tree.deaths[node], lambda);
}

}  // namespace

Dendrogram::Dendrogram(const SpanningTree& tree)
    : points_(static_cast<int>(tree.core_distances.size())) {
  const int edges = static_cast<int>(tree.from.size());
  const int nodes = points_ + edges;
  parents_.assign(nodes, -1);
  sizes_.assign(nodes, 1);
  lambdas_.assign(nodes, infinity);
  DisjointSets sets(nodes);
  for (int edge = 0; edge < edges; ++edge) {
    const int node = points_ + edge;
    sizes_[node] = 0;
    if (tree.reachabilities[edge] > 0) lambdas_[node] = 1 / tree.reachabilities[edge];
    for (const int child : {sets.find(tree.from[edge]), sets.find(tree.to[edge])}) {
      sets.join(child, node);
      parents_[child] = node;
      sizes_[node] += sizes_[child];
      const int earlier = child - points_;
      if (earlier >= 0 && tree.reachabilities[earlier] == tree.reachabilities[edge] &&
          tree.lengths[earlier] == tree.lengths[edge]) {
        sizes_[child] = 0;
      }
    }
  }
  for (int node = nodes - 2; node >= 0; --node) {
    if (sizes_[parents_[node]] == 0) parents_[node] = parents_[parents_[node]];
  }
}

CondensedTree Dendrogram::condense(int min_cluster_size) const {
  require(min_cluster_size >= 2, "minClusterSize must be at least 2.");
  const int root = static_cast<int>(parents_.size()) - 1;
  std::vector<int> large_children(root + 1);
  for (int node = points_; node < root; ++node) {
    large_children[parents_[node]] += static_cast<int>(sizes_[node] >= min_cluster_size);
  }

  CondensedTree tree;
  add_node(tree, -1, points_, 0);
  // Where each node of the dendrogram belongs and, if it is too small, when it left.
  std::vector<int> homes(root + 1);
  std::vector<double> exits(root + 1);
  for (int node = root - 1; node >= 0; --node) {
    const int parent = parents_[node];
    homes[node] = homes[parent];
    if (parent != root && sizes_[parent] < min_cluster_size) {
      exits[node] = exits[parent];
      continue;
    }
    const bool large = sizes_[node] >= min_cluster_size;
    if (sizes_[node] == 0 || (large && large_children[parent] == 1)) continue;
    exits[node] = lambdas_[parent];
    record_leaving(tree, homes[parent], sizes_[node], lambdas_[parent]);
    if (large) homes[node] = add_node(tree, homes[parent], sizes_[node], lambdas_[parent]);
  }
  tree.point_nodes.assign(homes.begin(), homes.begin() + points_);
  tree.point_lambdas.assign(exits.begin(), exits.begin() + points_);
  return tree;
}

}  // namespace topiclab
