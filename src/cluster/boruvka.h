#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cluster/core_distances.h"
#include "cluster/disjoint_sets.h"
#include "cluster/spanning_tree.h"

namespace topiclab {

/// Borůvka's algorithm on mutual reachability: in each round, every component but the largest
/// takes its lightest outgoing edge.
class Boruvka {
 public:
  Boruvka(const SpaceTree& tree, const CoreDistances& distances, int min_samples);

  /// The most calls of `advance` that a tree can need.
  static int most_steps(const SpaceTree& tree);

  bool done() const { return static_cast<int>(edges_.size()) + 1 >= tree_.size(); }
  void advance();
  SpanningTree result() const;

 private:
  /// The bits of the reachability above those of the plain gap, so that both compare at once.
  using Weight = std::uint64_t;
  /// Infinity, twice.
  static constexpr Weight heaviest = 0x7f8000007f800000;

  struct Edge {
    Weight weight = heaviest;
    int from = 0;
    int to = 0;
  };

  void start_round();
  void consult_list(int position);
  void search(int position, Edge& lightest);
  void offer(const Edge& edge);

  const SpaceTree& tree_;
  const CoreDistances& distances_;
  std::span<const float> cores_;
  DisjointSets sets_;
  std::vector<Edge> edges_;

  // For each point: its component, the lightest outgoing edge known, and a weight that none of its
  // outgoing edges is below. Components only grow, so a floor holds in all later rounds.
  std::vector<int> components_;
  std::vector<Edge> known_;
  std::vector<Weight> floors_;

  // For each child of each node: its smallest core gap, and its one component or -1.
  std::vector<simd::Floats> node_cores_;
  std::vector<simd::Ints> node_components_;

  /// This round's choice for each component.
  std::vector<Edge> lightest_;
  /// The points that might still improve on it, grouped by component.
  std::vector<int> waiting_;
};

}  // namespace topiclab
