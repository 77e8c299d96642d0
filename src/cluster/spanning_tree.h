#pragma once

#include <vector>

namespace topiclab {

/// The minimum spanning tree under mutual reachability, lightest edge first. Reachabilities often
/// tie, and then the shorter edge is the lighter: a point between two groups joins the nearer one,
/// whatever the order of the rows.
struct SpanningTree {
  /// For each row, the distance to its `min_samples`-th other point.
  std::vector<double> core_distances;
  std::vector<int> from;
  std::vector<int> to;
  /// The largest of an edge's length and the core distances of its ends.
  std::vector<double> reachabilities;
  std::vector<double> lengths;

  bool operator==(const SpanningTree&) const = default;
};

}  // namespace topiclab
